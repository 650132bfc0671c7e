// An ST7789 on one of Waveshare's boards for the Pico.

import { Picture } from '../picture.js';

/** The size of the controller's memory. */
const [SIDE, ROWS] = [240, 320];
const [DC, CS, BACKLIGHT] = [8, 9, 13];
const [SLPIN, SLPOUT, NORON, INVOFF, INVON, DISPOFF, DISPON] = [
  0x10, 0x11, 0x13, 0x20, 0x21, 0x28, 0x29,
];
const [CASET, RASET, RAMWR, MADCTL, COLMOD] = [0x2a, 0x2b, 0x2c, 0x36, 0x3a];
const [MY, MX, MV, BGR] = [0x80, 0x40, 0x20, 0x08];
/** Porches, voltages, the frame rate and gamma, which change no pixel of the memory. */
const ANALOGUE = [0xb2, 0xb7, 0xbb, 0xc0, 0xc2, 0xc3, 0xc4, 0xc6, 0xd0, 0xe0, 0xe1];

/** @typedef {{ width: number, resetPin: number, inverts: boolean }} Glass */
/** @type {Glass} */
export const PICO_LCD = { width: 240, resetPin: 12, inverts: true };
/** @type {Glass} */
export const PICO_RES_TOUCH = { width: 320, resetPin: 15, inverts: false };

export class St7789 {
  chipSelect = CS;
  mostHertz = 62_500_000;
  /** When a pixel last changed. */
  changedAt = 0;
  bytesReceived = 0;
  memory = new Uint16Array(SIDE * ROWS).fill(0xa5a5);
  awake = false;
  on = false;
  inverted = false;
  order = 0;
  depth = 0;
  columns = [0, SIDE - 1];
  rows = [0, ROWS - 1];
  x = 0;
  y = 0;
  code = 0;
  /** @type {number[]} */
  bytes = [];
  /** @type {Map<number, number[]>} The arguments of each analogue setting that was sent. */
  settings = new Map();

  /**
   * @param {import('../chips/chip.js').Chip} chip
   * @param {import('../chips/shared-spi.js').SharedSpi} bus
   * @param {Glass} glass
   */
  constructor(chip, bus, glass) {
    this.chip = chip;
    this.bus = bus;
    this.glass = glass;
    bus.devices.push(this);
  }

  get lit() {
    return this.awake && this.on && this.bus.isHigh(BACKLIGHT);
  }

  /** The glass is mounted a quarter turn from the memory. */
  picture() {
    const [lit, invert] = [this.lit, this.inverted === this.glass.inverts ? 0 : 0xffff];
    return new Picture(this.glass.width, SIDE, (x, y) =>
      lit ? this.memory[x * SIDE + SIDE - 1 - y] ^ invert : 0,
    );
  }

  /** @param {number} byte */
  exchange(byte) {
    if (this.bus.isHigh(this.glass.resetPin)) this.receive(byte);
    return 0;
  }

  /** @param {number} byte */
  receive(byte) {
    this.bytesReceived++;
    if (!this.bus.isHigh(DC)) return this.begin(byte);
    const { bytes, code } = this;
    bytes.push(byte);
    if (code === RAMWR && bytes.length === 2) {
      this.store((bytes[0] << 8) | byte);
      bytes.pop();
      bytes.pop();
    } else if ((code === CASET || code === RASET) && bytes.length === 4) {
      this[code === CASET ? 'columns' : 'rows'] = [
        (bytes[0] << 8) | bytes[1],
        (bytes[2] << 8) | byte,
      ];
    } else if (code === MADCTL) this.order = byte;
    else if (code === COLMOD) this.depth = byte & 7;
  }

  /** @param {number} code */
  begin(code) {
    [this.code, this.bytes] = [code, []];
    if (code === SLPIN || code === SLPOUT) this.awake = code === SLPOUT;
    else if (code === DISPOFF || code === DISPON) this.on = code === DISPON;
    else if (code === INVOFF || code === INVON) this.inverted = code === INVON;
    else if (code === RAMWR) {
      if (this.depth !== 5 || this.order & BGR) this.chip.fail('the panel is not set to RGB565');
      [this.x, this.y] = [this.columns[0], this.rows[0]];
    } else if (ANALOGUE.includes(code)) {
      this.settings.set(code, this.bytes);
    } else if (![NORON, CASET, RASET, MADCTL, COLMOD].includes(code)) {
      this.chip.fail(`ST7789 command 0x${code.toString(16)} is not modelled`);
    }
  }

  /** @param {number} colour */
  store(colour) {
    const { order, x, y } = this;
    const column = order & MV ? y : x;
    const row = order & MV ? x : y;
    if (y > this.rows[1] || column >= SIDE || row >= ROWS)
      this.chip.fail('a pixel is out of bounds');
    const at =
      (order & MY ? ROWS - 1 - row : row) * SIDE + (order & MX ? SIDE - 1 - column : column);
    if (this.memory[at] !== colour) this.changedAt = this.chip.now;
    this.memory[at] = colour;
    if (++this.x > this.columns[1]) [this.x, this.y] = [this.columns[0], y + 1];
  }
}
