// An RP2040: rp2040js with the parts that it lacks, and a loop that keeps account of time.

import { BasePeripheral, Simulator } from 'rp2040js';

export const NANOS_PER_MS = 1e6;
const NANOS_PER_CYCLE = 8;
/** Pushing and popping an exception frame, which rp2040js does in no time. */
const EXCEPTION_CYCLES = 30;

/** The ring oscillator, with a seeded stream of noise so that runs repeat. */
class RingOscillator extends BasePeripheral {
  noise = 1;

  /** @param {number} offset */
  readUint32(offset) {
    if (offset !== 0x1c) return offset === 0x18 ? 0x8000_1000 : 0;
    this.noise = (Math.imul(this.noise, 1664525) + 1013904223) | 0;
    return this.noise >>> 31;
  }
}

/** Registers that read as zero. */
class Idle extends BasePeripheral {
  readUint32() {
    return 0;
  }
}

export class Chip {
  /** @param {number} noise seeds the ring oscillator */
  constructor(noise = 1) {
    const { clock, rp2040 } = new Simulator();
    this.mcu = rp2040;
    this.clock = clock;
    this.asleepMs = 0;
    this.lowestStack = 0xffff_ffff;

    const { core, peripherals, ppb } = rp2040;
    peripherals[0x40060] = Object.assign(new RingOscillator(rp2040, 'ROSC'), { noise });
    peripherals[0x14000] = new Idle(rp2040, 'XIP_CTRL');
    rp2040.onBreak = () => this.fail('the firmware panicked');
    rp2040.logger = {
      debug() {},
      // rp2040js only logs SEV, and only logs what would be a HardFault.
      info: (_, message) => {
        if (message === 'SEV') core.eventRegistered = true;
      },
      warn: (part, message) => {
        if (part === 'RP2040' || part === 'CortexM0Core') this.fail(message);
      },
      error: (_, message) => this.fail(message),
    };

    const enter = core.exceptionEntry.bind(core);
    core.exceptionEntry = (number) => {
      enter(number);
      core.cycles += EXCEPTION_CYCLES;
    };
    // A cleared SysTick reloads on its next clock; in rp2040js it would count a whole lap.
    const write = ppb.writeUint32.bind(ppb);
    ppb.writeUint32 = (offset, value) =>
      offset === 0x18 ? ppb.systickTimer.set(ppb.systickReload) : write(offset, value);
  }

  /** Milliseconds since power came on. */
  get now() {
    return this.clock.nanos / NANOS_PER_MS;
  }

  /**
   * @param {string} why
   * @returns {never}
   */
  fail(why) {
    throw new Error(`${why} at 0x${this.mcu.core.PC.toString(16)}, ${this.now} ms after boot`);
  }

  /**
   * @param {number} ms from now
   * @param {() => void} action
   */
  after(ms, action) {
    this.clock.createAlarm(action).schedule(ms * NANOS_PER_MS);
  }

  /** Starts at a vector table, as the processor does at reset. @param {number} address */
  reset(address) {
    this.mcu.core.VTOR = address;
    this.mcu.core.reset();
  }

  /** @param {number} ms */
  run(ms) {
    const { clock } = this;
    const { core } = this.mcu;
    const { registers } = core;
    let running = true;
    this.after(ms, () => (running = false));
    while (running) {
      if (!core.waiting) {
        const before = core.cycles;
        core.executeInstruction();
        if (registers[13] < this.lowestStack) this.lowestStack = registers[13];
        clock.tick((core.cycles - before) * NANOS_PER_CYCLE);
      } else if (core.interruptsUpdated && core.checkForInterrupts()) {
        core.waiting = false;
      } else {
        this.asleepMs += clock.nanosToNextAlarm / NANOS_PER_MS;
        clock.tick(clock.nanosToNextAlarm);
      }
    }
  }
}
