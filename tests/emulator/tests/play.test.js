import assert from 'node:assert/strict';
import { test } from 'node:test';

import { built } from '../src/paths.js';
import { BOARDS, Pico } from '../src/pico.js';
import { simulate } from '../src/simulator.js';
import { classic, lineIn, makeMoves, movesIn, open, solution, times } from './scripts.js';

/** Plays each stage in turn and compares the panel with the simulator after every one. */
function playBeside(board, stages) {
  const pico = new Pico(board).start();
  const [, seed] = lineIn(pico.takeLog(), /^seed (\d+)/);
  let [script, state] = ['', null];
  for (const [name, words] of Object.entries(stages)) {
    const shown = pico.play(words).panel.picture();
    shown.write(built('firmware', 'frames', `${board}-${name}.png`));
    script += ` ${words}`;
    const expected = simulate(board, seed, script);
    assert.equal(shown.differences(expected.picture), 0, `pixels that differ at "${name}"`);
    state = expected.state;
  }
  return { log: pico.takeLog(), state };
}

for (const board of BOARDS) {
  test(`${board}: a game won on the pins has the simulator's pixels, and the log tells it`, () => {
    const moves = solution(3);
    const { log, state } = playBeside(board, {
      menu: '',
      start: classic(3),
      refused: 'right select',
      lifted: 'left select wait:300',
      // The odd 50 ms keep the time shown well away from a change of digit.
      won: `back ${makeMoves(moves).replace(/select$/, 'wait:50 select')} wait:1500`,
    });
    lineIn(log, /^Started\(Position { low: 0, high: 0, disks: 3, pegs: Three }\)/);
    lineIn(log, /^Refused\(EmptyPeg\(B\)\)/);
    assert.deepEqual(movesIn(log), moves);
    lineIn(log, /^Won { moves: 7, millis: \d+, record: true }/);
    assert.deepEqual([state.moves, state.solved], [7, true]);
  });

  test(`${board}: a four-peg deal and its hint have the simulator's pixels`, () => {
    const { log } = playBeside(board, {
      deal: `${open('fourPegs')} right select ${times(7, 'right')} select`,
      hint: 'up',
      paused: 'up back',
    });
    lineIn(log, /^Started.*disks: 10, pegs: Four/);
  });
}

test('each boot deals differently', () => {
  const deals = [1, 2, 3, 4, 5].map((noise) => {
    const pico = new Pico('oled', { noise })
      .start()
      .play(`${open('random')} ${times(9, 'right')} select`);
    return lineIn(pico.takeLog(), /^Started.*disks: 12,.*/)[0];
  });
  assert.equal(new Set(deals).size, deals.length);
});
