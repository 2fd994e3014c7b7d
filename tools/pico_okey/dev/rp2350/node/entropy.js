const Registers = require("./registers");

const RANDOM_BIT = 0x20;
const POLYNOMIAL = 0xd5; // MicroPython whitens the bits in this shift register (ports/rp2/main.c)

/** The ring oscillator, giving the bits that make `os.urandom` return `bytes`. */
module.exports = class RingOscillator extends Registers {
  constructor(mcu, bytes) {
    super(mcu, 0x400e8000);
    this.bytes = bytes;
    this.used = 0;
    this.bits = [];
  }

  readUint32(offset) {
    // Every other register reads as all ones, which says "running and stable".
    if (offset !== RANDOM_BIT) return 0xffffffff;
    if (!this.bits.length) this.queueByte();
    return this.bits.pop();
  }

  queueByte() {
    if (this.used === this.bytes.length) throw new Error("the rig has run out of entropy");
    // The register is linear: eight bits shifted in are XORed with what zeros would give.
    let drift = this.bytes[this.used - 1] ?? 0;
    for (let bit = 0; bit < 8; bit++)
      drift = ((drift << 1) & 0xff) ^ (drift & 0x80 ? POLYNOMIAL : 0);
    const byte = drift ^ this.bytes[this.used++];
    for (let bit = 0; bit < 8; bit++) this.bits.push((byte >> bit) & 1);
  }
};
