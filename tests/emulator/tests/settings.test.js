// Sound, and what the player can choose in Settings.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Board } from '../src/board.js';
import { classic, makeMoves, movesIn, solution } from './scripts.js';

/** Changes a row of Settings, and comes back after a power cut. */
function choose(image, label) {
  return new Board(image).start().play(`choose:settings find:${label} right wait:3200`).reboot();
}

/** What the speaker plays during a script, as [hertz, milliseconds]. */
function hear(board, script) {
  const first = board.chip.tones.length;
  const tones = board.play(script).chip.tones.slice(first);
  assert.equal(tones.at(-1)?.hertz ?? 0, 0, 'it falls silent');
  return tones.flatMap(({ at, hertz }, i) => (hertz ? [[hertz, tones[i + 1].at - at]] : []));
}

/** Cents, from A = 440 Hz, to the nearest note of the tempered scale. */
const outOfTune = (hertz) => Math.abs(((1200 * Math.log2(hertz / 440) + 4850) % 100) - 50);

for (const image of ['pico-oled', 'pico2-oled', 'microbit-oled']) {
  test(`${image}: a larger disk drops with a lower note, and a win's tune keeps time`, () => {
    const board = new Board(image).start().play(`${classic(3)} wait:100`);
    const heard = solution(3).map((move) => hear(board, `${makeMoves([move])} wait:1000`));
    const [small, middle, , large] = heard.map((notes) => notes.at(-1)[0]);
    assert(small > middle && middle > large, `${[small, middle, large]}`);
    heard.flat().forEach(([hertz]) => assert(outOfTune(hertz) < 10, `${hertz} Hz`));

    // Its first three notes are of one length, though frames are being drawn all the while.
    const lengths = heard.at(-1).slice(-6, -3).map(([, ms]) => ms);
    assert(lengths.length === 3 && Math.max(...lengths) - Math.min(...lengths) < 3, `${lengths}`);
  });
}

test('Sound can be turned off', () => {
  const board = choose('pico-oled', 'sound');
  assert.deepEqual(hear(board, `${classic(3)} left right wait:300`), []);
});

test('Controls can be changed to the cursor', () => {
  const board = choose('pico-oled', 'controls').play(`${classic(3)} select right select`);
  assert.deepEqual(movesIn(board.takeLog()), [[1, 0, 1]]);
});

test('the LCD has a light theme', () => {
  const green = (board) => (board.panel.picture().pixels[0] >> 5) & 63;
  assert(green(new Board('pico-lcd').start()) < 16);
  assert(green(choose('pico-lcd', 'theme')) > 48);
});
