// Readers for the file formats that the build writes.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { FLASH_START } from './chips/rp.js';

/**
 * The flash contents of a UF2 file, checked as the boot loader checks them.
 * @param {string} path
 * @param {number} family which chip it must be for
 */
export function readUf2(path, family) {
  const file = readFileSync(path);
  const count = file.length / 512;
  const image = Buffer.alloc(count * 256);
  for (let number = 0; number < count; number++) {
    const block = file.subarray(number * 512);
    const fields = [0, 4, 8, 12, 16, 20, 24, 28, 508].map((at) => block.readUInt32LE(at));
    const address = FLASH_START + number * 256;
    const header = [0x0a324655, 0x9e5d5157, 0x2000, address, 256, number, count, family];
    assert.deepEqual(fields, [...header, 0x0ab16f30], `block ${number} of ${path}`);
    block.copy(image, number * 256, 32, 32 + 256);
  }
  return image;
}

/**
 * The flash contents of an Intel HEX file that runs from address 0 without a gap.
 * @param {string} path
 */
export function readHex(path) {
  const [DATA, END, HIGH_ADDRESS] = [0, 1, 4];
  const lines = readFileSync(path, 'ascii').trim().split('\n');
  const parts = [];
  let [high, length] = [0, 0];
  for (const [index, line] of lines.entries()) {
    const record = Buffer.from(line.slice(1), 'hex');
    const [kind, data] = [record[3], record.subarray(4, -1)];
    const sum = record.reduce((total, byte) => total + byte);
    assert(line[0] === ':' && record[0] === data.length && sum % 256 === 0, line);
    assert.equal(kind === END, index === lines.length - 1, line);
    if (kind === HIGH_ADDRESS) high = data.readUInt16BE() << 16;
    if (kind !== DATA) continue;
    assert.equal(high + record.readUInt16BE(1), length, line);
    parts.push(data);
    length += data.length;
  }
  return Buffer.concat(parts);
}

/** A 32-bit little-endian ELF file. */
export class Elf {
  /** @param {string} path */
  constructor(path) {
    const file = readFileSync(path);
    const word = (/** @type {number} */ at) => file.readUInt32LE(at);
    /** @type {(start: number, count: number, size: number) => number[]} */
    const entries = (start, count, size) =>
      Array.from({ length: count }, (_, i) => start + i * size);

    this.path = path;
    this.segments = entries(word(28), file.readUInt16LE(44), 32)
      .filter((at) => word(at) === 1 && word(at + 16) > 0)
      .map((at) => ({
        address: word(at + 12),
        bytes: file.subarray(word(at + 4)).subarray(0, word(at + 16)),
      }));

    const sections = entries(word(32), file.readUInt16LE(48), 40);
    const table = sections.find((at) => word(at + 4) === 2);
    assert(table, `${path} has no symbols`);
    const names = file.subarray(word(sections[word(table + 24)] + 16));
    this.symbols = entries(word(table + 16), word(table + 20) / 16, 16).map((at) => ({
      name: names.toString('utf8', word(at), names.indexOf(0, word(at))),
      address: word(at + 4),
      size: word(at + 8),
    }));
  }

  /** What it puts in flash, from the first byte that is used to the last. */
  get flash() {
    const start = Math.min(...this.segments.map(({ address }) => address));
    const end = Math.max(...this.segments.map(({ address, bytes }) => address + bytes.length));
    const flash = Buffer.alloc(end - start);
    this.segments.forEach(({ address, bytes }) => bytes.copy(flash, address - start));
    return flash;
  }

  /** @param {RegExp} pattern matching one symbol only */
  symbol(pattern) {
    const found = this.symbols.filter(({ name }) => pattern.test(name));
    assert.equal(found.length, 1, `symbols that match ${pattern} in ${this.path}`);
    return found[0];
  }
}
