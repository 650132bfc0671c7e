// Where `cargo xtask test-firmware` leaves what it builds.

import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const TARGET =
  process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL('../../../target', import.meta.url));

/** @param {string[]} parts */
export const built = (...parts) => join(TARGET, ...parts);
