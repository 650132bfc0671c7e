// Ways through the game, in the words that both the emulator and the simulator read.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { gather } from './textbook.js';

const MENU = [
  'classic',
  'random',
  'daily',
  'fourPegs',
  'solver',
  'learn',
  'calculator',
  'records',
  'settings',
];

export const times = (count, words) => `${words} `.repeat(count);

/** From the main menu of a board with no unfinished game. */
export const open = (mode) => `${times(MENU.indexOf(mode), 'right')} select`;
export const classic = (disks) => `${open('classic')} ${times(disks - 3, 'right')} select`;

/** Sets up a four-peg position, written largest disk first, on the solver board and plays it. */
export function fourPegPosition(letters) {
  const place = [...letters].map((peg) => `${times('ABCD'.indexOf(peg), 'select')} right`);
  const size = times(letters.length - 3, 'right');
  return `${open('solver')} right select ${size} select ${place.join(' ')} right select`;
}

export const solution = (disks) => [...gather(Array(disks).fill(0))];

/** The button of each of three pegs. */
export const PEG_BUTTONS = ['left', 'select', 'right'];

/** Makes these moves on three pegs. */
export const makeMoves = (moves) =>
  moves.map(([, from, to]) => `${PEG_BUTTONS[from]} ${PEG_BUTTONS[to]}`).join(' ');

/** Shows the hint, or plays it if it is showing, by way of the pause menu. */
export const HINT = 'back right select';
/** Pausing saves. */
export const PAUSE = 'back wait:100';
/** Makes the move that follows `made` others in the fixture's game, saves and goes on. */
export const moveAndSave = (made) => `${makeMoves([solution(10)[made]])} ${PAUSE} back`;

/** Chooses Continue and returns how many moves that game has had. */
export const resume = (board) =>
  Number(lineIn(board.play('select').takeLog(), /^Resumed.* moves: (\d+)/)[1]);

const FIXTURE = new URL('fixtures/saves.bin', import.meta.url);
/**
 * A save region that the first release wrote: a record for three disks, and an unfinished game of
 * ten. It is so full that a page must soon be erased.
 */
export const wornSaves = () => readFileSync(FIXTURE);

/** The moves that a log tells of, as [disk, from, to]. */
export function movesIn(log) {
  const found = log
    .map((line) => /^Moved .*Disk\((\d+)\), from: (.), to: (.)/.exec(line))
    .filter(Boolean);
  return found.map(([, disk, from, to]) => [
    Number(disk),
    'ABCD'.indexOf(from),
    'ABCD'.indexOf(to),
  ]);
}

export const pressesIn = (log) =>
  log.filter((line) => line.startsWith('press ')).map((line) => line.slice(6).toLowerCase());

/** The one line of a log that matches. */
export function lineIn(log, pattern) {
  const found = log.filter((line) => pattern.test(line));
  assert.equal(found.length, 1, `${pattern} in:\n${log.join('\n')}`);
  return pattern.exec(found[0]);
}
