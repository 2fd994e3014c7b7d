"""An RP2040's pins, SPI, PWM, timers and clock in virtual time, standing in for `machine`.

This file imports nothing from the package and runs on MicroPython's unix port as well as CPython.
Firmware code takes no time here, except that reading the clock costs a little, so that a busy
loop moves on. SPI bytes take their time on the wire.
"""

# ruff: noqa: ANN401

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, NoReturn

TICKS_PERIOD = 1 << 30
_CLOCK_READ_US = 50
_BOOT_PERIPHERAL_HZ = 48_000_000
_DEFAULT_MISO = (16, 8)
_SAMPLING_US = 4  # for how long the keys' handler watches a line
_USB_STATUS = 0x50110050
_USB_CONNECTED = 1 << 16


class PowerCut(BaseException):
    """Ends the firmware. It is no `Exception`, so the crash handler lets it through."""


class SoftReset(BaseException):
    """Ends the firmware, for whoever runs it to call `forget_firmware` and start it again."""


class Pico:
    """The chip. `driver()` is called whenever the time reaches `until_us`, and must move that on.

    `board` is a `board_config` module. `panel`, if any, hears of every pin and SPI byte.
    """

    current: "Pico"

    def __init__(self, board: "Any", driver: "Callable[[], None]", panel: "Any" = None) -> None:
        self.board = board
        self.driver = driver
        self.panel = panel
        self.now_us = self.until_us = 0
        self.ticks_at_boot = 0
        self.peripheral_hz = _BOOT_PERIPHERAL_HZ
        self.battery_mv = 3900
        self.usb_attached = False
        self.halted = False
        self.lightsleep_us = 0
        self.tones: list[tuple[int, int, int]] = []  # the latest (µs, Hz, duty) on the piezo
        self.closed: set[int] = set()  # the pins whose keys are down
        self.modes: dict[int, Any] = {}
        self.handlers: dict[int, Any] = {}
        self.pwms: dict[int, PWM] = {}
        self.timer: Timer | None = None
        self.masked = False
        self._latched: set[int] = set()
        self._edges: list[tuple[int, int, bool]] = []
        self._interrupted = False
        _replace_assembler()  # again, since the firmware unloads it

    def set_key(self, pin: int, down: bool, after_us: int = 0) -> None:
        self._edges.append((self.now_us + after_us, pin, down))
        self._edges.sort(key=lambda edge: edge[0])

    def is_steady(self, pin: int, us: int) -> bool:
        """Whether the pin's key stays as it is for that long."""
        return not any(edge[1] == pin and edge[0] < self.now_us + us for edge in self._edges)

    def spend(self, us: int) -> None:
        """Let time pass, with an interrupt for each key edge on the way."""
        end = self.now_us + us
        while self._edges and self._edges[0][0] <= end:
            at, pin, down = self._edges.pop(0)
            self.now_us = max(self.now_us, at)
            if down != (pin in self.closed):
                (self.closed.add if down else self.closed.remove)(pin)
                if pin in self.handlers:
                    self._latched.add(pin)
                    self.serve_interrupts()
        self.now_us = max(self.now_us, end)

    def stall(self, ms: int) -> None:
        """Let time pass with interrupts off, as a flash erase does."""
        self.masked = True
        self.spend(ms * 1000)
        enable_irq(False)

    def serve_interrupts(self) -> None:
        while self._latched and not self.masked:
            handler, pin = self.handlers[self._latched.pop()]
            self.masked = self._interrupted = True
            handler(pin)
            self.masked = False

    def read_clock(self) -> int:
        if not self.masked:
            if self.now_us >= self.until_us:
                self.driver()
            self.spend(_CLOCK_READ_US)
        return self.now_us

    def halt(self, us: int, wakeable: bool) -> None:
        """Wait, and if `wakeable` only until a pin interrupt."""
        end = self.now_us + us
        self._interrupted = False
        self.halted = wakeable
        while self.now_us < end and not (wakeable and self._interrupted):
            if self.now_us >= self.until_us:
                self.driver()
            else:
                stop = min(end, self.until_us, self._edges[0][0] if self._edges else end)
                self.spend(max(0, stop - self.now_us))
        self.halted = False

    def claim(self, pin: int, mode: "Any") -> None:
        board = self.board
        outputs = (board.CS, board.DC, board.RESET, board.BACKLIGHT, board.PIEZO, board.SCK)
        if mode in (Pin.OUT, "pwm") and pin not in outputs:
            raise ValueError("pin %d is not an output on this board" % pin)
        self.modes[pin] = mode


