import assert from 'node:assert/strict';

const shown = (number) => number.toLocaleString('en', { maximumFractionDigits: 2 });

/** Prints a figure beside its limit, and fails the test if it is on the wrong side. */
export function budget(t, what, value, { atMost = Infinity, atLeast = -Infinity, unit }) {
  const limit = atMost < Infinity ? `at most ${shown(atMost)}` : `at least ${shown(atLeast)}`;
  const line = `${what}: ${shown(value)} ${unit} (${limit})`;
  t.diagnostic(line);
  assert(atLeast <= value && value <= atMost, line);
}
