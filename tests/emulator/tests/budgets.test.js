import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { FLASH_START, readUf2 } from '../src/images.js';
import { built } from '../src/paths.js';
import { BOARDS, Pico } from '../src/pico.js';
import { budget } from './budget.js';
import {
  MOVE_AND_SAVE,
  classic,
  fourPegPosition,
  lineIn,
  makeMoves,
  open,
  solution,
  times,
  wornSaves,
} from './scripts.js';

const KIB = 1024;
const LIMITS = {
  oled: { flash: 192 * KIB, ram: 32 * KIB, screenMs: 50 },
  lcd: { flash: 224 * KIB, ram: 32 * KIB, screenMs: 100 },
};

const FOUR_PEGS_15 = `${open('fourPegs')} select ${times(12, 'right')} select`;
/** Hint, move, undo, pause, watch at top speed, and pause again. */
const USE_EVERYTHING = `up up down back right right select ${times(4, 'up')} wait:200 back back wait:100`;
/** Turns to a book's last page and goes on. */
const READ = `${times(8, 'right')} select`;

/** Each mode, and a line that the log must have if the script really got there. */
const TOUR = {
  classic: [
    `${classic(3)} ${makeMoves(solution(3))} wait:1000 back left select ${times(5, 'right')}`,
    /^Won/,
  ],
  random: [
    `${open('random')} ${times(12, 'right')} select ${USE_EVERYTHING} left left select`,
    /^Started.*disks: 15,/,
  ],
  daily: [`${open('daily')} right select select select ${USE_EVERYTHING}`, /^Started.*disks: 6,/],
  'four pegs': [`${FOUR_PEGS_15} ${USE_EVERYTHING}`, /^Started.*disks: 15, pegs: Four/],
  solver: [`${fourPegPosition('DDDDDDDDDDDDDCA')} up up up up wait:1400`, /^Won/],
  rules: [
    `${open('learn')} select ${READ} ${makeMoves(solution(3).slice(0, 3))}`,
    /^Moved.*moves: 3,/,
  ],
  'proof and alternating': [
    `${open('learn')} right select ${READ} right select ${READ} select select right select`,
    /^Started/,
  ],
  'largest disk': [
    `${open('learn')} left select ${READ} select select left select select`,
    /^Started/,
  ],
  calculator: [
    `${open('calculator')} ${times(61, 'right')} select right select left`,
    /^press Left/,
  ],
};

/** Plays a script and returns the slowest press, from contact to pixels. */
function slowestPress(pico, script) {
  const words = script.split(/\s+/).filter(Boolean);
  const time = (word) => (word.startsWith('wait:') ? void pico.play(word) : pico.timePress(word));
  return Math.max(...words.map((word) => time(word) ?? 0));
}

