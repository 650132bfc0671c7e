// The small image. It has no log and no twin in the simulator, so it is judged by its pixels.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { Board } from '../src/board.js';
import { CHECKOUT, built } from '../src/paths.js';
import { Picture } from '../src/picture.js';
import { budget } from './budget.js';
import { WORN, makeMoves, solution, times } from './scripts.js';

const KIB = 1024;
/** The counts stand above this row, and the board below it. */
const BOARD_TOP = 8;
const [HINT, UNDO] = ['back right select', 'back right right select'];
const sized = (disks) => `back left left left ${times(disks - 3, 'right')} select`;
const stack = (disks) => `${sized(disks)} select`;
const deal = (disks) => `${sized(disks)} right select`;

/** The counts and the board after a script. */
function after(script, name, options = WORN) {
  const board = new Board('pico-small', options).start().play(script);
  const picture = board.panel.picture();
  if (name) picture.write(built('firmware', 'frames', `pico-small-${name}.png`));
  assert.deepEqual(board.flash.operations, [], 'it leaves the saves alone');
  const rows = (top, count) => new Picture(128, count, (x, y) => picture.pixels[128 * (top + y) + x]);
  return { counts: rows(0, BOARD_TOP), pegs: rows(BOARD_TOP, 64 - BOARD_TOP), board };
}

/** The pixels that are lit in the third of the screen round each peg. */
function weights({ pegs }) {
  const lit = [0, 0, 0];
  pegs.pixels.forEach((pixel, index) => (lit[Math.floor((3 * (index % 128)) / 128)] += pixel & 1));
  return lit;
}
const heaviest = (screen) => 'ABC'[weights(screen).indexOf(Math.max(...weights(screen)))];

test('a stack is carried from A to C, and the next press offers another', () => {
  const start = after('', 'start');
  const [allButOne, win] = [6, 7].map((count) => makeMoves(solution(3).slice(0, count)));
  assert.deepEqual([heaviest(start), heaviest(after(allButOne))], ['A', 'C']);
  assert(after(win, 'won').pegs.differences(after(allButOne).pegs) > 0);
  const again = after(`${win} select select select`);
  assert.equal(again.pegs.differences(start.pegs) + again.counts.differences(start.counts), 0);
});

test('an illegal drop is no move, and an undo is one', () => {
  const [start, moved] = [after(''), after('left right')];
  const refused = after('left right left right back');
  assert.equal(refused.pegs.differences(moved.pegs) + refused.counts.differences(moved.counts), 0);

  const carriedBack = after('left right right left');
  for (const undone of [after(`left right ${UNDO}`), after('left right down')]) {
    assert.equal(undone.pegs.differences(start.pegs), 0);
    assert.equal(undone.counts.differences(carriedBack.counts), 0);
    assert(undone.counts.differences(start.counts) > 0);
  }
});

test('a hint is drawn until the next move, and a wasted move shows in the counts', () => {
  const hinted = after(HINT, 'hint');
  assert(hinted.pegs.differences(after('').pegs) > 0);
  assert.equal(after('up').pegs.differences(hinted.pegs), 0);
  const best = after('left right');
  assert.equal(after('up left right').pegs.differences(best.pegs), 0);
  assert(after('left select', 'wasted').counts.differences(best.counts) > 0);
});

test('stacks and deals go up to 15 disks, and each boot deals differently', () => {
  const [fourteen, fifteen] = [14, 15].map((disks) => after(stack(disks), 'fifteen'));
  assert(weights(fifteen)[0] > weights(fourteen)[0]);
  assert.equal(after(stack(16)).pegs.differences(fifteen.pegs), 0);
  const [one, other] = [1, 2].map((noise) => after(deal(15), 'deal', { noise }));
  assert(one.pegs.differences(other.pegs) > 0);
});

test('it goes dark and sleeps, and a press only wakes it', () => {
  const { board } = after('wait:301000');
  const { cycles } = board.chip;
  assert(!board.run(60_000).panel.lit && board.chip.cycles === cycles);
  assert.equal(after('wait:301000 left').pegs.differences(after('').pegs), 0);
});

test('a panel that lost power is back within two seconds of a press', () => {
  const { board } = after('wait:2000');
  board.panel.powerOn();
  assert(board.play('left wait:1900').panel.lit);
});

test('its size', (t) => {
  const { board } = after(`${deal(15)} up left right down back left left left`, 'menu');
  budget(t, 'flash', board.elf.flash.length, { atMost: 48 * KIB, unit: 'bytes' });
  budget(t, 'RAM', board.ram.statics + board.ram.stack, { atMost: 8 * KIB, unit: 'bytes' });
  const files = ['hanoi-pico-small.rs', 'small/mod.rs', 'small/game.rs'];
  const source = files.map((name) => readFileSync(join(CHECKOUT, 'crates/pico/src/bin', name), 'utf8'));
  budget(t, 'source', source.join('').match(/\n/g).length, { atMost: 200, unit: 'lines' });
});
