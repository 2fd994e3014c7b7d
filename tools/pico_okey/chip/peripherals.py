"""Peripherals that replace rp2040py's, to be faster or to model what it leaves out."""

from collections.abc import Callable, Iterator

from rp2040py.peripherals.peripheral import BasePeripheral

from pico_okey.chip.processor import CYCLE_NS, Processor
from pico_okey.sim.simulator import FirmwareError

_RAM = 0x20000000
_FLASH = 0x10000000


class _Registers(BasePeripheral):
    """A block at `address` whose registers read back what was written."""

    def __init__(self, processor: Processor, address: int) -> None:
        super().__init__(processor.mcu, type(self).__name__)
        self.address = address
        self.registers: dict[int, int] = {}
        processor.mcu.peripherals[address >> 12] = self
        processor.on_reset.append(self.reset)

    def reset(self) -> None:
        self.registers.clear()

    def read_uint32(self, offset: int) -> int:
        return self.registers.get(offset, 0)

    def write_uint32(self, offset: int, value: int) -> None:
        self.registers[offset] = value


class Spi(_Registers):
    """A transmit-only SPI block that takes the wire's time: eight clocks a byte and, if charged,
    the pause that follows it."""

    _ADDRESSES = (0x4003C000, 0x40040000)
    _FORMAT, _CONTROL, DATA, _STATUS, _PRESCALE = 0x00, 0x04, 0x08, 0x0C, 0x10
    _ENABLED = 0b10
    _IDLE = 0b11
    _CLOCKED_BY_USB_PLL = 2
    _PAUSE_CLOCKS_BY_PHASE = (2, 0.5)

    def __init__(
        self,
        processor: Processor,
        bus: int,
        listener: Callable[[bytes], None],
        switched_off: Callable[[], None],
    ) -> None:
        super().__init__(processor, self._ADDRESSES[bus])
        self._listener = listener
        self._switched_off = switched_off
        self._charged = processor.charged

    @property
    def hertz(self) -> int:
        source = self.rp2040.clocks.peri_ctrl >> 5 & 7
        clock = 48_000_000 if source == self._CLOCKED_BY_USB_PLL else 125_000_000
        return clock // (self.registers[self._PRESCALE] * (1 + (self.registers[self._FORMAT] >> 8)))

    @property
    def mode(self) -> int:
        polarity, phase = (self.registers[self._FORMAT] >> bit & 1 for bit in (6, 7))
        return polarity << 1 | phase

    def wire_ns(self, length: int) -> int:
        clocks = 8 + (self._PAUSE_CLOCKS_BY_PHASE[self.mode & 1] if self._charged else 0)
        return round(length * clocks * 1e9 / self.hertz / CYCLE_NS) * CYCLE_NS

    def send(self, data: bytes) -> None:
        if self.registers.get(self._CONTROL, 0) & self._ENABLED:
            self._listener(data)

    def read_uint32(self, offset: int) -> int:
        return self._IDLE if offset == self._STATUS else self.registers.get(offset, 0)

    def write_uint32(self, offset: int, value: int) -> None:
        if offset == self.DATA:
            self.rp2040.clock.tick(self.wire_ns(1))
            self.send(bytes([value & 0xFF]))
            return
        if offset == self._CONTROL and self.registers.get(offset, 0) & ~value & self._ENABLED:
            self._switched_off()
        self.registers[offset] = value


