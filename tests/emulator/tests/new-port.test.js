// Programs that a maker would start from.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

import { Board } from '../src/board.js';
import { Elf } from '../src/files.js';
import { CHECKOUT, built } from '../src/paths.js';
import { compareWithSimulator } from './beside.js';
import { PAUSE, classic, makeMoves, movesIn, resume, solution } from './scripts.js';

/** A step that names a file, and the block that follows it. */
const STEP = /^\*\*\d\. [^\n]*\*\*, in `([^`]+)`.*?^```[^\n]*\n(.*?)^```/gms;

/** Builds the port that `hanoi-port`'s README walks through, from the text of that page. */
function followTheReadme(folder) {
  const project = join(folder, 'my-port');
  fs.symlinkSync(CHECKOUT, join(folder, 'hanoi'), 'junction');
  const page = fs.readFileSync(join(CHECKOUT, 'crates/port/README.md'), 'utf8');
  for (const [, name, text] of page.matchAll(STEP)) {
    fs.mkdirSync(dirname(join(project, name)), { recursive: true });
    fs.writeFileSync(join(project, name), text);
  }
  // So that a new release of a dependency cannot change the outcome.
  fs.copyFileSync(join(CHECKOUT, 'Cargo.lock'), join(project, 'Cargo.lock'));
  const target = built('new-port');
  execFileSync('cargo', ['build', '--quiet', '--release', '--target-dir', target], { cwd: project });
  return new Elf(join(target, 'thumbv7em-none-eabihf/release/my-port'));
}

test("the README's port builds, has the simulator's pixels, and saves", (t) => {
  const folder = fs.mkdtempSync(join(tmpdir(), 'hanoi-'));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  const elf = followTheReadme(folder);
  t.diagnostic(`${elf.flash.length} bytes of flash`);

  const board = new Board('microbit-oled', { elf }).run(300);
  compareWithSimulator(board, '1', {
    'new-port-start': `${classic(3)} wait:100`,
    'new-port-paused': `${makeMoves(solution(3).slice(0, 2))} wait:300 ${PAUSE}`,
  });
  assert.equal(resume(new Board('microbit-oled', { saves: board.saves }).start()), 2);
});

// It uses only what the first release of `hanoi-pico` had, and has an interrupt handler of its own.
test("the Pico's example links, plays with the cursor controls, and saves", () => {
  const elf = new Elf(built('thumbv6m-none-eabi/firmware/examples/own_pins'));
  const board = new Board('pico-oled', { elf }).run(300);
  board.play(`${classic(3)} select right select ${PAUSE}`);
  assert.deepEqual(movesIn(board.takeLog()), [[1, 0, 1]]);
  assert.equal(resume(board.reboot()), 1);
});

test("the micro:bit's port is at most 150 lines", () => {
  const folder = join(CHECKOUT, 'crates/microbit/src');
  const files = fs.readdirSync(folder).map((name) => fs.readFileSync(join(folder, name), 'utf8'));
  assert(files.join('').match(/\n/g).length <= 150);
});
