import assert from 'node:assert/strict';

const shown = (number) => number.toLocaleString('en', { maximumFractionDigits: 2 });

/**
 * Prints a figure beside its limit, and fails the test if it is on the wrong side.
 *
 * A limit that is known to be missed has `heldAt`, just over today's figure. The miss is printed,
 * and the test fails if the figure passes that.
 */
export function budget(t, what, value, { atMost = Infinity, atLeast = -Infinity, heldAt, unit }) {
  const limit = atMost < Infinity ? `at most ${shown(atMost)}` : `at least ${shown(atLeast)}`;
  const miss = heldAt && value > atMost ? `: MISSED, and held at ${shown(heldAt)}` : '';
  const line = `${what}: ${shown(value)} ${unit} (${limit}${miss})`;
  t.diagnostic(line);
  assert(atLeast <= value && value <= (heldAt ?? atMost), line);
}
