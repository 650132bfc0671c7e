// SPI1 of a Pico, with its clock on GP10 and its data on GP11, and the devices that hang on it.

import { GPIOPinState } from 'rp2040js';

const [CLOCK, DATA_OUT, DATA_IN, FUNCTION_SPI] = [10, 11, 12, 1];

/**
 * @typedef {object} SpiDevice
 * @property {number} chipSelect its pin
 * @property {number} mostHertz
 * @property {(byte: number) => number} exchange takes a byte, and gives the one sent meanwhile
 */

export class SharedSpi {
  /** @type {SpiDevice[]} */
  devices = [];

  /** @param {import('./rp.js').RpChip} chip */
  constructor(chip) {
    this.gpio = chip.mcu.gpio;
    const bus = chip.mcu.spi[1];
    let [byte, hertz] = [0, 0];
    // The pins are read as a byte ends, so changing one too early loses it, as it would on a wire.
    const alarm = chip.clock.createAlarm(() => {
      let answer;
      for (const device of this.devices) {
        if (this.isHigh(device.chipSelect)) continue;
        if (answer !== undefined) chip.fail('two devices are selected');
        if (hertz > device.mostHertz) chip.fail(`SPI at ${hertz} Hz`);
        answer = device.exchange(byte);
      }
      bus.completeTransmit(answer && this.#isSpi(DATA_IN) ? answer : 0);
    });
    bus.onTransmit = (value) => {
      if (!this.#isSpi(CLOCK) || !this.#isSpi(DATA_OUT) || bus.spiMode !== 0) {
        chip.fail('SPI is set up wrongly');
      }
      byte = value;
      hertz = bus.clockFrequency;
      // In this mode the controller idles for a clock and a half between bytes.
      alarm.schedule(9.5e9 / hertz);
    };
  }

  /** @param {number} pin */
  isHigh(pin) {
    return this.gpio[pin].value === GPIOPinState.High;
  }

  /** The drive of the clock and data pins, in milliamperes, and whether their edges are fast. */
  get pads() {
    return [CLOCK, DATA_OUT].map((pin) => {
      const { driveStrength, isSlewFast } = this.gpio[pin];
      return { milliamperes: [2, 4, 8, 12][driveStrength], fast: isSlewFast };
    });
  }

  /** @param {number} pin */
  #isSpi(pin) {
    return this.gpio[pin].functionSelect === FUNCTION_SPI;
  }
}
