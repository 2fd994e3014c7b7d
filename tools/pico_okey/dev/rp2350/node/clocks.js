const Registers = require("./registers");

const CRYSTAL_HZ = 12e6;
const USB_PLL_HZ = 48e6;
const [REFERENCE, SYSTEM, PERIPHERAL] = [0x30, 0x3c, 0x48];
const SELECTED = 8; // from a clock's control register
const COUNTER_STATUS = 0xa4;
const COUNTED = 0b10001;

/** The clock tree, whose frequencies the library does not follow. */
module.exports = class Clocks extends Registers {
  constructor(mcu) {
    super(mcu, 0x40010000);
    this.pll = mcu.peripherals[0x40050];
    this.cycleNs = 1e9 / this.systemHz;
    this.onChange = () => {};
  }

  get systemHz() {
    const control = this.stored(SYSTEM);
    if (!(control & 1)) return CRYSTAL_HZ;
    return [this.pll.foutpostdiv, USB_PLL_HZ][(control >> 5) & 7] ?? CRYSTAL_HZ;
  }

  get peripheralHz() {
    const source = (this.stored(PERIPHERAL) >> 5) & 7;
    return [this.systemHz, this.pll.foutpostdiv, USB_PLL_HZ][source] ?? CRYSTAL_HZ;
  }

  readUint32(offset) {
    if (offset === REFERENCE + SELECTED) return 1 << (this.stored(REFERENCE) & 3);
    if (offset === SYSTEM + SELECTED) return 1 << (this.stored(SYSTEM) & 1);
    return offset === COUNTER_STATUS ? COUNTED : this.stored(offset);
  }

  writeUint32(offset, value) {
    super.writeUint32(offset, value);
    this.cycleNs = 1e9 / this.systemHz;
    this.onChange();
  }
};
