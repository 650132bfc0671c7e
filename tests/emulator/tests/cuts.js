// Power cuts, made by replaying part of a real save.

import { apply } from '../src/chips/save-region.js';

/** Ways for an operation to be cut short: which bits of each byte it reached. */
function ways({ kind, bytes }, random) {
  const touched = [...bytes.keys()].filter((index) => kind === 'erase' || bytes[index] !== 0xff);
  const middle = touched[touched.length >> 1];
  return {
    'after the first half': (index) => (index < middle ? 0xff : 0),
    'before it': () => 0,
    'after the second half': (index) => (index < middle ? 0 : 0xff),
    'with scattered bits done': () => random(256),
  };
}

/** The save region as each cut leaves it. */
export function* cuts(before, operations, random) {
  const done = before.slice();
  for (const [index, operation] of operations.entries()) {
    for (const [when, reached] of Object.entries(ways(operation, random))) {
      const region = done.slice();
      apply(region, operation, reached);
      const where = `${operation.kind} ${index + 1} of ${operations.length}, cut ${when}`;
      yield { region, where, kind: operation.kind };
    }
    apply(done, operation);
  }
}