class SpiDma(_Registers):
    """DMA as `SPI.write` uses it: the whole buffer arrives when its time on the wire is up."""

    _SOURCE, _TARGET, _COUNT, _CONTROL_AND_START, _CONTROL = 0x00, 0x04, 0x08, 0x0C, 0x10
    _CHANNELS, _CHANNEL_SIZE, _START_MANY = 12, 0x40, 0x430
    _BUSY = 1 << 24

    def __init__(self, processor: Processor, spi: Spi) -> None:
        super().__init__(processor, 0x50000000)
        self._spi = spi
        self._fast_path = processor.fast_path
        self._transfer: tuple[int, int] | None = None
        self._done = processor.clock.create_alarm(self._finish)

    def reset(self) -> None:
        super().reset()
        self._transfer = None
        self._done.cancel()

    def read_uint32(self, offset: int) -> int:
        if self._transfer and offset % self._CHANNEL_SIZE == self._CONTROL:
            # The core only polls until the transfer ends, so skip to whatever happens next.
            clock = self.rp2040.clock
            clock.tick(clock.nanos_to_next_alarm)
            return self._BUSY if self._transfer else 0
        return super().read_uint32(offset)

    def write_uint32(self, offset: int, value: int) -> None:
        super().write_uint32(offset, value)
        if offset == self._START_MANY:
            self._start(value)
        elif value and offset % self._CHANNEL_SIZE == self._CONTROL_AND_START:
            raise FirmwareError("the emulator rig models DMA only as SPI.write uses it")

    def _start(self, channels: int) -> None:
        for channel in range(self._CHANNELS):
            source, target, count = (
                self.registers.get(channel * self._CHANNEL_SIZE + register, 0)
                for register in (self._SOURCE, self._TARGET, self._COUNT)
            )
            if channels >> channel & 1 and target == self._spi.address + Spi.DATA:
                self._transfer = source, count
                # Reading runs ahead of the wire, so only the slower of the two counts.
                reading_ns = self._fast_path.stream(source, count) * CYCLE_NS
                self._done.schedule(max(self._spi.wire_ns(count), reading_ns))

    def _finish(self) -> None:
        assert self._transfer
        (source, count), self._transfer = self._transfer, None
        memory, base = (self.rp2040.sram, _RAM) if source >= _RAM else (self.rp2040.flash, _FLASH)
        self._spi.send(bytes(memory[source - base : source - base + count]))


class Pwm(_Registers):
    """PWM as a duty that can be read off, with no event for each edge."""

    _CONTROL, _COMPARE, _TOP, _SLICE_SIZE = 0x00, 0x0C, 0x10, 0x14

    def __init__(self, processor: Processor, changed: Callable[[], None]) -> None:
        super().__init__(processor, 0x40050000)
        self._changed = changed

    def duty(self, pin: int) -> float:
        control, compare, top = (
            self.read_uint32((pin >> 1 & 7) * self._SLICE_SIZE + register)
            for register in (self._CONTROL, self._COMPARE, self._TOP)
        )
        return min(1.0, (compare >> 16 * (pin & 1) & 0xFFFF) / (top + 1)) if control & 1 else 0.0

    def write_uint32(self, offset: int, value: int) -> None:
        super().write_uint32(offset, value)
        self._changed()


class RingOscillator(_Registers):
    """The chip's source of entropy, giving the bits that make `os.urandom` return `stream`."""

    _RANDOM_BIT = 0x1C
    _POLYNOMIAL = 0xD5  # MicroPython whitens the bits in this shift register (ports/rp2/main.c)

    def __init__(self, processor: Processor, stream: Iterator[int]) -> None:
        super().__init__(processor, 0x40060000)
        self._stream = stream
        self.reset()

    def reset(self) -> None:
        self._bits = self._bits_for(self._stream)

    def read_uint32(self, offset: int) -> int:
        # Every other register reads as all ones, which says "running and stable".
        return next(self._bits) if offset == self._RANDOM_BIT else 0xFFFFFFFF

    def _bits_for(self, stream: Iterator[int]) -> Iterator[int]:
        register = 0
        for wanted in stream:
            # The register is linear: eight bits shifted in are XORed with what zeros would give.
            for _ in range(8):
                register = (register << 1 & 0xFF) ^ (self._POLYNOMIAL if register & 0x80 else 0)
            yield from ((register ^ wanted) >> bit & 1 for bit in reversed(range(8)))
            register = wanted
