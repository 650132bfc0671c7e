// The desktop simulator, as the reference for what a board should show.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { built } from './paths.js';
import { PRESS_MS } from './pico.js';
import { Picture } from './picture.js';

/**
 * The last frame of a script, and the state that the simulator prints.
 * @param {import('./pico.js').Board} board
 * @param {string} seed
 * @param {string} script
 */
export function simulate(board, seed, script) {
  const folder = mkdtempSync(join(tmpdir(), 'hanoi-'));
  try {
    const png = join(folder, 'frame.png');
    const flags = [
      '--script',
      '-',
      '--png',
      png,
      '--screen',
      board,
      '--seed',
      seed,
      '--scale',
      '1',
    ];
    // The simulator's presses take no time.
    const input = script.replaceAll(/\b[a-z]+\b(?!:)/g, `$& wait:${PRESS_MS}`);
    const json = execFileSync(built('debug', 'hanoi'), ['play', ...flags], {
      input,
      encoding: 'utf8',
    });
    return { picture: Picture.read(png, board === 'oled'), state: JSON.parse(json) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