for (const board of BOARDS) {
  const limits = LIMITS[board];
  const game = (script) => new Pico(board).start().play(script);

  describe(board, () => {
    test('flash', (t) => {
      const { elf } = new Pico(board);
      const uf2 = readUf2(built('firmware', `hanoi-pico-${board}.uf2`));
      for (const { address, bytes } of elf.segments) {
        assert(
          uf2
            .subarray(address - FLASH_START)
            .subarray(0, bytes.length)
            .equals(bytes),
        );
      }
      assert.deepEqual(
        elf.symbols.filter(({ name }) => /__rust_alloc|malloc/.test(name)),
        [],
      );
      const table = elf.symbol(/four_pegs.*REMAINDERS/).size;
      assert.equal(table, 256 * KIB);
      budget(t, 'flash without the four-peg table', elf.flashSize - table, {
        atMost: limits.flash,
        unit: 'bytes',
      });
    });

    test('a tour of every mode', async (t) => {
      let [stack, slowest] = [0, 0];
      const visit = (pico, script) => {
        slowest = Math.max(slowest, slowestPress(pico, script));
        stack = Math.max(stack, pico.ram.stack);
        return pico;
      };
      for (const [mode, [script, proof]] of Object.entries(TOUR)) {
        const pico = visit(new Pico(board).start(), script);
        assert(
          pico.takeLog().some((line) => proof.test(line)),
          `the tour of ${mode}`,
        );
        pico.panel
          .picture()
          .write(built('firmware', 'frames', `${board}-tour-${mode.replaceAll(' ', '-')}.png`));
        // Loading and continuing a game go as deep as anything.
        if (mode === 'four pegs')
          visit(new Pico(board, { saves: pico.saves }).start(), 'select up');
      }
      const worn = visit(new Pico(board, { saves: wornSaves() }).start(), 'select');
      visit(worn.play(times(3, `${MOVE_AND_SAVE} back`)), 'back left select right select select');
      assert(worn.rom.operations.some(({ kind }) => kind === 'erase'));

      const { statics } = worn.ram;
      await t.test('RAM', (t) =>
        budget(t, `${statics} static and ${stack} of stack`, statics + stack, {
          atMost: limits.ram,
          unit: 'bytes',
        }),
      );
      await t.test('changes of screen', (t) =>
        budget(t, 'slowest press of the tour', slowest, { atMost: limits.screenMs, unit: 'ms' }),
      );
    });

    test('Left and Right in play', (t) => {
      // With an empty hand, with a disk, and straight after a drop; each wraps round both ways.
      const round = 'left right right right right left';
      const slowest = [classic(3), classic(15), FOUR_PEGS_15].flatMap((start) => {
        const pico = game(start);
        return ['', 'select', 'select'].map((before) => slowestPress(pico.play(before), round));
      });
      budget(t, 'slowest, from contact to pixels', Math.max(...slowest), {
        atMost: 20,
        unit: 'ms',
      });
    });

    test('animation', (t) => {
      // The fourth move of three disks carries the largest disk that is ever drawn the furthest.
      const rates = [`${classic(3)} ${times(6, 'up')}`, FOUR_PEGS_15].map((start) => {
        const pico = game(`${start} up`);
        const since = pico.chip.now;
        const frames = pico.play('up wait:400').framesSince(since);
        assert(frames.length > 2);
        return (1000 * (frames.length - 1)) / (frames.at(-1) - frames[0]);
      });
      budget(t, 'slowest flight', Math.min(...rates), { atLeast: 30, unit: 'frames a second' });
    });

    test('sleep', (t) => {
      const pico = game(`${FOUR_PEGS_15} select right select wait:200`);
      lineIn(pico.takeLog(), /^Moved/);
      const before = pico.chip.asleepMs;
      const asleep = pico.run(60_000).chip.asleepMs - before;
      budget(t, 'asleep in a minute with the clock running', asleep / 600, {
        atLeast: 99,
        unit: '%',
      });
    });

    test('a four-peg hint', (t) => {
      // Ten disks out of place, the table's most; then positions that only a bound covers.
      const positions = ['ABCABCABCA', 'DDDBACCCCCCCAAA', 'CBAAAAAAAAAAAAA', 'ABCDABCDABCDABC'];
      const slowest = [...positions.map(fourPegPosition), FOUR_PEGS_15].flatMap((start) => {
        const pico = game(start);
        lineIn(pico.takeLog(), /^Started.*disks: 1[05], pegs: Four/);
        return [1, 2, 3].map(() => {
          const [contact, sent] = [pico.chip.now, pico.panel.bytesReceived];
          pico.touch('up', [0, 40]);
          while (pico.panel.bytesReceived === sent && pico.chip.now < contact + 100) pico.run(0.1);
          const ms = pico.chip.now - contact;
          pico.play('wait:100 up wait:400');
          return ms;
        });
      });
      budget(t, 'slowest, from contact until the panel starts to get it', Math.max(...slowest), {
        atMost: 20,
        unit: 'ms',
      });
    });
  });
}
