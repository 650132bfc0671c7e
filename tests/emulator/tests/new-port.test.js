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
  // The chip's crates take over a minute to build, so share them with the micro:bit's image: give
  // the page's profile the name and debug info of ours, and its linker flag to the last crate only.
  const settings = ["inherits='release'", 'debug=true'].map((one) => `--config=profile.firmware.${one}`);
  const options = ['--quiet', '--profile=firmware', ...settings, '--target-dir', built()];
  const flags = JSON.parse(/^rustflags = (.*)/m.exec(page)[1]);
  const env = { ...process.env, RUSTFLAGS: process.env.RUSTFLAGS ?? '' };
  execFileSync('cargo', ['rustc', ...options, '--', ...flags], { cwd: project, env });
  return new Elf(built('thumbv7em-none-eabihf/firmware/my-port'));
}

test("the README's port builds, has the simulator's pixels, and saves", (t) => {
  const folder = fs.mkdtempSync(join(tmpdir(), 'hanoi-'));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  const elf = followTheReadme(folder);
  t.diagnostic(`${elf.flash.length} bytes of flash`);

  // It has no log to find its way by.
  const start = new Board('microbit-oled').start().play(classic(3)).history.join(' ');
  const board = new Board('microbit-oled', { elf }).run(300);
  compareWithSimulator(board, '1', {
    'new-port-start': `${start} wait:100`,
    'new-port-paused': `${makeMoves(solution(3).slice(0, 2))} wait:300 ${PAUSE}`,
  });
  assert.equal(resume(new Board('microbit-oled', { saves: board.saves }).start()), 2);
});

test("the Pico's example plays and saves", () => {
  const elf = new Elf(built('thumbv6m-none-eabi/firmware/examples/own_pins'));
  const board = new Board('pico-oled', { elf }).start().play(`${classic(3)} left select ${PAUSE}`);
  assert.deepEqual(movesIn(board.takeLog()), [[1, 0, 1]]);
  assert.equal(resume(board.reboot()), 1);
});
