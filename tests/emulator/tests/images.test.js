// The short suite, for every image that has a log. `small.test.js` has the one that does not.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { Board } from '../src/board.js';
import { SAVE_SIZE } from '../src/chips/save-region.js';
import { IMAGES, MAIN_IMAGES } from '../src/images.js';
import { built } from '../src/paths.js';
import { playBeside } from './beside.js';
import { cuts } from './cuts.js';
import { seeded } from './random.js';
import { PAUSE, classic, lineIn, makeMoves, movesIn, resume, solution } from './scripts.js';

/** The first and last, and some spread between. */
function sample(items, count) {
  const spread = (_, index) => items[Math.round((index * (items.length - 1)) / (count - 1))];
  return [...new Set(Array.from({ length: count }, spread))];
}

for (const image of Object.keys(IMAGES).filter((name) => name !== 'pico-small')) {
  describe(image, () => {
    test('the file to drag holds the program', () => {
      const { elf, image: hardware } = new Board(image);
      const file = hardware.read(built('firmware', `hanoi-${image}`));
      assert(file.subarray(0, elf.flash.length).equals(elf.flash));
    });

    test("a game won on the pins has the simulator's pixels, and its record outlives a reboot", () => {
      const moves = solution(3);
      const { board, log, state } = playBeside(image, {
        menu: '',
        start: classic(3),
        refused: 'select wait:500',
        lifted: 'left wait:300',
        won: `back ${makeMoves(moves)} wait:3000`,
      });
      lineIn(log, /^Started\(Position { low: 0, high: 0, disks: 3, pegs: Three }\)/);
      lineIn(log, /^Refused\(EmptyPeg\(B\)\)/);
      assert.deepEqual(movesIn(log), moves);
      lineIn(log, /^Won { moves: 7, millis: \d+, record: true }/);
      assert.deepEqual([state.moves, state.solved], [7, true]);

      const slower = `${classic(3)} ${makeMoves(moves.slice(0, 6))} wait:2000`;
      const again = board.reboot().play(`${slower} ${makeMoves(moves.slice(6))}`);
      lineIn(again.takeLog(), /^Won { moves: 7, millis: \d+, record: false }/);
    });

    if (MAIN_IMAGES.includes(image)) return;
    test('a cut in a save that has to erase leaves the old game or the new', () => {
      const moves = solution(4);
      const board = new Board(image).start().play(`${classic(4)} ${makeMoves(moves.slice(0, 1))}`);
      board.play(`${PAUSE} back`);
      // The next save goes to the second log, which another program's data now fills.
      board.flash.bytes.fill(0, SAVE_SIZE / 2);
      board.flash.operations = [];
      const before = board.saves;
      board.play(`${makeMoves(moves.slice(1, 2))} ${PAUSE} wait:400`);
      assert.equal(resume(board.reboot()), 2);

      const all = [...cuts(before, board.flash.operations, 1, seeded(1))];
      const [erases, programs] = ['erase', 'program'].map((kind) =>
        all.filter((cut) => cut.kind === kind),
      );
      assert(erases.length > 0);
      for (const { region, where } of [...sample(erases, 2), ...sample(programs, 4)]) {
        assert([1, 2].includes(resume(new Board(image, { saves: region }).start())), where);
      }
    });
  });
}
