// Saves on each chip. The kit's own tests cut the power at every byte. Any write outside the save
// region stops the emulator, so every test here checks that too.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Board } from '../src/board.js';
import { SAVE_SIZE, SECTOR } from '../src/chips/save-region.js';
import { cuts } from './cuts.js';
import { seeded } from './random.js';
import {
  PAUSE,
  RELEASED,
  WORN,
  classic,
  lineIn,
  makeMoves,
  moveAndSave,
  movesIn,
  resume,
  solution,
} from './scripts.js';

const boot = (saves) => new Board('pico-oled', { saves }).start();
const recordsOf = (saves) => boot(saves).play('choose:records wait:300').panel.picture();

/** The first and last, and some spread between. */
function sample(items, count) {
  const spread = (_, index) => items[Math.round((index * (items.length - 1)) / (count - 1))];
  return [...new Set(Array.from({ length: count }, spread))];
}

for (const image of ['pico-oled', 'pico2-oled', 'microbit-oled']) {
  test(`${image}: a cut in a save that has to erase leaves the old game or the new`, () => {
    const [first, second] = solution(4);
    const board = new Board(image).start().play(`${classic(4)} ${makeMoves([first])} ${PAUSE} back`);
    // The next save goes to the second log, which another program's data now fills.
    board.flash.bytes.fill(0, SAVE_SIZE / 2);
    board.flash.operations = [];
    const before = board.saves;
    board.play(`${makeMoves([second])} ${PAUSE} wait:400`);
    assert.equal(resume(board.reboot()), 2);

    const all = [...cuts(before, board.flash.operations, seeded(1))];
    const ofKind = (kind) => all.filter((cut) => cut.kind === kind);
    assert(ofKind('erase').length > 0);
    for (const { region, where } of [...sample(ofKind('erase'), 3), ...sample(ofKind('program'), 4)]) {
      assert([1, 2].includes(resume(new Board(image, { saves: region }).start())), where);
    }
  });
}

test('three idle seconds save a move, and so do 30 seconds of steady play', () => {
  const moves = solution(5).slice(0, 13);
  const idle = boot().play(`${classic(5)} ${makeMoves(moves.slice(0, 1))} wait:3100`);
  assert.equal(resume(idle.reboot()), 1);

  const steadily = moves.map((move) => makeMoves([move])).join(' wait:2300 ');
  const steady = boot().play(`${classic(5)} ${steadily}`);
  assert.deepEqual(movesIn(steady.takeLog()), moves);
  assert(resume(steady.reboot()) >= 10);
});

for (const [format, { saves, moves }] of Object.entries(RELEASED)) {
  test(`flash in format ${format} loads whole, and is saved again in today's`, () => {
    const board = boot(saves);
    assert.equal(resume(board), moves);
    assert.deepEqual(movesIn(board.play(moveAndSave(moves)).takeLog()), [solution(10)[moves]]);
    assert(!saves.includes('HNOI\x03') && Buffer.from(board.saves).includes('HNOI\x03'));
    assert.equal(resume(board.reboot()), moves + 1);

    const records = recordsOf(saves);
    assert.equal(recordsOf(board.saves).differences(records), 0);
    assert(recordsOf(undefined).differences(records) > 0);
  });
}

const random = seeded(2);
const region = (byte) => Uint8Array.from({ length: SAVE_SIZE }, (_, index) => byte(index));
const nearEdge = (index) => (index + 16) % SECTOR < 32;
const FOREIGN = {
  noise: region(() => random(256)),
  'noise that looks like blank pages': region((index) => (nearEdge(index) ? 0xff : random(256))),
  'every save damaged': region((index) => WORN.saves[index] ^ (index % 20 === 10 ? 4 : 0)),
};
for (const [name, saves] of Object.entries(FOREIGN)) {
  test(`flash with ${name} starts a fresh game, which then saves`, () => {
    const board = boot(saves).play(`${classic(3)} left right ${PAUSE} wait:200`);
    lineIn(board.takeLog(), /^Started.*disks: 3,/);
    assert.equal(resume(board.reboot()), 1);
  });
}
