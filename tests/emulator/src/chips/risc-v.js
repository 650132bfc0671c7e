// rp2350js's RISC-V processor, with the ESP32-C3's interrupts and cycle counter in place of its own.

// The package does not export this class by name.
const { CPU } = await import(new URL('riscv/cpu.js', import.meta.resolve('rp2350js')).href);

const [STATUS, VECTORS, CYCLE_COUNT] = [0x300, 0x305, 0x7e2];
const INTERRUPTS_ON = 1 << 3;
const IS_INTERRUPT = 0x8000_0000;

export class RiscV extends CPU {
  /** @type {() => number | undefined} The line whose interrupt is due, if any. */
  dueInterrupt = () => undefined;

  /** @param {object} memory */
  constructor(memory) {
    super(Object.assign(memory, { logger: { info() {} } }), 'core', 0);
    // The HAL never switches interrupts on: it counts on the ROM to have done so.
    this.csrs[STATUS] |= INTERRUPTS_ON;
  }

  wakingInterruptPending() {
    return this.dueInterrupt() !== undefined;
  }

  /** Takes an interrupt that is due and allowed. One that is only due still ends a sleep. */
  checkForInterrupts() {
    if (!this.interruptsUpdated) return false;
    this.interruptsUpdated = false;
    const line = this.dueInterrupt();
    if (line === undefined) return false;
    if (this.csrs[STATUS] & INTERRUPTS_ON) {
      this.trapEntry(IS_INTERRUPT + line);
      this.pc = (this.csrs[VECTORS] & ~3) + 4 * line;
    }
    return true;
  }

  /** @type {(register: number, written: number) => number} */
  getCSR(register, written) {
    return register === CYCLE_COUNT ? this.cycles >>> 0 : super.getCSR(register, written);
  }
}
