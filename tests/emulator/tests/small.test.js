// The small edition. It has no log, so it is judged by its pixels, and by what the full image
// makes of its flash.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Board } from '../src/board.js';
import { compareWithSimulator } from './beside.js';
import { budget } from './budget.js';
import { cuts } from './cuts.js';
import { seeded } from './random.js';
import {
  HINT,
  PAUSE,
  classic,
  lineIn,
  makeMoves,
  moveAndSave,
  open,
  resume,
  solution,
  times,
  wornSaves,
} from './scripts.js';

const KIB = 1024;
const UNDO = 'back right right select';
const WIN = `${classic(3)} ${makeMoves(solution(3))} wait:3000`;
const DEAL = `${open('random')} ${times(12, 'right')} select`;

const small = (saves) => new Board('pico-small', { saves }).start();
const full = (saves) => new Board('pico-oled', { saves }).start();
const shown = (board) => board.panel.picture();

test("a win, a deal, a hint and an undo have the simulator's pixels", () => {
  // The same noise gives both images the same seed.
  const [, seed] = lineIn(full().takeLog(), /^seed (\d+)/);
  const state = compareWithSimulator(small(), seed, {
    start: classic(3),
    won: `${makeMoves(solution(3))} wait:3000`,
    deal: `back ${DEAL}`,
    hint: `${HINT} wait:200`,
    moved: `${HINT} wait:500`,
    undone: `${UNDO} wait:500`,
  });
  assert.equal(state.moves, 2);
});

test('a record outlives a reboot, and the full image reads it', () => {
  const records = (saves) => shown(small(saves).play('left select'));
  const { saves } = small().play(WIN);
  assert(records(saves).differences(records()) > 0);
  assert.equal(records(saves).differences(records(full().play(WIN).saves)), 0);
  const slower = `${classic(3)} left right wait:2000 ${makeMoves(solution(3).slice(1))}`;
  lineIn(full(saves).play(slower).takeLog(), /^Won { moves: 7, millis: \d+, record: false }/);
});

test('it keeps the records of a mode that it leaves out', () => {
  const records = (saves) => {
    const board = full(saves).play('left left select');
    return Array.from({ length: 5 }, () => shown(board.play('right')).pixels.join()).join();
  };
  const threeDisksOnFourPegs = 'AB AC AD CD BD'.split(' ');
  let cursor = 0;
  const walk = (letter) => {
    const steps = ('ABCD'.indexOf(letter) - cursor + 4) % 4;
    cursor = 'ABCD'.indexOf(letter);
    return `${times(steps, 'right')} select`;
  };
  const moves = [...threeDisksOnFourPegs.join('')].map(walk).join(' ');
  const winner = full().play(`${open('fourPegs')} select select ${moves} wait:200`);
  lineIn(winner.takeLog(), /^Won { moves: 5, .*record: true/);

  const board = small(winner.saves).play(`${classic(3)} left right ${PAUSE}`);
  assert.equal(resume(full(board.saves)), 1);
  const earned = records(winner.saves);
  assert(records(board.saves) === earned && records() !== earned);
});

test('it opens a save whose unfinished game is beyond its tables', () => {
  const records = (saves) => shown(small(saves).play('left select'));
  const board = full().play(WIN);
  const earned = records(board.saves);
  const deal = `${open('fourPegs')} right select ${times(12, 'right')} select`;
  board.play(`back ${deal} ${times(6, HINT)} wait:200 ${PAUSE}`);
  lineIn(board.reboot().play('select').takeLog(), /^Resumed.*disks: 15, pegs: Four }, moves: 3/);
  assert.equal(records(board.saves).differences(earned), 0);
});

test("a cut at any flash operation leaves the first release's game or the next move", () => {
  const made = resume(full(wornSaves()));
  const board = small(wornSaves()).play(`select ${moveAndSave(made)} wait:200`);
  const { operations } = board.flash;
  assert(operations.some(({ kind }) => kind === 'erase'));
  assert.equal(resume(full(board.saves)), made + 1);

  const continued = (saves) => shown(small(saves).play('select'));
  const [old, next] = [continued(wornSaves()), continued(board.saves)];
  assert(old.differences(next) > 0);
  for (const { region, where } of cuts(wornSaves(), operations, 2, seeded(1))) {
    const picture = continued(region);
    assert(picture.differences(old) === 0 || picture.differences(next) === 0, where);
  }
});

test('flash and RAM', (t) => {
  const watch = 'back right right right select wait:500 back';
  const boards = [
    small().play(`${WIN} back left select right back right ${DEAL} ${HINT} ${HINT} ${UNDO} ${watch}`),
    small(wornSaves()).play(`select ${PAUSE} left select right select right select select`),
  ];
  const flash = boards[0].elf.flash.length;
  budget(t, 'flash', flash, { atMost: 60 * KIB, heldAt: 134 * KIB, unit: 'bytes' });
  const { statics } = boards[0].ram;
  const stack = Math.max(...boards.map(({ ram }) => ram.stack));
  const what = `RAM, ${statics} static and ${stack} of stack`;
  budget(t, what, statics + stack, { atMost: 12 * KIB, heldAt: 25 * KIB, unit: 'bytes' });
});
