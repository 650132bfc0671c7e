import assert from 'node:assert/strict';
import { test } from 'node:test';

import { SAVE_SIZE, SECTOR, apply } from '../src/chips/save-region.js';
import { Board } from '../src/board.js';
import { MAIN_IMAGES } from '../src/images.js';
import { cuts } from './cuts.js';
import { seeded } from './random.js';
import {
  PAUSE,
  classic,
  lineIn,
  makeMoves,
  moveAndSave,
  movesIn,
  open,
  resume,
  solution,
  wornSaves,
} from './scripts.js';

// Any write outside the save region stops the emulator, so every test here checks that too.

const FIXTURE_MOVES = 65;
const RECORDS = 'left left select';

/** A save that only programs and one that erases: the flash before each, and its operations. */
function bothKindsOfSave(image) {
  const board = new Board(image, { saves: wornSaves() }).start();
  const first = resume(board);
  const kinds = new Map();
  for (let moves = first; kinds.size < 2; moves++) {
    assert(moves < first + 10, 'the fixture is not nearly full');
    const before = board.saves;
    const operations = board.play(`${moveAndSave(moves)} wait:100`).flash.operations.splice(0);
    kinds.set(
      operations.some(({ kind }) => kind === 'erase'),
      { before, moves, operations },
    );
  }
  return kinds.values();
}

for (const image of MAIN_IMAGES) {
  test(`${image}: the record and the unfinished game survive a reboot`, () => {
    const noRecords = new Board(image).start().play(RECORDS).panel.picture();
    const board = new Board(image)
      .start()
      .play(`${classic(3)} ${makeMoves(solution(3))} wait:2000 back`);
    const records = board.play(RECORDS).panel.picture();
    assert(records.differences(noRecords) > 0);
    const again = board.reboot().play(RECORDS);
    assert.equal(again.panel.picture().differences(records), 0);

    // No pause this time: a few idle seconds save it.
    again.play(
      `back right right ${open('classic')} right select ${makeMoves(solution(4).slice(0, 3))} wait:3500`,
    );
    const log = again.reboot().play('select').takeLog();
    lineIn(
      log,
      /^Resumed { position: Position { low: 0, high: 3, disks: 4, pegs: Three }, moves: 3 }/,
    );
  });

  test(`${image}: the first release's flash loads whole, and is saved again in today's format`, () => {
    const formatsIn = ({ operations }) =>
      operations.flatMap(({ bytes }) => /HNOI(.)/s.exec(Buffer.from(bytes).toString('latin1'))?.[1] ?? []);
    assert(wornSaves().includes('HNOI\x01') && !wornSaves().includes('HNOI\x02'));
    const board = new Board(image, { saves: wornSaves() }).start();
    const records = (one) => one.reboot().play(RECORDS).panel.picture();
    const oldRecords = records(board);
    const made = resume(board);
    assert.equal(made, FIXTURE_MOVES);

    const log = board.play(moveAndSave(made)).takeLog();
    assert.deepEqual(movesIn(log), [solution(10)[made]]);
    assert.equal(formatsIn(board.flash).at(-1), '\x02');
    assert.equal(resume(board.reboot()), made + 1);
    assert.equal(records(board).differences(oldRecords), 0);
    assert(records(new Board(image)).differences(oldRecords) > 0);
  });

  test(`${image}: a cut at any flash operation leaves the old game or the new`, (t) => {
    const random = seeded(1);
    let count = 0;
    for (const { before, moves, operations } of bothKindsOfSave(image)) {
      // Both images have the same storage code, and the LCD takes ten times as long to emulate.
      const isBrief = image === 'pico-lcd';
      for (const { region, where } of cuts(before, operations, isBrief ? 1 : 4, random)) {
        const board = new Board(image, { saves: region }).start();
        const resumed = resume(board);
        assert(resumed === moves || resumed === moves + 1, where);
        count++;
        for (const more of isBrief ? [] : [1, 2]) {
          board.play(`${moveAndSave(resumed + more - 1)} wait:200`);
          assert.equal(resume(board.reboot()), resumed + more, `saving after ${where}`);
        }
      }
      const finished = before.slice();
      operations.forEach((done) => apply(finished, done));
      assert.equal(resume(new Board(image, { saves: finished }).start()), moves + 1);
    }
    t.diagnostic(`${count} cuts`);
  });

  const random = seeded(2);
  const region = (byte) => Uint8Array.from({ length: SAVE_SIZE }, (_, index) => byte(index));
  const nearEdge = (index) => (index + 16) % SECTOR < 32;
  const worn = wornSaves();
  const FOREIGN = {
    zeros: region(() => 0),
    noise: region(() => random(256)),
    text: region((index) => 'print("hello")\n'.charCodeAt(index % 15)),
    'noise that looks like blank pages': region((index) => (nearEdge(index) ? 0xff : random(256))),
    'every save damaged': region((index) => worn[index] ^ (index % 20 === 10 ? 4 : 0)),
  };
  for (const [name, saves] of Object.entries(FOREIGN)) {
    test(`${image}: flash with ${name} starts a fresh game, which then saves`, () => {
      const board = new Board(image, { saves })
        .start()
        .play(`${classic(3)} left right ${PAUSE} wait:200`);
      lineIn(board.takeLog(), /^Started.*disks: 3,/);
      assert.equal(resume(board.reboot()), 1);
    });
  }
}