class Pin:
    IN, OUT, ALT = 0, 1, 3
    ALT_SPI = 1
    PULL_UP, PULL_DOWN = 1, 2
    IRQ_FALLING, IRQ_RISING = 4, 8

    def __init__(self, pin: int, mode: int = -1, pull: int = 0, *, value: int = 0) -> None:
        self.number = pin
        self._pico = Pico.current
        self._pull = pull
        if mode != -1:
            self._pico.claim(pin, mode)
        if mode == Pin.OUT:
            self(value)

    def init(self, mode: int, *, alt: int) -> None:
        if (mode, alt) != (Pin.ALT, Pin.ALT_SPI):
            raise NotImplementedError("only handing a pin to the SPI block is simulated")
        self._pico.claim(self.number, "spi")

    def __repr__(self) -> str:
        modes = {Pin.IN: "IN", Pin.OUT: "OUT"}
        mode = modes.get(self._pico.modes.get(self.number, -1), "ALT")
        return "Pin(GPIO%d, mode=%s)" % (self.number, mode)

    def __call__(self, level: int | None = None) -> int:
        pico = self._pico
        if level is None:
            # An open key with no pull floats, and is taken to read as closed.
            if self.number in pico.closed or not self._pull:
                return pico.board.KEY_LEVEL
            return int(self._pull == Pin.PULL_UP)
        if pico.panel and pico.modes.get(self.number) == Pin.OUT:
            pico.panel.set_pin(self.number, level)
        return level

    def irq(self, handler: "Callable[[Pin], None]", trigger: int, hard: bool = False) -> None:
        if trigger != Pin.IRQ_FALLING | Pin.IRQ_RISING or not hard:
            raise NotImplementedError("only hard interrupts on both edges are simulated")
        self._pico.handlers[self.number] = (handler, self)


