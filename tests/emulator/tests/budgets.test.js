import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { built } from '../src/paths.js';
import { Board, wordsOf } from '../src/board.js';
import { MAIN_IMAGES } from '../src/images.js';
import { budget } from './budget.js';
import { DEEPEST_SEARCH, knownFourPegDistances } from './four-pegs.js';
import {
  HINT,
  classic,
  fourPegPosition,
  lineIn,
  makeMoves,
  moveAndSave,
  movesIn,
  open,
  pressesIn,
  resume,
  solution,
  times,
  wornSaves,
} from './scripts.js';

const KIB = 1024;
const LIMITS = {
  'pico-oled': { flash: 192 * KIB, screenMs: 50 },
  'pico-lcd': { flash: 224 * KIB, screenMs: 100 },
};

const FOUR_PEGS_15 = `${open('fourPegs')} select ${times(12, 'right')} select`;
const FOUR_PEG_DEAL_15 = `${open('fourPegs')} right select ${times(12, 'right')} select`;
/** Hint, move, undo, watch at top speed, and pause. */
const USE_EVERYTHING = `${HINT} ${HINT} back right right select
  back right right right select ${times(4, 'up')} wait:200 back back wait:100`;
/** Turns to a book's last page and goes on. */
const READ = `${times(8, 'right')} select`;
const book = (row) => `${open('learn')} ${times(row, 'right')} select`;

/** Each mode, and a line that the log must have if the script really got there. */
const TOUR = {
  classic: [`${classic(3)} ${makeMoves(solution(3))} wait:2000 left select wait:100 select`, /^Won/],
  random: [
    `${open('random')} ${times(12, 'right')} select ${USE_EVERYTHING} left left select`,
    /^Started.*disks: 15,/,
  ],
  daily: [
    `${open('daily')} right select select select ${HINT} right select ${HINT}`,
    /^Moved.*moves: 1,/,
  ],
  rules: [`${book(0)} ${READ} ${makeMoves(solution(3).slice(0, 3))}`, /^Moved.*moves: 3,/],
  'proof and alternating': [`${book(1)} ${READ} right select ${READ} select left right`, /^Started/],
  'largest disk': [`${book(3)} ${READ} select select left select select`, /^Started/],
  'other lessons': [`${book(4)} ${times(3, `${READ} right select`)} ${READ}`, /^press Select/],
  calculator: [
    `${open('calculator')} ${times(61, 'right')} select right select left`,
    /^press Left/,
  ],
  'records and settings': [`${open('records')} ${times(5, 'right')} back right select`, /^press/],
  'four pegs': [`${FOUR_PEG_DEAL_15} ${USE_EVERYTHING}`, /^Started.*disks: 15, pegs: Four/],
  'four-peg solver': [`${fourPegPosition('DDDDDDDDDDDDDCA')} ${times(4, HINT)} wait:2000`, /^Won/],
};

/** The slowest press of a script, from contact to pixels, and which it was. */
function slowestPress(board, script) {
  let slowest = { ms: 0 };
  for (const [index, word] of wordsOf(script).entries()) {
    const [ms] = word.startsWith('wait:') ? (board.play(word), [0]) : board.timePress(word);
    if (ms > slowest.ms) slowest = { ms, press: `${word}, word ${index + 1}` };
  }
  return slowest;
}

const greatest = (items, key) => items.reduce((most, item) => (item[key] > most[key] ? item : most));

