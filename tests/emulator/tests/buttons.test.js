import assert from 'node:assert/strict';
import { test } from 'node:test';

import { BOARDS, PRESS_MS, Pico } from '../src/pico.js';
import { seeded } from './random.js';
import {
  MOVE_AND_SAVE,
  classic,
  lineIn,
  movesIn,
  pressesIn,
  solution,
  steer,
  wornSaves,
} from './scripts.js';

/** A press that chatters for up to 8 ms as it closes and again as it opens. */
function bouncing(random, heldMs) {
  const chatter = (from) =>
    Array.from({ length: 2 * random(8) }, () => from + (1 + random(8000)) / 1000);
  return [0, ...chatter(0), heldMs, ...chatter(heldMs)].sort((a, b) => a - b);
}

/** Presses that wander between the moves of a ten-disk game, so that losing one derails it. */
function wanderingGame(random, count) {
  const [presses, moves] = [[], []];
  let cursor = 0;
  for (const move of solution(10)) {
    const [, from, to] = move;
    for (let step = 0; step < 20; step++) {
      const next = (cursor + 1 + random(2)) % 3;
      presses.push(steer(cursor, next));
      cursor = next;
    }
    presses.push(...[steer(cursor, from), 'select', steer(from, to), 'select'].filter(Boolean));
    if (presses.length > count) break;
    cursor = to;
    moves.push(move);
    if (moves.length % 8 === 0) presses.push('back', 'back');
  }
  return { presses: presses.slice(0, count), moves };
}

for (const board of BOARDS) {
  test(`${board}: each pin is its own button`, () => {
    const common = ['left', 'right', 'up', 'down', 'back', 'select'];
    const extra = board === 'lcd' ? ['hint', 'undo', 'select'] : [];
    const pico = new Pico(board).start().play(`${common.join(' ')} hint undo stick`);
    assert.deepEqual(pressesIn(pico.takeLog()), [...common, ...extra]);
  });

  test(`${board}: a bouncing two-second hold of Select is one action`, () => {
    const held = new Pico(board)
      .start()
      .touch('select', bouncing(seeded(1), 2000))
      .run(2200);
    const tapped = new Pico(board).start().play('select');
    assert.deepEqual(pressesIn(held.takeLog()), ['select']);
    assert.equal(held.panel.picture().differences(tapped.panel.picture()), 0);
  });

  test(`${board}: holding Right repeats while a number is being chosen`, () => {
    const pico = new Pico(board)
      .start()
      .play('select')
      .touch('right', [0, 650])
      .play('wait:700 select');
    lineIn(pico.takeLog(), /^Started.*disks: 7,/);
  });

  test(`${board}: 1,000 bouncing presses at ten a second lose none and add none`, () => {
    const random = seeded(2);
    const { presses, moves } = wanderingGame(random, 1000);
    const pico = new Pico(board, { saves: wornSaves() }).start();
    pico.play('right select select right select').takeLog();
    for (const button of presses)
      pico.touch(button, bouncing(random, 20 + random(45))).run(PRESS_MS);

    const log = pico.takeLog();
    assert.equal(presses.length, 1000);
    assert.deepEqual(pressesIn(log), presses);
    assert.deepEqual(movesIn(log), moves);
    assert(
      pico.rom.operations.some(({ kind }) => kind === 'erase'),
      'a page was erased meanwhile',
    );
  });

  test(`${board}: taps that come and go within one frame all count, in order`, () => {
    const pico = new Pico(board).start().play('select');
    const start = pico.chip.now;
    pico
      .touch('select', [0, 2])
      .touch('left', [3, 5])
      .touch('up', [6, 8])
      .touch('right', [9, 11])
      .run(300);
    assert(pico.framesSince(start)[0] > start + 11, 'the frame outlasted the taps');
    assert.deepEqual(pressesIn(pico.takeLog()), ['select', 'select', 'left', 'up', 'right']);
  });

  test(`${board}: a tap that comes and goes during an erase counts once`, () => {
    const pico = new Pico(board, { saves: wornSaves() }).start().play('select');
    let erased = false;
    pico.rom.onOperation = ({ kind }) => {
      if (kind === 'erase')
        pico.touch(
          'left',
          bouncing(seeded(3), 20).map((ms) => ms + 5),
        );
      erased ||= kind === 'erase';
    };
    for (let saves = 0; saves < 10 && !erased; saves++) pico.play(`${MOVE_AND_SAVE} back`);
    assert.deepEqual(
      pressesIn(pico.takeLog()).filter((button) => button === 'left'),
      ['left'],
    );
  });

  test(`${board}: a stuck button does not stop a save`, () => {
    const pico = new Pico(board).start().play(classic(3)).touch('back', [0]).run(700);
    lineIn(pico.takeLog(), /^saved/);
  });
}
