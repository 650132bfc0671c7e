// Four-peg positions whose distances are known, as [letters, distance].

import { readFileSync } from 'node:fs';

/** No position takes the four-peg search through more levels. */
export const DEEPEST_SEARCH = ['DDCDDDDDDDDDDDD', 97];

export function knownFourPegDistances() {
  const table = readFileSync(new URL('../../data/four-pegs.tsv', import.meta.url), 'utf8');
  const rows = table.trim().split('\n').slice(1);
  return rows.map((row) => row.split('\t')).map(([letters, moves]) => [letters, Number(moves)]);
}
