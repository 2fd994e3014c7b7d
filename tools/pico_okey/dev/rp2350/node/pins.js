// What the hat is wired to: GPIO, PWM and SPI. Each tells `report` what it puts on the wires.
const { GPIOPinState } = require("./library")("gpio-pin");
const Registers = require("./registers");

const PINS = 30;
const [SPI_FUNCTION, PWM_FUNCTION] = [1, 4];

/** The pins' functions and interrupts. The library decodes the interrupt registers wrongly. */
class Gpio extends Registers {
  static RAW = 0x230;
  static ENABLE = 0x248;
  static STATUS = 0x278;
  static GROUP = 0x18; // six registers, of eight pins each

  constructor(mcu, report) {
    super(mcu, 0x40028000);
    this.report = report;
    this.pwm = new Pwm(mcu, () => this.refresh());
    this.contacts = new Map();
    this.levels = [];
    for (const pin of mcu.gpio) pin.addListener(() => this.refreshPin(pin));
  }

  /** A closed contact gives `level`. With null the pin floats, so a key needs its pull. */
  setContact(number, level) {
    this.contacts.set(number, level);
    this.refreshPin(this.mcu.gpio[number]);
  }

  refresh() {
    for (const pin of this.mcu.gpio.slice(0, PINS)) this.refreshPin(pin);
  }

  refreshPin(pin) {
    const high = pin.value === GPIOPinState.High;
    const input = this.contacts.get(pin.index) ?? (high || pin.value === GPIOPinState.InputPullUp);
    if (input !== pin.rawInputValue) pin.setInputValue(input);
    let level = pin.outputEnable ? Number(high) : null;
    if (pin.functionSelect === PWM_FUNCTION) level = this.pwm.duty(pin.index);
    if (level !== (this.levels[pin.index] ?? null)) this.report("level", pin.index, level);
    this.levels[pin.index] = level;
  }

  /** The group of interrupt registers that an offset is in, and the pins of its register. */
  decode(offset) {
    const within = (offset - Gpio.RAW) % Gpio.GROUP;
    return [offset - within, this.mcu.gpio.slice(2 * within, 2 * within + 8)];
  }

  readUint32(offset) {
    if (offset < 8 * this.mcu.gpio.length) {
      const pin = this.mcu.gpio[offset >> 3];
      return offset & 4 ? pin.ctrl : pin.status;
    }
    const [group, pins] = this.decode(offset);
    if (group !== Gpio.RAW && group !== Gpio.STATUS) return this.stored(offset);
    const bits = (pin) => pin.irqStatus & (group === Gpio.RAW ? 15 : pin.irqEnableMask);
    return pins.reduce((word, pin, place) => word | (bits(pin) << (4 * place)), 0) >>> 0;
  }

  writeUint32(offset, value) {
    super.writeUint32(offset, value);
    if (offset < 8 * this.mcu.gpio.length) {
      const pin = this.mcu.gpio[offset >> 3];
      if (offset & 4) pin.ctrl = value;
      pin.checkForUpdates();
      return this.refreshPin(pin);
    }
    const [group, pins] = this.decode(offset);
    pins.forEach((pin, place) => {
      if (group === Gpio.RAW) pin.updateIRQValue((this.rawWriteValue >>> (4 * place)) & 15);
      if (group === Gpio.ENABLE) pin.irqEnableMask = (value >>> (4 * place)) & 15;
    });
    this.mcu.updateIOInterrupt();
  }
}

/** PWM as a duty that can be read off. The library's has an event for every edge. */
class Pwm extends Registers {
  static SLICE = 0x14;

  constructor(mcu, changed) {
    super(mcu, 0x400a8000);
    this.changed = changed;
  }

  duty(pin) {
    const slice = ((pin >> 1) & 7) * Pwm.SLICE;
    const [control, compare, top] = [0x00, 0x0c, 0x10].map((at) => this.stored(slice + at));
    const duty =
      control & 1 ? Math.min(1, ((compare >>> (16 * (pin & 1))) & 0xffff) / (top + 1)) : 0;
    const inverted = (control >> (2 + (pin & 1))) & 1;
    return inverted ? 1 - duty : duty;
  }

  writeUint32(offset, value) {
    super.writeUint32(offset, value);
    this.changed();
  }
}

/** A transmit-only SPI block that takes the wire's time: eight clocks a byte. */
class Spi extends Registers {
  static DATA = 0x08;
  static STATUS = 0x0c;
  static IDLE = 0b11;

  constructor(mcu, clocks, { bus, sck, mosi }, report) {
    super(mcu, [0x40080000, 0x40088000][bus]);
    Object.assign(this, { clocks, report, pins: [mcu.gpio[sck], mcu.gpio[mosi]] });
  }

  send(bytes) {
    const [format, control, prescale] = [0x00, 0x04, 0x10].map((at) => this.stored(at));
    const hertz = Math.floor(this.clocks.peripheralHz / prescale / (1 + (format >> 8)));
    const mode = ((format >> 5) & 2) | ((format >> 7) & 1);
    this.mcu.clock.tick((bytes.length * 8e9) / hertz);
    if (control & 2 && this.pins.every((pin) => pin.functionSelect === SPI_FUNCTION)) {
      this.report("spi", Buffer.from(bytes).toString("base64"), hertz, mode);
    }
  }

  readUint32(offset) {
    return offset === Spi.STATUS ? Spi.IDLE : this.stored(offset);
  }

  writeUint32(offset, value) {
    if (offset === Spi.DATA) this.send([value & 0xff]);
    else super.writeUint32(offset, value);
  }
}

/** DMA as `SPI.write` uses it, which never ends in the library: a whole buffer at once. */
class SpiDma extends Registers {
  static CHANNELS = 16;
  static CHANNEL = 0x40;
  static START_MANY = 0x450;

  constructor(mcu, spi) {
    super(mcu, 0x50000000);
    this.spi = spi;
  }

  writeUint32(offset, value) {
    super.writeUint32(offset, value);
    if (offset !== SpiDma.START_MANY) return;
    for (let channel = 0; channel < SpiDma.CHANNELS; channel++) {
      const [source, target, count] = [0, 4, 8].map((at) =>
        this.stored(channel * SpiDma.CHANNEL + at),
      );
      if ((value >> channel) & 1 && target === this.spi.address + Spi.DATA) {
        const memory = source >>> 28 === 2 ? this.mcu.sram : this.mcu.flash;
        this.spi.send(memory.subarray(source & 0xffffff, (source & 0xffffff) + count));
      }
    }
  }
}

module.exports = { Gpio, Spi, SpiDma };
