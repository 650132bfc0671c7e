// rp2350js's processor, with its faults mended. It runs a Cortex-M4's code too.

import { conditionPassed } from 'rp2350js';

import { MENDED } from './thumb.js';

const [SYSTICK, SYSTICK_CURRENT, PRIORITIES, RESET_CONTROL] = [0xe010, 0xe018, 0xe400, 0xed0c];
const EXCEPTION_CYCLES = 12;
const FIRST_WIDE = 0xe800;

/** The package looks for SysTick and the interrupts' priorities too high. @param {number} offset */
function misplaced(offset) {
  if (offset >= SYSTICK && offset < SYSTICK + 0x10) return offset + 0x10;
  return offset >= PRIORITIES && offset < PRIORITIES + 0x40 ? offset + 0x100 : offset;
}

export class CortexM33 {
  exclusive = false;
  /** @type {(why: string) => void} */
  onFault = () => {};
  onResetRequest = () => {};
  onExclusiveStore = () => {};
  /** @type {number | undefined} The IT state of the code that a handler has just returned to. */
  #resumedBlock;

  /** @param {any} bus the package's RP2350, or anything with its memory and `core`, `ppb`, `clkSys` */
  constructor(bus) {
    this.bus = bus;
    this.core = bus.core[0];
    /** @type {import('rp2350js').M33Registers} */
    this.regs = this.core.regs;
    this.registers = this.regs.r;

    const { core } = this;
    const fault = () => this.onFault('the firmware faulted');
    Object.assign(core, { deliverFault: fault, onBreak: fault });
    core.fireSEV = () => (core.eventRegistered = true);
    bus.logger = { debug() {}, info() {}, warn() {}, error: fault };
    this.#mendSystemRegisters();
    this.#mendInterrupts();
  }

  step() {
    const { bus, core, regs, registers } = this;
    if (core.interruptsUpdated && core.checkForInterrupts()) return EXCEPTION_CYCLES;
    const first = bus.readUint16(registers[15]);
    if (MENDED[first].length > 0 && this.#runMended(first)) return 1;
    const cycles = core.executeInstruction();
    // A return that ends an IT block would otherwise advance the interrupted code's block.
    if (this.#resumedBlock !== undefined) {
      regs.itState = this.#resumedBlock;
      this.#resumedBlock = undefined;
    }
    return cycles;
  }

  /** @param {number} first */
  #runMended(first) {
    const { regs, registers } = this;
    const block = regs.itState;
    if (block !== 0 && !conditionPassed(regs, block >> 4)) return false;
    const second = this.bus.readUint16(registers[15] + 2);
    if (!MENDED[first].some((instruction) => instruction(this, first, second))) return false;
    registers[15] += first >= FIRST_WIDE ? 4 : 2;
    if (block !== 0) regs.itState = block & 7 ? (block & 0xe0) | ((block << 1) & 0x1f) : 0;
    return true;
  }

  #mendSystemRegisters() {
    const { ppb, clkSys } = this.bus;
    const [state] = ppb.coreState;
    state.systickTimer.frequency = clkSys;
    const [read, write] = [ppb.readUint32ViaCore.bind(ppb), ppb.writeUint32ViaCore.bind(ppb)];
    ppb.readUint32ViaCore = (/** @type {number} */ offset) => read(misplaced(offset), 0);
    ppb.writeUint32ViaCore = (/** @type {number} */ offset, /** @type {number} */ value) => {
      if (offset === RESET_CONTROL && value & 4) this.onResetRequest();
      // A cleared SysTick reloads on its next clock; in the package it would count a whole lap.
      else if (offset === SYSTICK_CURRENT) state.systickTimer.set(state.systickReload);
      else write(misplaced(offset), value, 0);
    };
  }

  /** An interrupt is a level: if it is still raised when its handler returns, it is taken again. */
  #mendInterrupts() {
    const { core } = this;
    const raised = new Set();
    const [set, leave] = [core.setInterrupt.bind(core), core.exceptionReturn.bind(core)];
    core.setInterrupt = (/** @type {number} */ line, /** @type {boolean} */ high) => {
      if (high) raised.add(line);
      else raised.delete(line);
      set(line, high);
    };
    core.exceptionReturn = (/** @type {number} */ code) => {
      leave(code);
      this.exclusive = false;
      this.#resumedBlock = this.regs.itState;
      raised.forEach((line) => set(line, true));
    };
  }
}
