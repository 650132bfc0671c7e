import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Board } from '../src/board.js';
import { MAIN_IMAGES } from '../src/images.js';
import { playBeside } from './beside.js';
import { HINT, lineIn, open, times } from './scripts.js';

for (const image of MAIN_IMAGES) {
  test(`${image}: a four-peg deal and its hint have the simulator's pixels`, () => {
    const { log } = playBeside(image, {
      deal: `${open('fourPegs')} right select ${times(12, 'right')} select`,
      hint: `${HINT} wait:200`,
      moved: `${HINT} wait:500`,
      paused: 'back',
    });
    lineIn(log, /^Started.*disks: 15, pegs: Four/);
    lineIn(log, /^Moved.*distance: Exact/);
  });
}

test('each boot deals differently', () => {
  const deals = [1, 2, 3, 4, 5].map((noise) => {
    const board = new Board('pico-oled', { noise })
      .start()
      .play(`${open('random')} ${times(9, 'right')} select`);
    return lineIn(board.takeLog(), /^Started.*disks: 12,.*/)[0];
  });
  assert.equal(new Set(deals).size, deals.length);
});
