// A 128×64 SSD1306 module on I2C0, with the bus's timing and its ways of failing.

import { NANOS_PER_MS } from './chip.js';
import { Picture } from './picture.js';

const [WIDTH, HEIGHT, ADDRESS, SDA, SCL, FUNCTION_I2C] = [128, 64, 0x3c, 4, 5, 3];
/** Registers of the I2C controller. */
const [INTERRUPT_MASK, ENABLE, SPIKE_FILTER] = [0x30, 0x6c, 0xa0];
/** @type {Record<number, number>} How many argument bytes follow a command. */
const ARGUMENTS = {
  0x20: 1,
  0x81: 1,
  0x8d: 1,
  0xa8: 1,
  0xd3: 1,
  0xd5: 1,
  0xd9: 1,
  0xda: 1,
  0xdb: 1,
};
/** Commands that leave the picture as it is after reset. */
const HARMLESS = [0x2e, 0x40, 0x81, 0xa4, 0xa6, 0xd5, 0xd9, 0xdb];
/** @type {Record<number, number>} The only values that suit this glass; 0x20 is page addressing. */
const REQUIRED = { 0x20: 2, 0xa8: HEIGHT - 1, 0xd3: 0, 0xda: 0x12 };

export class Ssd1306 {
  /** @type {'working' | 'absent' | 'stuck'} Absent gives no acknowledge; stuck holds SCL low. */
  condition = 'working';
  /** When a pixel last changed. */
  changedAt = 0;
  bytesReceived = 0;
  memory = new Uint8Array((WIDTH * HEIGHT) / 8);
  on = false;
  pump = false;
  mirrored = true;
  flipped = true;
  page = 0;
  column = 0;
  /** @type {number[]} */
  command = [];

  /** @param {import('./chip.js').Chip} chip */
  constructor(chip) {
    this.chip = chip;
    this.powerOn();
    const {
      gpio,
      i2c: [bus],
      peripherals,
    } = chip.mcu;
    let finish = () => {};
    const alarm = chip.clock.createAlarm(() => finish());
    /** @type {(clocks: number, then: () => void) => void} */
    const take = (clocks, then) => {
      // The controller adds its spike filter and eight cycles to the counts (datasheet, 4.3.14).
      const cycles = bus.sclHighPeriod + bus.sclLowPeriod + bus.readUint32(SPIKE_FILTER) + 8;
      const hertz = chip.mcu.clkSys / cycles;
      if (hertz > 400_000) chip.fail(`I2C at ${hertz} Hz`);
      finish = then;
      if (this.condition !== 'stuck') alarm.schedule((clocks / hertz) * 1000 * NANOS_PER_MS);
    };

    /** @type {number | undefined} The first byte of a transfer says what the others are. */
    let control;
    bus.onStart = () => take(1, () => bus.completeStart());
    bus.onStop = () => take(1, () => bus.completeStop());
    bus.onConnect = (address) => {
      control = undefined;
      const wired = [SDA, SCL].every((pin) => gpio[pin].functionSelect === FUNCTION_I2C);
      take(9, () =>
        bus.completeConnect(wired && address === ADDRESS && this.condition === 'working'),
      );
    };
    bus.onWriteByte = (byte) =>
      take(9, () => {
        if (this.condition !== 'working') return bus.completeWrite(false);
        this.bytesReceived++;
        if (control === undefined) control = byte;
        else if (control === 0x40) this.data(byte);
        else this.commandByte(byte);
        bus.completeWrite(true);
      });

    // rp2040js has no interrupt mask for I2C, and RESETS does not reach its peripherals.
    const write = bus.writeUint32.bind(bus);
    bus.writeUint32 = (offset, value) => {
      if (offset !== INTERRUPT_MASK) return write(offset, value);
      bus.intEnable = value;
      bus.checkInterrupts();
    };
    const resets = peripherals[0x4000c];
    const writeResets = resets.writeUint32.bind(resets);
    resets.writeUint32 = (offset, value) => {
      writeResets(offset, value);
      if (offset !== 0 || !(value & 8)) return;
      alarm.cancel();
      write(ENABLE, 0);
      Object.assign(bus, { state: 0, busy: false, stop: false, abortSource: 0, intRaw: 0 });
    };
  }

  /** The state that the module comes up in, with noise in its memory. */
  powerOn() {
    this.memory.fill(0xa5);
    Object.assign(this, { on: false, pump: false, mirrored: true, flipped: true, command: [] });
  }

  get lit() {
    return this.on && this.pump;
  }

  picture() {
    return new Picture(WIDTH, HEIGHT, (x, y) => {
      const [column, row] = [this.mirrored ? WIDTH - 1 - x : x, this.flipped ? HEIGHT - 1 - y : y];
      return this.lit && (this.memory[(row >> 3) * WIDTH + column] >> (row % 8)) & 1 ? 0xffff : 0;
    });
  }

  /** @param {number} byte */
  data(byte) {
    const at = this.page * WIDTH + this.column;
    if (this.memory[at] !== byte) this.changedAt = this.chip.now;
    this.memory[at] = byte;
    this.column = (this.column + 1) % WIDTH;
  }

  /** @param {number} byte */
  commandByte(byte) {
    this.command.push(byte);
    const [code, value] = this.command;
    if (this.command.length <= (ARGUMENTS[code] ?? 0)) return;
    this.command = [];
    if (code < 0x10) this.column = (this.column & 0xf0) | code;
    else if (code < 0x18) this.column = (this.column & 0x0f) | ((code & 7) << 4);
    else if (code >> 3 === 0xb0 >> 3) this.page = code & 7;
    else if (code === 0xae || code === 0xaf) this.on = code === 0xaf;
    else if (code === 0xa0 || code === 0xa1) this.mirrored = code === 0xa0;
    else if (code === 0xc0 || code === 0xc8) this.flipped = code === 0xc0;
    else if (code === 0x8d) this.pump = value === 0x14;
    else if (code in REQUIRED ? REQUIRED[code] !== value : !HARMLESS.includes(code)) {
      this.chip.fail(`SSD1306 command 0x${code.toString(16)} is not modelled`);
    }
  }
}
