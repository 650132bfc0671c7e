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
/** From the main menu, with or without Continue. */
const RECORDS = 'left left select';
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
    records: `back ${RECORDS}`,
    deal: `back ${DEAL}`,
    paused: 'back',
    hint: 'right select wait:200',
    moved: `${HINT} wait:500`,
    undone: `${UNDO} wait:500`,
  });
  assert.equal(state.moves, 2);
});

test('a record outlives a reboot, and the full image reads it', () => {
  const records = (saves) => shown(small(saves).play(RECORDS));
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

/** A record, and an unfinished deal on four pegs, whose check takes the most stack of any load. */
function savesWithFourPegs() {
  const deal = `${open('fourPegs')} right select ${times(12, 'right')} select`;
  return full().play(`${WIN} back ${deal} ${times(6, HINT)} wait:200 ${PAUSE}`).saves;
}

test('it opens and keeps a save whose unfinished game is beyond its tables', () => {
  const records = (saves) => shown(small(saves).play(`${RECORDS} ${times(12, 'left')}`));
  const saves = savesWithFourPegs();
  assert.equal(records(saves).differences(records(full().play(WIN).saves)), 0);
  const board = small(saves).play('left select select wait:3200');
  assert.notDeepEqual(board.saves, saves);
  lineIn(full(board.saves).play('select').takeLog(), /^Resumed.*disks: 15, pegs: Four }, moves: 3/);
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
  const shuffle = `back ${times(4, 'right')} select`;
  const boards = [
    small().play(`${WIN} back ${RECORDS} back ${DEAL} ${HINT} ${HINT} ${UNDO} ${shuffle} ${PAUSE}`),
    small(wornSaves()).play(`select ${moveAndSave(resume(full(wornSaves())))}`),
    small(savesWithFourPegs()).play(`select select right select ${HINT} ${PAUSE}`),
  ];
  budget(t, 'flash', boards[0].elf.flash.length, { atMost: 60 * KIB, unit: 'bytes' });
  const { statics } = boards[0].ram;
  const stack = Math.max(...boards.map(({ ram }) => ram.stack));
  const what = `RAM, ${statics} static and ${stack} of stack`;
  budget(t, what, statics + stack, { atMost: 12 * KIB, unit: 'bytes' });
});
