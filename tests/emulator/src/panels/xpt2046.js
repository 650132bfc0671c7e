// The resistive screen of a Pico-ResTouch-LCD-2.8, and its controller.

const [CHIP_SELECT, PEN] = [16, 17];
const [START, EIGHT_BITS, SINGLE_ENDED, POWER_MODE] = [0x80, 0x08, 0x04, 0x03];
const [X, Z1, Z2, Y] = [1, 3, 4, 5];
const FULL_SCALE = 4095;

/** @typedef {{ x: number, y: number }} Point */

export class Xpt2046 {
  chipSelect = CHIP_SELECT;
  mostHertz = 2_500_000;
  conversions = 0;
  /** @type {(point: Point) => Point} Where a touch is sensed: a test may mirror it, or add noise. */
  sense = (point) => point;
  /** @type {Point | undefined} */
  #finger;
  /** @type {number[]} */
  #answer = [];

  /**
   * @param {import('../chips/rp.js').RpChip} chip
   * @param {import('../chips/shared-spi.js').SharedSpi} bus
   */
  constructor(chip, bus) {
    this.chip = chip;
    this.setPen = chip.addContact(PEN);
    bus.devices.push(this);
  }

  /** Presses a pixel, or with none lets go. @param {Point} [point] */
  press(point) {
    this.#finger = point;
    this.setPen(point !== undefined);
  }

  /** @param {number} byte */
  exchange(byte) {
    const sent = this.#answer.shift() ?? 0;
    if (byte & START) {
      // Any other power mode would turn the pen's line off.
      if (byte & (EIGHT_BITS | SINGLE_ENDED | POWER_MODE)) this.chip.fail('a wrong touch command');
      const level = Math.max(0, Math.min(FULL_SCALE, Math.round(this.#measure((byte >> 4) & 7))));
      this.#answer = [level >> 5, (level << 3) & 0xff];
      this.conversions++;
    }
    return sent;
  }

  /** @param {number} channel */
  #measure(channel) {
    if (channel === Z1) return this.#finger ? 600 : 0;
    if (channel === Z2) return this.#finger ? 3200 : FULL_SCALE;
    if (channel !== X && channel !== Y) this.chip.fail('that channel is not wired');
    // With no finger the input floats.
    if (!this.#finger) return 16 * this.chip.randomByte();
    const { x, y } = this.sense(this.#finger);
    return channel === X ? 3880 - ((x + 0.5) * 3540) / 320 : 262 + ((y + 0.5) * 3588) / 240;
  }
}
