// A whole board running an image: chip, panel, buttons and a probe that reads the log.

import { execFileSync } from 'node:child_process';

import { RAM_START } from './chips/chip.js';
import { Elf } from './files.js';
import { IMAGES } from './images.js';
import { built } from './paths.js';

/** The time from one scripted press to the next, unless it is a long one. */
export const PRESS_MS = 100;
const OPEN_MS = 60;

/** @param {string} script */
export const wordsOf = (script) => script.split(/\s+/).filter(Boolean);

/** How long a scripted press takes. @param {import('./images.js').Press} press */
export const durationOf = (press) => press.closedMs + OPEN_MS;

export class Board {
  /** @type {number[]} */
  #log = [];
  #loggedAt = 0;
  /** @type {{ logged: number, changed: number }[]} One for each pass of the firmware's loop. */
  #passes = [];
  /** @type {Map<number, (closed: boolean) => void>} */
  #contacts = new Map();

  /**
   * Applies power; nothing runs until `run`.
   * @param {string} name of one of the `IMAGES`
   * @param {{ saves?: Uint8Array, noise?: number, elf?: Elf }} [options] the save region, blank by
   * default; a seed for the chip's randomness; another program to run on that image's hardware
   */
  constructor(name, { saves, noise, elf } = {}) {
    const path = built('firmware', `hanoi-${name}`);
    this.name = name;
    this.image = IMAGES[name];
    this.elf = elf ?? new Elf(`${path}.elf`);
    this.chip = new this.image.Chip(noise);
    this.chip.boot(elf?.flash ?? this.image.read(path));
    this.flash = this.chip.saves;
    if (saves) this.flash.bytes.set(saves);
    this.panel = this.image.attachPanel(this.chip);

    const pins = new Set(Object.values(this.image.presses).flatMap((press) => press.pins));
    pins.forEach((pin) => this.#contacts.set(pin, this.chip.addContact(pin)));
    this.chip.onFeed = () =>
      this.#passes.push({ logged: this.#loggedAt, changed: this.panel.changedAt });
    if (this.elf.symbols.some(({ name }) => name === '_SEGGER_RTT')) this.#watchLog();
  }

  /** The description of the RTT ring buffer: name, buffer, size, write, read, flags. */
  get logChannel() {
    return this.elf.symbol(/^_SEGGER_RTT$/).address + 24;
  }

  /** Copies out the ring buffer each time that the firmware moves its write offset. */
  #watchLog() {
    const { memory } = this.chip;
    const channel = this.logChannel;
    const write = memory.writeUint32.bind(memory);
    let read = 0;
    memory.writeUint32 = (address, value) => {
      write(address, value);
      if (address !== channel + 12) return;
      this.#loggedAt = this.chip.now;
      const [buffer, size] = [memory.readUint32(channel + 4), memory.readUint32(channel + 8)];
      // Before start-up has filled in the description, this is some other use of the memory.
      if (value >= size) return;
      for (; read !== value; read = (read + 1) % size) {
        this.#log.push(memory.readUint8(buffer + read));
      }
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
    return this.flash.bytes.slice();
  }

  /** The same board after its power has been off, up to its first picture. */
  reboot() {
    return new Board(this.name, { saves: this.saves }).start();
  }

  /** @param {number} ms */
  run(ms) {
    this.chip.run(ms);
    return this;
  }

  /** Runs until the first picture is up. */
  start() {
    while (!this.panel.lit || this.#passes.length === 0) {
      if (this.chip.now > 2000) this.chip.fail('the panel did not light');
      this.run(20);
    }
    return this;
  }

  /**
   * Schedules a button to close at the first time, open at the second, and so on.
   * @param {string} button
   * @param {number[]} times in milliseconds from now
   */
  touch(button, times) {
    const contacts = this.#press(button).pins.map((pin) => this.#contacts.get(pin));
    let closed = false;
    const toggle = () => {
      closed = !closed;
      contacts.forEach((setClosed) => setClosed?.(closed));
    };
    times.forEach((ms) => this.chip.after(ms, toggle));
    return this;
  }

  /**
   * Presses a button. For each frame that follows a new line in the log, gives the milliseconds from
   * contact to its last changed pixel. The first is the frame that answers the press; a second
   * comes with the count of a four-peg search.
   * @param {string} button
   */
  timePress(button) {
    const [contact, first] = [this.chip.now, this.#passes.length];
    this.play(button);
    const answers = () =>
      this.#passes
        .slice(first)
        .filter(({ logged }, i, all) => logged > contact && logged !== all[i - 1]?.logged);
    for (let waited = 0; answers().length === 0; waited++) {
      if (waited === 10) this.chip.fail('the press had no answer');
      this.run(PRESS_MS);
    }
    return answers().map(({ changed }) => Math.max(changed - contact, 0));
  }

  /** When each frame that changed a pixel was complete. @param {number} since */
  framesSince(since) {
    return [...new Set(this.#passes.map(({ changed }) => changed))].filter((time) => time > since);
  }

  /** Plays button names and `wait:MS`, as the simulator reads them. @param {string} script */
  play(script) {
    for (const word of wordsOf(script)) {
      if (word.startsWith('wait:')) {
        this.run(Number(word.slice(5)));
      } else {
        const press = this.#press(word);
        this.touch(word, [0, press.closedMs]).run(durationOf(press));
      }
    }
    return this;
  }

  /** @param {string} button */
  #press(button) {
    return this.image.presses[button] ?? this.chip.fail(`no button is called ${button}`);
  }
}
