// The Cortex-M33: a run loop that skips sleep, and what the library's core gets wrong.
const library = require("./library");
const Registers = require("./registers");

const coprocessor = library("cortex-m33/coprocessor");
const fpu = library("cortex-m33/execute-fpu");

const HARD_FAULT = 3;
const FIRST_INTERRUPT = 16;
const CPU_ID = 0;

// The library's VLDR and VSTR move one word even for a 64-bit register, and pass it through a
// float. The compiler uses both to copy integers.
const executeFloat = fpu.fpuExecute;
fpu.fpuExecute = (core, first, second) => {
  if ((first & 0xff20) !== 0xed00) return executeFloat(core, first, second);
  const { regs, chip } = core;
  const words = new Uint32Array(regs.s.buffer);
  const isDouble = (second >> 8) & 1;
  const start = ((second >> 12) << 1) | (isDouble ? 0 : (first >> 6) & 1);
  const base = (first & 15) === 15 ? regs.pc & ~3 : regs.r[first & 15];
  const address = base + (first & 0x80 ? 4 : -4) * (second & 0xff);
  for (let word = 0; word <= isDouble; word++) {
    if (first & 0x10) words[start + word] = chip.readUint32(address + 4 * word);
    else chip.writeUint32(address + 4 * word, words[start + word]);
  }
  return 2 + isDouble;
};

// The library's GPIO coprocessor has other encodings than the chip (datasheet 3.6.1). Each
// instruction becomes an access to the SIO register that does the same, for pins 0 to 31.
const SIO_BANKS = { 0: 0x10, 4: 0x30, 8: 0x04 }; // by CRm: outputs, output enables, inputs
const [PUT, SET, CLEAR, TOGGLE] = [0x00, 0x08, 0x10, 0x18];
const MASK_ACTIONS = [PUT, TOGGLE, SET, CLEAR]; // by the low bits of opc1

const executeCoprocessor = coprocessor.coprocessorExecute;
coprocessor.coprocessorExecute = (core, first, second) => {
  if (second & 0xf00) return executeCoprocessor(core, first, second);
  const { r } = core.regs;
  const { sio } = core.chip;
  const isPair = !(first & 0x200); // MCRR or MRRC
  const opcode = isPair ? (second >> 4) & 15 : (first >> 5) & 7;
  const [low, high] = [second >> 12, first & 15];
  const bank = SIO_BANKS[second & 14];
  const isUpperHalf = second & 1;
  if (opcode > 7) throw new Error("the rig has no indexed GPIO instructions");
  if (first & 0x10) {
    r[low] = isUpperHalf ? 0 : sio.readUint32(bank, CPU_ID);
    if (isPair) r[high] = 0;
  } else if (opcode < 4) {
    if (!isUpperHalf) sio.writeUint32(bank + MASK_ACTIONS[opcode], r[low], CPU_ID);
  } else if (r[low] < 32) {
    // One pin. With a pair of registers, the second is the level or else a condition.
    const action = opcode === 4 ? (r[high] ? SET : CLEAR) : MASK_ACTIONS[opcode & 3];
    if (opcode === 4 || !isPair || r[high]) sio.writeUint32(bank + action, 1 << r[low], CPU_ID);
  }
  return 1;
};

/** The second core never runs, but a soft reset restarts it and waits for its zero in the FIFO. */
class PowerStates extends Registers {
  static FORCE_OFF = 0x04;
  static SECOND_CORE = 1 << 24;
  static FIFO_WRITE = 0x54;

  constructor(mcu) {
    super(mcu, 0x40018000);
  }

  writeUint32(offset, value) {
    if (
      offset === PowerStates.FORCE_OFF &&
      this.stored(offset) & ~value & PowerStates.SECOND_CORE
    ) {
      this.mcu.sio.writeUint32(PowerStates.FIFO_WRITE, 0, 1);
    }
    super.writeUint32(offset, value);
  }
}

module.exports = class Processor {
  constructor(mcu, clocks) {
    this.mcu = mcu;
    this.clocks = clocks;
    this.asleepNs = 0;
    new PowerStates(mcu);
    this.holdInterruptLines();
    const [core] = mcu.core;
    const enter = core.exceptionEntry.bind(core);
    core.exceptionEntry = (number) => {
      if (number === HARD_FAULT) throw new Error(`hard fault at ${core.PC.toString(16)}`);
      enter(number);
    };
  }

  /** A line that is still high when its handler returns interrupts again. The library forgets. */
  holdInterruptLines() {
    const [core] = this.mcu.core;
    const lines = [];
    this.mcu.setInterrupt = (line, level) => {
      lines[line] = level;
      if (core.regs.ipsr !== FIRST_INTERRUPT + line) core.setInterrupt(line, level);
    };
    const leave = core.exceptionReturn.bind(core);
    core.exceptionReturn = (how) => {
      const line = core.regs.ipsr - FIRST_INTERRUPT;
      leave(how);
      if (lines[line]) core.setInterrupt(line, true);
    };
  }

  run(ns) {
    const { clocks } = this;
    const { clock } = this.mcu;
    const [core] = this.mcu.core;
    const { nvicPending: pending, nvicEnabled: enabled } = core.ppb();
    const end = clock.nanos + ns;
    while (clock.nanos < end) {
      // Unlike in the library, an interrupt that is masked still ends a WFI.
      if (!core.waiting || (pending[0] & enabled[0]) | (pending[1] & enabled[1])) {
        core.waiting = false;
        clock.tick(core.executeInstruction() * clocks.cycleNs);
      } else {
        const sleep = Math.min(end - clock.nanos, clock.nextAlarm ? clock.nanosToNextAlarm : ns);
        this.asleepNs += sleep;
        clock.tick(sleep);
      }
    }
  }
};
