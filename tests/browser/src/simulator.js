// The desktop game, as the reference for pictures and saves.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { built } from './paths.js';

/**
 * An empty folder that lasts as long as the test.
 * @param {import('node:test').TestContext} test
 */
export function scratch(test) {
  const folder = mkdtempSync(join(tmpdir(), 'hanoi-'));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

const HANOI = built('debug', 'hanoi');

/**
 * What a command prints.
 * @param {string[]} words
 */
export const hanoi = (...words) => execFileSync(HANOI, words, { encoding: 'utf8' });

/**
 * The state that a script ends in.
 * @param {string} input
 * @param {string[]} flags
 */
export function simulate(input, ...flags) {
  const words = ['play', '--script', '-', ...flags];
  return JSON.parse(execFileSync(HANOI, words, { input, encoding: 'utf8', stdio: 'pipe' }));
}

/**
 * The position that the desktop game continues from, given these bytes as its save.
 * @param {import('node:test').TestContext} test
 * @param {Uint8Array} bytes
 */
export function continuedOnDesktop(test, bytes) {
  const folder = scratch(test);
  writeFileSync(join(folder, 'hanoi.save'), bytes);
  return simulate('choose:continue', '--data-dir', folder).position;
}

/**
 * The keys that play the shortest solution.
 * @param {string[]} puzzle The arguments of `hanoi solve`.
 */
export function solution(...puzzle) {
  const moves = [...hanoi('solve', ...puzzle).matchAll(/([A-D])->([A-D])/g)];
  return moves.flatMap(([, ...pegs]) => pegs.map((peg) => `${' ABCD'.indexOf(peg)}`));
}
