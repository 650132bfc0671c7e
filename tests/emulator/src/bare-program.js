// One of the programs in crates/footprint, on a chip with nothing attached.

import { Chip } from './chip.js';
import { Elf, FLASH_START } from './images.js';
import { built } from './paths.js';

const MOST_INSTRUCTIONS = 10_000_000;

export class BareProgram {
  chip = new Chip();

  /** Runs the program up to its first exchange. @param {string} name */
  constructor(name) {
    this.elf = new Elf(built('thumbv6m-none-eabi', 'firmware', name));
    /** @type {number} */
    this.port = this.elf.symbol(/4port4PORT/).address;
    for (const { address, bytes } of this.elf.segments)
      this.chip.mcu.flash.set(bytes, address - FLASH_START);
    this.chip.reset(this.elf.symbol(/^__vector_table$/).address);
    this.answer(0);
  }

  /**
   * Answers the exchange that the program is waiting in and runs it to the next.
   * @param {number} answer
   */
  answer(answer) {
    const { mcu } = this.chip;
    const start = mcu.core.cycles;
    let waiting = false;
    mcu.onBreak = () => (waiting = true);
    mcu.writeUint32(this.port, answer);
    for (let count = 0; !waiting; count++) {
      if (count > MOST_INSTRUCTIONS) this.chip.fail('the program hangs');
      mcu.step();
    }
    return { word: mcu.readUint32(this.port), cycles: mcu.core.cycles - start };
  }
}
