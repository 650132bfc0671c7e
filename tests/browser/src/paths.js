// The checkout, where `cargo xtask test-web` leaves what it builds, and the browsers.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @param {string} path */
export const source = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** @param {string[]} parts */
export const built = (...parts) => join(process.env.CARGO_TARGET_DIR ?? source('target'), ...parts);

/**
 * The program that an environment variable names, or else the one of this name on the PATH.
 * @param {string} name
 * @param {string} variable
 */
export function program(name, variable) {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
  const path = process.env[variable] ?? onPath.find(existsSync);
  assert(path, `${name} is not on the PATH: install it, or give its path in ${variable}`);
  return path;
}
