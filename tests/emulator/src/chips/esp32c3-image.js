// Reads an ESP32-C3's flash as its ROM and bootloader do, and checks what they check.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';

const TABLE_ADDRESS = 0x8000;
const [ENTRY_MAGIC, ENTRY_SIZE] = [0x50aa, 32];
const [IMAGE_MAGIC, ESP32_C3, HEADER_SIZE] = [0xe9, 5, 24];

/** The partitions by name. @param {Buffer} flash */
export function partitions(flash) {
  /** @type {Record<string, { offset: number, size: number }>} */
  const found = {};
  let at = TABLE_ADDRESS;
  for (; flash.readUInt16LE(at) === ENTRY_MAGIC; at += ENTRY_SIZE) {
    const name = flash.toString('utf8', at + 12, at + 28).replaceAll('\0', '');
    found[name] = { offset: flash.readUInt32LE(at + 4), size: flash.readUInt32LE(at + 8) };
  }
  const digest = createHash('md5').update(flash.subarray(TABLE_ADDRESS, at)).digest();
  assert.deepEqual(flash.subarray(at + 16, at + 32), digest, "the partition table's digest");
  return found;
}

/**
 * The program that starts at `start`: the bootloader or the firmware.
 * @param {Buffer} flash
 * @param {number} start
 */
export function program(flash, start) {
  assert.deepEqual([flash[start], flash.readUInt16LE(start + 12)], [IMAGE_MAGIC, ESP32_C3]);
  let at = start + HEADER_SIZE;
  const segments = Array.from({ length: flash[start + 1] }, () => {
    const [address, offset] = [flash.readUInt32LE(at), at + 8];
    at = offset + flash.readUInt32LE(at + 4);
    return { address, offset, bytes: flash.subarray(offset, at) };
  });
  // A checksum fills the last byte of sixteen, and the digest follows.
  const end = (at | 15) + 1;
  const digest = createHash('sha256').update(flash.subarray(start, end)).digest();
  assert.deepEqual(flash.subarray(end, end + 32), digest, "the program's digest");
  return { entry: flash.readUInt32LE(start + 4), segments };
}
