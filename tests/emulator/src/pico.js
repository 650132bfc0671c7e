// A whole board running a UF2 file: chip, panel, buttons and a probe that reads the log.

import { execFileSync } from 'node:child_process';

import { BootRom } from './boot-rom.js';
import { Chip } from './chip.js';
import { Elf, RAM_START, readUf2 } from './images.js';
import { built } from './paths.js';
import { Ssd1306 } from './ssd1306.js';
import { St7789 } from './st7789.js';

/** @typedef {'oled' | 'lcd'} Board */
/** @type {Board[]} */
export const BOARDS = ['oled', 'lcd'];

/** Named as in the simulator's scripts. The last three are on the LCD board only. */
const PINS = {
  left: 16,
  right: 20,
  up: 2,
  down: 18,
  select: 15,
  back: 17,
  stick: 3,
  hint: 19,
  undo: 21,
};
/** @typedef {keyof typeof PINS} Button */

/** The time from one scripted press to the next, and how much of it the contact is closed. */
export const PRESS_MS = 100;
const CLOSED_MS = 40;
const SYSTICK_CONTROL = 0xe000_e010;

export class Pico {
  /** @type {number[]} */
  #log = [];
  #loggedAt = 0;
  /** @type {{ logged: number, changed: number }[]} */
  #passes = [];

  /**
   * Applies power; nothing runs until `run`.
   * @param {Board} board
   * @param {{ saves?: Uint8Array, noise?: number }} [options] the save region, blank by default,
   * and a seed for the ring oscillator
   */
  constructor(board, { saves, noise } = {}) {
    const path = built('firmware', `hanoi-pico-${board}`);
    this.board = board;
    this.elf = new Elf(`${path}.elf`);
    this.chip = new Chip(noise);
    const { mcu } = this.chip;
    mcu.sram.fill(0xcc);
    mcu.flash.set(readUf2(`${path}.uf2`));
    this.rom = new BootRom(this.chip);
    if (saves) this.rom.saves.set(saves);
    this.panel = board === 'oled' ? new Ssd1306(this.chip) : new St7789(this.chip);

    // An open contact reads high only if the firmware pulls it up.
    for (const pin of Object.values(PINS).map((number) => mcu.gpio[number])) {
      pin.addListener(() => pin.setInputValue(pin.pullupEnabled));
    }
    this.#watchWrites();
  }

  /**
   * Copies out the RTT ring buffer each time that the firmware moves its write offset, and notes
   * the end of each pass of its loop, when it stops SysTick to sleep.
   */
  #watchWrites() {
    const { mcu } = this.chip;
    const channel = this.elf.symbol(/^_SEGGER_RTT$/).address + 24;
    const write = mcu.writeUint32.bind(mcu);
    let read = 0;
    mcu.writeUint32 = (address, value) => {
      write(address, value);
      if (address === SYSTICK_CONTROL && !(value & 1)) {
        this.#passes.push({ logged: this.#loggedAt, changed: this.panel.changedAt });
      }
      if (address !== channel + 12) return;
      this.#loggedAt = this.chip.now;
      const [buffer, size] = [mcu.readUint32(channel + 4), mcu.readUint32(channel + 8)];
      for (; read !== value; read = (read + 1) % size) this.#log.push(mcu.readUint8(buffer + read));
    };
  }

  /** The messages logged since the last call, without their levels. */
  takeLog() {
    const input = Buffer.from(this.#log.splice(0, this.#log.lastIndexOf(0) + 1));
    const text = execFileSync(built('debug', 'decode-log'), [this.elf.path], {
      input,
      encoding: 'utf8',
    });
    return text
      .split('\n')
      .slice(0, -1)
      .map((line) => line.replace(/^[A-Z]+ +/, ''));
  }

  /** Bytes of statics, and of stack at its deepest so far. */
  get ram() {
    const address = (/** @type {RegExp} */ name) => this.elf.symbol(name).address;
    return {
      statics: address(/^__sheap$/) - RAM_START,
      stack: address(/^_stack_start$/) - this.chip.lowestStack,
    };
  }

  /** A copy of the save region, to give to the next boot. */
  get saves() {
    return this.rom.saves.slice();
  }

  /** @param {number} ms */
  run(ms) {
    this.chip.run(ms);
    return this;
  }

  /** Runs until the first picture is up. */
  start() {
    this.run(100);
    while (!this.panel.lit || this.chip.now < this.panel.changedAt + 20) {
      if (this.chip.now > 2000) this.chip.fail('the panel did not light');
      this.run(20);
    }
    return this;
  }

  /**
   * Schedules a contact to close at the first time, open at the second, and so on.
   * @param {Button} button
   * @param {number[]} times in milliseconds from now
   */
  touch(button, times) {
    if (!(button in PINS)) throw new Error(`no button is called ${button}`);
    const pin = this.chip.mcu.gpio[PINS[button]];
    let closed = false;
    const toggle = () => {
      closed = !closed;
      pin.setInputValue(!closed && pin.pullupEnabled);
    };
    times.forEach((ms) => this.chip.after(ms, toggle));
    return this;
  }

  /**
   * Presses a button and returns the milliseconds from contact to the last changed pixel of the
   * first frame that knows of the press; `undefined` if that frame changes nothing.
   * @param {Button} button
   */
  timePress(button) {
    const contact = this.chip.now;
    this.touch(button, [0, CLOSED_MS]).run(PRESS_MS);
    const answer = () => this.#passes.find(({ logged }) => logged > contact);
    for (let waited = 0; !answer() && waited < 10; waited++) this.run(PRESS_MS);
    const { changed } = answer() ?? this.chip.fail('the press had no answer');
    return changed > contact ? changed - contact : undefined;
  }

  /** When each frame that changed a pixel was complete. @param {number} since */
  framesSince(since) {
    return [...new Set(this.#passes.map(({ changed }) => changed))].filter((time) => time > since);
  }

  /** Plays button names and `wait:MS`, as the simulator reads them. @param {string} script */
  play(script) {
    for (const word of script.split(/\s+/).filter(Boolean)) {
      if (word.startsWith('wait:')) this.run(Number(word.slice(5)));
      else this.touch(/** @type {Button} */ (word), [0, CLOSED_MS]).run(PRESS_MS);
    }
    return this;
  }
}
