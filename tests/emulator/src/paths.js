// Where `cargo xtask test-firmware` leaves what it builds.

import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));
const TARGET = process.env.CARGO_TARGET_DIR ?? join(CHECKOUT, 'target');

/** @param {string[]} parts */
export const built = (...parts) => join(TARGET, ...parts);
