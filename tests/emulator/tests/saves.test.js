import assert from 'node:assert/strict';
import { test } from 'node:test';

import { SAVE_SIZE, SECTOR, apply } from '../src/boot-rom.js';
import { BOARDS, Pico } from '../src/pico.js';
import { seeded } from './random.js';
import { MOVE_AND_SAVE, classic, lineIn, makeMoves, open, solution, wornSaves } from './scripts.js';

// Any write outside the save region stops the emulator, so every test here checks that too.

const reboot = (pico) => new Pico(pico.board, { saves: pico.saves }).start();

/** Chooses Continue and returns how many moves that game has had. */
const resume = (pico) =>
  Number(lineIn(pico.play('select').takeLog(), /^Resumed.* moves: (\d+)/)[1]);

/** The flash before each save of a game, and that save's operations, up to one that erases. */
function savesUpToAnErase(board) {
  const pico = new Pico(board, { saves: wornSaves() }).start();
  const first = resume(pico);
  const saves = [];
  while (!saves.at(-1)?.operations.some(({ kind }) => kind === 'erase')) {
    assert(saves.length < 10, 'the fixture is not nearly full');
    const before = pico.saves;
    pico.play(`${MOVE_AND_SAVE} back`);
    saves.push({ before, moves: first + saves.length, operations: pico.rom.operations.splice(0) });
  }
  return saves;
}

/** Ways for an operation to be cut short: which bits of each byte it reached. */
function cuts({ kind, bytes }, random) {
  const touched = [...bytes.keys()].filter((index) => kind === 'erase' || bytes[index] !== 0xff);
  const middle = touched[touched.length >> 1];
  return {
    'before it': () => 0,
    'after the first half': (index) => (index < middle ? 0xff : 0),
    'after the second half': (index) => (index < middle ? 0 : 0xff),
    'with scattered bits done': () => random(256),
  };
}

for (const board of BOARDS) {
  test(`${board}: the record and the unfinished game survive a reboot`, () => {
    const noRecords = new Pico(board).start().play('left select').panel.picture();
    const pico = new Pico(board)
      .start()
      .play(`${classic(3)} ${makeMoves(solution(3))} wait:1000 back`);
    const records = pico.play('left select').panel.picture();
    assert(records.differences(noRecords) > 0);
    const again = reboot(pico).play('left select');
    assert.equal(again.panel.picture().differences(records), 0);

    // No pause this time: a few idle seconds save it.
    again.play(
      `back right ${open('classic')} right select ${makeMoves(solution(4).slice(0, 3))} wait:3500`,
    );
    const log = reboot(again).play('select').takeLog();
    lineIn(
      log,
      /^Resumed { position: Position { low: 0, high: 3, disks: 4, pegs: Three }, moves: 3 }/,
    );
  });

  test(`${board}: a cut at any flash operation leaves the old game or the new`, (t) => {
    const random = seeded(1);
    const saves = savesUpToAnErase(board);
    assert(saves.length > 1, 'one save erases and one does not');
    let count = 0;
    for (const { before, moves, operations } of [saves[0], saves.at(-1)]) {
      for (const [index, operation] of operations.entries()) {
        // Both images have the same storage code, and the LCD takes ten times as long to emulate.
        const ways = Object.entries(cuts(operation, random)).slice(0, board === 'lcd' ? 2 : 4);
        for (const [when, reached] of ways) {
          const region = before.slice();
          operations.slice(0, index).forEach((done) => apply(region, done));
          apply(region, operation, reached);

          const where = `${operation.kind} ${index + 1} of ${operations.length}, cut ${when}`;
          const pico = new Pico(board, { saves: region }).start();
          const resumed = resume(pico);
          assert(resumed === moves || resumed === moves + 1, where);
          count++;
          if (board === 'lcd') continue;
          for (const more of [1, 2]) {
            pico.play(`${MOVE_AND_SAVE} wait:200 back`);
            assert.equal(resume(reboot(pico)), resumed + more, `saving after ${where}`);
          }
        }
      }
      const finished = before.slice();
      operations.forEach((done) => apply(finished, done));
      assert.equal(resume(new Pico(board, { saves: finished }).start()), moves + 1);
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
    test(`${board}: flash with ${name} starts a fresh game, which then saves`, () => {
      const pico = new Pico(board, { saves })
        .start()
        .play(`${classic(3)} ${MOVE_AND_SAVE} wait:200`);
      lineIn(pico.takeLog(), /^Started.*disks: 3,/);
      assert.equal(resume(reboot(pico)), 1);
    });
  }
}
