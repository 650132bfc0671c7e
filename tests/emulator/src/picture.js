// What a panel shows.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

import { PNG } from 'pngjs';

/** Pixels as RGB565, the deepest colour that either panel has. */
export class Picture {
  /**
   * @param {number} width
   * @param {number} height
   * @param {(x: number, y: number) => number} colour
   */
  constructor(width, height, colour) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint16Array(width * height).map((_, i) =>
      colour(i % width, Math.floor(i / width)),
    );
  }

  /**
   * @param {string} path of a PNG file
   * @param {boolean} mono whether to read bright pixels as white and the others as black
   */
  static read(path, mono) {
    const { width, height, data } = PNG.sync.read(readFileSync(path));
    return new Picture(width, height, (x, y) => {
      const [red, green, blue] = data.subarray(4 * (y * width + x));
      if (mono) return Math.max(red, green, blue) > 127 ? 0xffff : 0;
      return ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3);
    });
  }

  /** @param {string} path */
  write(path) {
    const png = new PNG({ width: this.width, height: this.height });
    this.pixels.forEach((pixel, i) => {
      png.data.set(
        [(pixel >> 11) * 8.23, ((pixel >> 5) & 63) * 4.05, (pixel & 31) * 8.23, 255],
        4 * i,
      );
    });
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, PNG.sync.write(png));
  }

  /** How many pixels differ. @param {Picture} other */
  differences(other) {
    if (other.width !== this.width || other.height !== this.height) return Infinity;
    return this.pixels.filter((pixel, i) => pixel !== other.pixels[i]).length;
  }
}