for (const image of MAIN_IMAGES) {
  const limits = LIMITS[image];
  const game = (script) => new Board(image).start().play(script);

  describe(image, () => {
    test('flash', (t) => {
      const { elf } = new Board(image);
      assert.deepEqual(
        elf.symbols.filter(({ name }) => /__rust_alloc|malloc/.test(name)),
        [],
      );
      const tables = elf.symbol(/four_pegs.*REMAINDERS/).size + elf.symbol(/four_pegs.*GATES/).size;
      budget(t, 'four-peg tables', tables, { atMost: 1024 * KIB, unit: 'bytes' });
      const rest = elf.flash.length - tables;
      budget(t, 'flash without them', rest, { atMost: limits.flash, unit: 'bytes' });
    });

    test('a tour of every mode', async (t) => {
      const visits = [];
      const visit = (name, board, script) => {
        visits.push({ name, ...slowestPress(board, script), ...board.ram });
        const file = `${image}-tour-${name.replaceAll(' ', '-')}.png`;
        board.panel.picture().write(built('firmware', 'frames', file));
        return board;
      };
      for (const [mode, [script, proof]] of Object.entries(TOUR)) {
        const board = visit(mode, new Board(image).start(), script);
        assert(
          board.takeLog().some((line) => proof.test(line)),
          `the tour of ${mode}`,
        );
        // Loading and continuing a game go as deep as anything.
        if (mode === 'four pegs') visit('four pegs continued', board.reboot(), `select ${HINT}`);
      }
      const worn = new Board(image, { saves: wornSaves() }).start();
      const made = resume(worn);
      for (let more = 0; more < 6; more++) worn.play(moveAndSave(made + more));
      assert(worn.flash.operations.some(({ kind }) => kind === 'erase'));
      visit('replacing a game', worn, 'back left select right select select');

      const threePegs = visits.filter(({ name }) => !name.startsWith('four'));
      const { statics, stack } = greatest(threePegs, 'stack');
      await t.test('RAM', (t) => {
        const what = `${statics} static and ${stack} of stack`;
        budget(t, what, statics + stack, { atMost: 32 * KIB, unit: 'bytes' });
        const more = greatest(visits, 'stack').stack - stack;
        budget(t, 'more in a four-peg search', more, { atMost: 64 * KIB, unit: 'bytes' });
      });
      await t.test('changes of screen', (t) => {
        const { name, press, ms } = greatest(visits, 'ms');
        budget(t, `slowest press (${name}: ${press})`, ms, { atMost: limits.screenMs, unit: 'ms' });
      });
    });

    test('a press in play', (t) => {
      // Lifts, drops and returns; then the cursor with and without a disk, wrapping both ways.
      const pegs = `${makeMoves(solution(3).slice(0, 5))} left left`;
      const round = 'left right right right right left';
      const cursor = `${round} select ${round} select ${round}`;
      const games = [
        [classic(3), pegs],
        [classic(15), pegs],
        [FOUR_PEGS_15, cursor],
      ];
      const all = games.map(([start, script]) => slowestPress(game(start), script));
      const { ms, press } = greatest(all, 'ms');
      budget(t, `slowest (${press}), from contact to pixels`, ms, { atMost: 20, unit: 'ms' });
    });

    test('animation', (t) => {
      // The fourth move of three disks carries the largest disk that is ever drawn the furthest.
      const flights = [
        [`${classic(3)} ${makeMoves(solution(3).slice(0, 3))} left`, 'right'],
        [`${FOUR_PEGS_15} ${HINT} back right`, 'select'],
      ];
      const rates = flights.map(([start, press]) => {
        const board = game(`${start} wait:200`);
        const since = board.chip.now;
        const frames = board.play(`${press} wait:400`).framesSince(since);
        assert(frames.length > 2);
        return (1000 * (frames.length - 1)) / (frames.at(-1) - frames[0]);
      });
      budget(t, 'slowest flight', Math.min(...rates), { atLeast: 30, unit: 'frames a second' });
    });

    test('sleep', (t) => {
      const board = game(`${FOUR_PEGS_15} select right select wait:200`);
      lineIn(board.takeLog(), /^Moved/);
      const before = board.chip.asleepMs;
      const asleep = board.run(60_000).chip.asleepMs - before;
      budget(t, 'asleep in a minute with the clock running', asleep / 600, {
        atLeast: 99,
        unit: '%',
      });
    });

    test('a four-peg hint, under the cursor controls', (t) => {
      const board = game(`${open('settings')} right back right ${FOUR_PEG_DEAL_15} wait:1500`);
      const waits = [1, 2, 3].map(() => {
        const [contact, sent] = [board.chip.now, board.panel.bytesReceived];
        board.touch('up', [0, 40]);
        while (board.panel.bytesReceived === sent && board.chip.now < contact + 100) board.run(0.1);
        const ms = board.chip.now - contact;
        board.play('wait:100 up wait:1500');
        return ms;
      });
      assert.equal(movesIn(board.takeLog()).length, 3);
      budget(t, 'slowest, from contact until the panel starts to get it', Math.max(...waits), {
        atMost: 20,
        unit: 'ms',
      });
    });

    test('a four-peg drop', async (t) => {
      // Until a game has been won, tips stand where the counts do.
      const { saves } = game(`${classic(3)} ${makeMoves(solution(3))} wait:200`);
      const drops = [];
      for (const [letters, distance] of [DEEPEST_SEARCH, knownFourPegDistances().at(-1)]) {
        // The smallest disk starts one peg to the left, so that the drop makes this position.
        const from = ('ABCD'.indexOf(letters.at(-1)) + 3) % 4;
        const start = fourPegPosition(letters.slice(0, -1) + 'ABCD'[from]);
        const board = new Board(image, { saves }).start();
        board.play(`${start} ${times(from, 'right')} select right wait:300`).takeLog();
        const [moving, counted] = board.timePress('select');
        board.panel.picture().write(built('firmware', 'frames', `${image}-drop-${letters}.png`));
        lineIn(board.takeLog(), new RegExp(`^Moved.*distance: Exact\\(${distance}\\)`));
        assert(0 < moving && moving < counted, 'the move and then the count each changed pixels');
        drops.push({ moving, counted });

        // Three presses within the frame and the search that follow another drop.
        board.play('select left wait:300').takeLog();
        board.touch('select', [0, 40]).touch('left', [14, 20]).touch('right', [22, 28]);
        const log = board.touch('back', [30, 36]).run(400).takeLog();
        assert.deepEqual(pressesIn(log), ['select', 'left', 'right', 'back']);
        assert.equal(movesIn(log).length, 1);
      }
      for (const [key, what, atMost] of [
        ['moving', 'the disk has moved', 20],
        ['counted', 'the exact count is on screen', 60],
      ]) {
        await t.test(what, (t) =>
          budget(t, 'from contact', greatest(drops, key)[key], { atMost, unit: 'ms' }),
        );
      }
    });
  });
}
