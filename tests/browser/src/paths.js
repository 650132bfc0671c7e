// The checkout, and where `cargo xtask test-web` leaves what it builds.

import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @param {string} path */
export const source = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** @param {string[]} parts */
export const built = (...parts) => join(process.env.CARGO_TARGET_DIR ?? source('target'), ...parts);
