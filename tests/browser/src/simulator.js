// The desktop game, as the reference for pictures and saves.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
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
  return JSON.parse(
    execFileSync(HANOI, ['play', '--script', '-', ...flags], { input, encoding: 'utf8' }),
  );
}
