const { BasePeripheral } = require("./library")("peripherals/peripheral");

/** A block that replaces the library's at `address`. Its registers read back what was written. */
module.exports = class Registers extends BasePeripheral {
  constructor(mcu, address) {
    super(mcu, new.target.name);
    this.mcu = mcu;
    this.address = address;
    this.words = new Uint32Array(0x1000);
    mcu.peripherals[address >>> 12] = this;
  }

  stored(offset) {
    return this.words[offset >> 2];
  }

  readUint32(offset) {
    return this.stored(offset);
  }

  writeUint32(offset, value) {
    this.words[offset >> 2] = value;
  }
};
