// The desktop simulator, as the reference for what a board should show.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { durationOf, wordsOf } from './board.js';
import { IMAGES } from './images.js';
import { built } from './paths.js';
import { Picture } from './picture.js';

/**
 * The last frame of a script, and the state that the simulator prints.
 * @param {string} image
 * @param {string} seed
 * @param {string} script
 */
export function simulate(image, seed, script) {
  const { screen, prompts, presses } = IMAGES[image];
  // The simulator's presses take no time.
  const timed = wordsOf(script).map((word) => {
    const press = presses[word];
    if (!press) return word;
    return `wait:${press.actsAfterMs} ${word} wait:${durationOf(press) - press.actsAfterMs}`;
  });
  const folder = mkdtempSync(join(tmpdir(), 'hanoi-'));
  try {
    const png = join(folder, 'frame.png');
    const options = { script: '-', png, screen, prompts, controls: 'direct', seed, scale: '1' };
    const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
    const json = execFileSync(built('debug', 'hanoi'), ['play', ...flags], {
      input: timed.join(' '),
      encoding: 'utf8',
    });
    return { picture: Picture.read(png, screen === 'oled'), state: JSON.parse(json) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
