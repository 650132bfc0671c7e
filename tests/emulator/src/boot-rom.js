// What the firmware needs of the boot ROM, which is Raspberry Pi's and is not shipped here.

import assert from 'node:assert/strict';

import { NANOS_PER_MS } from './chip.js';
import { FLASH_SIZE, RAM_START } from './images.js';

export const SAVE_SIZE = 16 * 1024;
export const SAVE_START = FLASH_SIZE - SAVE_SIZE;
export const SECTOR = 4096;
const PAGE = 256;
/** Typical times for the Pico's W25Q16JV flash chip. */
const ERASE_MS = 45;
const PROGRAM_MS = 0.4;
const STUBS = 0x100;
const BOOT2 = 0x2004_1f00;

/** @typedef {{ kind: 'erase' | 'program', offset: number, bytes: Uint8Array }} FlashOperation */

/**
 * Applies an operation to a copy of the save region. An erase only sets bits and programming only
 * clears them; `reached` gives the bits of each byte that it got to before the power went.
 * @param {Uint8Array} region
 * @param {FlashOperation} operation
 * @param {(index: number) => number} reached
 */
export function apply(region, { kind, offset, bytes }, reached = () => 0xff) {
  bytes.forEach((byte, index) => {
    if (kind === 'erase') region[offset + index] |= reached(index);
    else region[offset + index] &= byte | ~reached(index);
  });
}

/** @param {Uint8Array} bytes */
function checksum(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  }
  return crc >>> 0;
}

export class BootRom {
  /** @type {FlashOperation[]} Every write so far; offsets count from the save region. */
  operations = [];
  /** @type {(operation: FlashOperation) => void} Called as each write begins. */
  onOperation = () => {};

  /**
   * Installs the ROM's functions and starts the image in flash.
   * @param {import('./chip.js').Chip} chip
   */
  constructor(chip) {
    const { mcu } = chip;
    const { core, sram } = mcu;
    const r = core.registers;
    this.chip = chip;
    this.saves = mcu.flash.subarray(SAVE_START, FLASH_SIZE);

    /** @type {Record<string, () => void>} */
    const functions = {
      lookUp: () => {
        const index = tags.indexOf(String.fromCharCode(r[1] & 0xff, r[1] >> 8));
        if (index < 0) chip.fail(`no ROM function has the code ${r[1]}`);
        r[0] = STUBS + 4 * index + 1;
      },
      IF() {},
      EX() {},
      FC() {},
      CX() {},
      RE: () => this.write('erase', r[0], new Uint8Array(r[1]), SECTOR, ERASE_MS),
      RP: () => {
        const bytes = sram.slice(r[1] - RAM_START, r[1] - RAM_START + r[2]);
        this.write('program', r[0], bytes, PAGE, PROGRAM_MS);
      },
      C4: () => {
        for (let i = 0; i < r[2]; i++) mcu.writeUint8(r[0] + i, mcu.readUint8(r[1] + i));
        core.cycles += r[2];
      },
    };
    const tags = Object.keys(functions);
    // Each function is `bkpt INDEX + 1; bx lr`.
    tags.forEach((_, index) => (mcu.bootrom[STUBS / 4 + index] = 0x4770_be01 + index));
    mcu.bootrom[0x18 / 4] = STUBS + 1;
    const crash = mcu.onBreak;
    mcu.onBreak = (code) => (core.PC < STUBS * 2 ? functions[tags[code - 1]]() : crash(code));

    const boot2 = mcu.flash.subarray(0, PAGE);
    assert.equal(mcu.flashView.getUint32(252, true), checksum(boot2.subarray(0, 252)), 'boot2');
    sram.set(boot2, BOOT2 - RAM_START);
    [core.PC, core.SP, core.LR] = [BOOT2, BOOT2, 0];
  }

  /**
   * @param {FlashOperation['kind']} kind
   * @param {number} address
   * @param {Uint8Array} bytes
   * @param {number} unit
   * @param {number} msPerUnit
   */
  write(kind, address, bytes, unit, msPerUnit) {
    const { chip } = this;
    if (address < SAVE_START || address + bytes.length > FLASH_SIZE) {
      chip.fail(`${kind} outside the save region`);
    }
    if (address % unit !== 0 || bytes.length % unit !== 0) chip.fail(`unaligned ${kind}`);
    if (!chip.mcu.core.PM) chip.fail(`${kind} with interrupts on`);
    for (let done = 0; done < bytes.length; done += unit) {
      const offset = address - SAVE_START + done;
      const operation = { kind, offset, bytes: bytes.subarray(done, done + unit) };
      this.operations.push(operation);
      this.onOperation(operation);
      apply(this.saves, operation);
      chip.clock.tick(msPerUnit * NANOS_PER_MS);
    }
  }
}
