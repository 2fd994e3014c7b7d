// One RP2350 from power-on to power-off. The first line of input describes the board; each later
// one lets time pass, and is answered by a line that tells what happened. All lines are JSON.
const readline = require("readline");
const library = require("./library");
const Clocks = require("./clocks");
const RingOscillator = require("./entropy");
const Flash = require("./flash");
const { Gpio, Spi, SpiDma } = require("./pins");
const Processor = require("./processor");

const { RP2350 } = library("rp2350");
const { USBCDC } = library("usb/cdc");

const BUS_RESET_NS = 100e3;
const [VSYS_CHANNEL, VSYS_SWITCH] = [3, 25];

function powerOn(board) {
  const mcu = new RP2350({ coreArch: "arm" });
  const { clock, usbCtrl } = mcu;
  const ignore = () => {};
  mcu.logger = { debug: ignore, info: ignore, warn: ignore, error: ignore };
  const events = [];
  const report = (kind, ...details) => events.push([clock.micros, kind, ...details]);

  const clocks = new Clocks(mcu);
  const processor = new Processor(mcu, clocks);
  const flash = new Flash(mcu, clocks, board.flash);
  new RingOscillator(mcu, board.entropy);
  const gpio = new Gpio(mcu, report);
  new SpiDma(mcu, new Spi(mcu, clocks, board.spi, report));
  Object.assign(mcu.adc.channelValues, board.adc);
  if (board.switched_vsys !== null) {
    mcu.gpio[VSYS_SWITCH].addListener(() => {
      const switchedOn = gpio.levels[VSYS_SWITCH] === 1;
      const reading = switchedOn ? board.switched_vsys : board.adc[VSYS_CHANNEL];
      mcu.adc.channelValues[VSYS_CHANNEL] = reading;
    });
  }
  if (board.usb) {
    new USBCDC(usbCtrl).onSerialData = (data) =>
      report("print", Buffer.from(data).toString("base64"));
    // At once: a bus reset drops whatever was printed before it, such as an early traceback.
    usbCtrl.onUSBEnabled = () => usbCtrl.resetAlarm.schedule(BUS_RESET_NS);
  }

  return ({ ms, contacts }) => {
    for (const [afterMs, pin, level] of contacts) {
      clock.createAlarm(() => gpio.setContact(pin, level)).schedule(afterMs * 1e6);
    }
    processor.run(ms * 1e6);
    return {
      events: events.splice(0),
      now_ms: clock.nanos / 1e6,
      asleep_ms: processor.asleepNs / 1e6,
      fastest_flash_hz: flash.fastestHz,
    };
  };
}

let run;
readline.createInterface({ input: process.stdin }).on("line", (line) => {
  if (run) process.stdout.write(JSON.stringify(run(JSON.parse(line))) + "\n");
  else run = powerOn(JSON.parse(line));
});
