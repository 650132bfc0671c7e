// Ways through the game, in the words that both the emulator and the simulator read.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { gather } from './textbook.js';

const MENU = ['classic', 'random', 'daily', 'fourPegs', 'solver', 'learn', 'calculator', 'records'];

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

/** The press, if any, that takes the cursor between two of three pegs. */
export const steer = (from, to) => ['', 'right', 'left'][(to - from + 3) % 3];

export const solution = (disks) => [...gather(Array(disks).fill(0))];

/** Makes these moves, starting with the cursor on A. */
export function makeMoves(moves) {
  const words = ([, from, to], i) =>
    `${steer(moves[i - 1]?.[2] ?? 0, from)} select ${steer(from, to)} select`;
  return moves.map(words).join(' ');
}

/** Plays the hint, then pauses, which saves. */
export const MOVE_AND_SAVE = 'up up back wait:100';

export const FIXTURE = new URL('fixtures/saves.bin', import.meta.url);
/** A save region with a record and an unfinished game, so full that a page must soon be erased. */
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
