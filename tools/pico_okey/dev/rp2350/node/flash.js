const fs = require("fs");
const Registers = require("./registers");

const [CONTROL, TRANSMIT, RECEIVE, TIMING] = [0x00, 0x04, 0x08, 0x0c];
const ENABLE = 1 << 0;
const SELECT = 1 << 2;
const TRANSMIT_EMPTY = 1 << 11;
const RECEIVE_EMPTY = 1 << 16;
const STATUS_BITS = 0x1f7c02;
const TWO_BYTES = 1 << 18;
const NO_ANSWER = 1 << 20;

const [PROGRAM, WRITE_ENABLE] = [0x02, 0x06];
const ERASES = { 0x20: 0x1000, 0xd8: 0x10000 };
const PAGE = 256;
const QSPI_PINS = 0x40030000;
const SELECT_STATUS = 0x18;
const PAD_HIGH = 1 << 9;

/**
 * The QSPI interface with a NOR flash behind it, which the library cannot write. Every change goes
 * straight into `file`, so that ending the process is a power cut.
 */
module.exports = class Flash extends Registers {
  constructor(mcu, clocks, file) {
    super(mcu, 0x400d0000);
    this.clocks = clocks;
    this.file = fs.openSync(file, "r+");
    mcu.flash.set(fs.readFileSync(file));
    // The library's pins read as all ones, which tells the boot ROM to abandon every write.
    new Registers(mcu, QSPI_PINS).writeUint32(SELECT_STATUS, PAD_HIGH);
    this.unsent = [];
    this.command = [];
    this.unread = 0;
    this.writable = false;
    this.fastestHz = 0;
    this.words[TIMING >> 2] = 4;
    clocks.onChange = () => this.noteClock();
  }

  noteClock() {
    const divisor = this.stored(TIMING) & 0xff || 256;
    this.fastestHz = Math.max(this.fastestHz, this.clocks.systemHz / divisor);
  }

  readUint32(offset) {
    if (offset === CONTROL) {
      return (
        (this.stored(CONTROL) & ~STATUS_BITS) | TRANSMIT_EMPTY | (this.unread ? 0 : RECEIVE_EMPTY)
      );
    }
    // Every answer is zero, which as a status says that the flash is not busy.
    if (offset === RECEIVE && this.unread) this.unread--;
    return this.stored(offset);
  }

  writeUint32(offset, value) {
    super.writeUint32(offset, value);
    if (offset === TIMING) this.noteClock();
    if (offset === TRANSMIT) this.unsent.push(value);
    const control = this.stored(CONTROL);
    for (const word of control & ENABLE ? this.unsent.splice(0) : []) {
      this.command.push(word & 0xff);
      if (word & TWO_BYTES) this.command.push((word >> 8) & 0xff);
      if (!(word & NO_ANSWER)) this.unread++;
    }
    if (!(control & SELECT)) this.execute(this.command.splice(0));
  }

  execute([code, high, middle, low, ...data]) {
    if (code === WRITE_ENABLE) this.writable = true;
    const size = code === PROGRAM ? PAGE : ERASES[code];
    if (!size || !this.writable) return;
    const start = ((high << 16) | (middle << 8)) & -size;
    const part = this.mcu.flash.subarray(start, start + size);
    if (code === PROGRAM) data.forEach((byte, index) => (part[(low + index) % PAGE] &= byte));
    else part.fill(0xff);
    fs.writeSync(this.file, part, 0, size, start);
    this.writable = false;
  }
};
