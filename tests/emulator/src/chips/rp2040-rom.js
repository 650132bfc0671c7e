// What the firmware needs of the RP2040's boot ROM, which is Raspberry Pi's and is not shipped here.

import assert from 'node:assert/strict';

import { RAM_START } from './chip.js';
import { FLASH_PAGE } from './rp.js';

const STUBS = 0x100;
const BOOT2 = 0x2004_1f00;

/** @param {Uint8Array} bytes */
function checksum(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  }
  return crc >>> 0;
}

/**
 * Installs the ROM's functions and starts the image in flash.
 * @param {import('./rp.js').RpChip} chip
 */
export function startBootRom(chip) {
  const { mcu } = chip;
  const { core, sram } = mcu;
  const r = core.registers;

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
    RE: () => chip.writeFlash('erase', r[0], new Uint8Array(r[1]), !core.PM),
    RP: () => {
      const bytes = sram.slice(r[1] - RAM_START, r[1] - RAM_START + r[2]);
      chip.writeFlash('program', r[0], bytes, !core.PM);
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

  const boot2 = mcu.flash.subarray(0, FLASH_PAGE);
  assert.equal(mcu.flashView.getUint32(252, true), checksum(boot2.subarray(0, 252)), 'boot2');
  sram.set(boot2, BOOT2 - RAM_START);
  [core.PC, core.SP, core.LR] = [BOOT2, BOOT2, 0];
}