class SPI:
    def __init__(
        self,
        bus: int,
        baudrate: int,
        *,
        polarity: int = 0,
        phase: int = 0,
        sck: Pin,
        mosi: Pin,
        miso: "Any" = -1,
    ) -> None:
        self._pico = pico = Pico.current
        if (bus, sck.number, mosi.number) != (pico.board.SPI, pico.board.SCK, pico.board.MOSI):
            raise ValueError("the panel is not on this bus and these pins")
        if miso is not None:
            pico.claim(_DEFAULT_MISO[bus] if miso == -1 else miso.number, "spi")
        self._mode = polarity << 1 | phase
        self.init(baudrate=baudrate)
        pico.claim(sck.number, "spi")

    def init(self, *, baudrate: int) -> None:
        pico = self._pico
        # The block is switched off meanwhile, which lets go of a clock that idles high.
        if pico.panel and self._mode == 3 and pico.modes.get(pico.board.SCK) == "spi":
            pico.panel.stray_clock()
        # The divider is even, and stays as it is when the peripheral clock changes.
        self._divider = 2 * -(-pico.peripheral_hz // (2 * baudrate))

    def write(self, data: "Any") -> None:
        pico = self._pico
        hz = pico.peripheral_hz // self._divider
        count = len(data) * getattr(data, "itemsize", 1)
        if pico.panel and pico.modes[pico.board.SCK] == "spi":
            pico.panel.receive(data, hz, self._mode)
        pico.spend(count * 8000 // (hz // 1000))


class PWM:
    def __init__(self, pin: Pin, *, freq: int, duty_u16: int) -> None:
        self._pico = Pico.current
        self._pico.claim(pin.number, "pwm")
        self._pico.pwms[pin.number] = self
        self._pin = pin.number
        self._hz = freq
        self.duty_u16(duty_u16)

    def freq(self, hz: int) -> None:
        self._hz = hz

    def duty_u16(self, duty: int) -> None:
        pico = self._pico
        if self._pin == pico.board.PIEZO:
            pico.tones = pico.tones[-31:] + [(pico.now_us, self._hz, duty)]
        elif pico.panel:
            pico.panel.set_backlight(duty / 65535)


class ADC:
    def __init__(self, pin: Pin) -> None:
        self._pico = Pico.current
        self._pin = pin.number

    def read_u16(self) -> int:
        pin, divider_percent = self._pico.board.BATTERY[:2]
        millivolts = self._pico.battery_mv * 100 // divider_percent if pin == self._pin else 0
        return min(65535, millivolts * 65535 // 3300)


class Timer:
    """Only ever ends a halt: the firmware's callback does nothing."""

    def init(self, *, period: int, callback: "Any") -> None:
        self.period_us = period * 1000
        Pico.current.timer = self

    def deinit(self) -> None:
        Pico.current.timer = None


class _Registers:
    def __getitem__(self, address: int) -> int:
        if address != _USB_STATUS:
            raise NotImplementedError("only the USB status register is simulated")
        return _USB_CONNECTED if Pico.current.usb_attached else 0


mem32 = _Registers()


def freq(core_hz: int, peripheral_hz: int = _BOOT_PERIPHERAL_HZ) -> None:
    if peripheral_hz not in (core_hz, _BOOT_PERIPHERAL_HZ):
        raise ValueError("the peripheral clock is 48 MHz or the core's")
    Pico.current.peripheral_hz = peripheral_hz


def lightsleep(ms: int) -> None:
    pico = Pico.current
    if pico.timer:
        raise RuntimeError("a running timer would end lightsleep early")
    pico.peripheral_hz = _BOOT_PERIPHERAL_HZ
    started = pico.now_us
    pico.halt(ms * 1000, True)
    pico.lightsleep_us += pico.now_us - started


def soft_reset() -> "NoReturn":
    """As on rp2: handlers, timers and PWM stop, while pins and clocks stay as they are."""
    pico = Pico.current
    pico.handlers.clear()
    pico._latched.clear()
    pico.timer = None
    while pico.pwms:
        pico.pwms.popitem()[1].duty_u16(0)
    raise SoftReset


def disable_irq() -> bool:
    was_masked, Pico.current.masked = Pico.current.masked, True
    return was_masked


def enable_irq(was_masked: bool) -> None:
    Pico.current.masked = was_masked
    Pico.current.serve_interrupts()


def debouncer(pins: "list[Pin]", numbers: bytes, level: int, rules: bytes) -> "Any":
    """What the assembler in `thumb.py` does."""
    pico = Pico.current
    changed, flash_busy = bytearray(1), bytearray(1)
    states, queue = bytearray(len(pins)), bytearray(31)
    since = [0] * len(pins)
    head = 0

    def handler(pin: Pin) -> None:
        nonlocal head
        key = pins.index(pin)
        old, settled = states[key], pico.now_us - since[key] >= 20_000
        closed = pin() == level and pico.is_steady(pin.number, _SAMPLING_US)
        states[key] = rules[16 * flash_busy[0] + 4 * old + 2 * settled + closed]
        if states[key] != old:
            since[key] = pico.now_us
            changed[0] = 1
            if states[key] == 1 and not queue[head]:
                queue[head] = key + 1
                head = (head + 1) % len(queue)

    return handler, changed, flash_busy, states, queue


def do_nothing(timer: Timer) -> None:
    pass


def wait_for_interrupt(flag: bytearray) -> None:
    pico = Pico.current
    if not pico.timer:
        raise RuntimeError("halted with no timer running")
    if not flag[0]:
        pico.halt(pico.timer.period_us, True)


class Clock:
    """What MicroPython's `time` adds to CPython's."""

    @staticmethod
    def ticks_ms() -> int:
        pico = Pico.current
        return (pico.ticks_at_boot + pico.read_clock() // 1000) % TICKS_PERIOD

    @staticmethod
    def ticks_add(ticks: int, delta: int) -> int:
        return (ticks + delta) % TICKS_PERIOD

    @staticmethod
    def ticks_diff(later: int, earlier: int) -> int:
        return (later - earlier + TICKS_PERIOD // 2) % TICKS_PERIOD - TICKS_PERIOD // 2

    @staticmethod
    def sleep_ms(ms: int) -> None:
        Pico.current.halt(ms * 1000, False)


class _Painter:
    """`handheld.gfx.painter`, which can be imported only once the game is on the import path."""

    def __getattr__(self, name: str) -> object:
        from handheld.gfx import painter

        return getattr(painter, name)


def _replace_assembler() -> None:
    sys.modules["handheld.hardware.thumb"] = sys.modules[__name__]
    sys.modules["handheld.gfx.thumb"] = _Painter()  # type: ignore[assignment]


def install() -> None:
    """Stand in for `machine`, the assembler in `thumb.py` and the clock."""
    sys.modules["machine"] = sys.modules[__name__]
    _replace_assembler()
    if sys.implementation.name == "micropython":
        sys.modules["time"] = Clock  # type: ignore[assignment]
    else:
        import time

        for name in ("ticks_ms", "ticks_add", "ticks_diff", "sleep_ms"):
            setattr(time, name, getattr(Clock, name))


def forget_firmware() -> None:
    """Drop the firmware's modules, as a soft reset does."""
    for name in list(sys.modules):
        if name.split(".")[0] in ("main", "handheld", "okey"):
            del sys.modules[name]
    install()


def run_firmware(edges: "Iterable[tuple[int, bool, int]]", panel: "Any" = None) -> None:
    """Run `main.py` through `(key, down, ms until the next)` edges, then cut the power.

    `key` is an index into `board_config.KEY_PINS`. The first edge comes a second after power-on.
    """
    import board_config

    remaining = iter(edges)

    def driver() -> None:
        for key, down, ms in remaining:
            pico.set_key(board_config.KEY_PINS[key], down)
            pico.until_us = pico.now_us + ms * 1000
            return
        raise PowerCut

    install()
    Pico.current = pico = Pico(board_config, driver, panel)
    pico.until_us = 1_000_000
    while True:
        try:
            __import__("main").main()
            return
        except SoftReset:
            forget_firmware()
        except PowerCut:
            return
