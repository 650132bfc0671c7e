import assert from 'node:assert/strict';

import { Board } from '../src/board.js';
import { built } from '../src/paths.js';
import { simulate } from '../src/simulator.js';
import { lineIn } from './scripts.js';

/** Plays each stage in turn and compares the panel with the simulator after every one. */
export function compareWithSimulator(board, seed, stages) {
  let state;
  for (const [name, words] of Object.entries(stages)) {
    const shown = board.play(words).panel.picture();
    shown.write(built('firmware', 'frames', `${board.name}-${name}.png`));
    const expected = simulate(board.name, seed, board.history.join(' '));
    expected.picture.write(built('firmware', 'frames', `${board.name}-${name}-simulator.png`));
    assert.equal(shown.differences(expected.picture), 0, `pixels that differ at "${name}"`);
    state = expected.state;
  }
  return state;
}

/** The same for a new board of an image whose log gives its seed. */
export function playBeside(image, stages) {
  const board = new Board(image).start();
  const [, seed] = lineIn(board.takeLog(), /^seed (\d+)/);
  const state = compareWithSimulator(board, seed, stages);
  return { board, log: board.takeLog(), state };
}
