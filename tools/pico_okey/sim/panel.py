"""A strict ST7789 or ILI9341: SPI bytes and pin levels in, pixels and breaches of its rules out.

The simulator and the emulated chip share this model. Page numbers are the ST7789V2 datasheet's;
`controllers` holds what differs between the two.
"""

import random
import struct
from array import array
from collections.abc import Callable

from PIL import Image, ImageChops

from pico_okey.boards import Board
from pico_okey.controllers import BGR, COLUMNS, CONTROLLERS, MV, MX, MY, ROWS, Command, memory_size

_DRAWING = (Command.CASET, Command.RASET, Command.RAMWR)
_RESET_PULSE_US = 10  # p. 48
_SHORT_US = 5_000
_LONG_US = 120_000
_NOISE = random.Random(0).randbytes(COLUMNS * ROWS * 2)
_TURNS = (
    (MV, Image.Transpose.TRANSPOSE),
    (MX, Image.Transpose.FLIP_LEFT_RIGHT),
    (MY, Image.Transpose.FLIP_TOP_BOTTOM),
)


def _readdress(memory: bytearray, old: int, new: int) -> bytearray:
    """Memory laid out as MADCTL `old` addresses it, laid out again for `new` (p. 127)."""
    if not (old ^ new) & (MV | MX | MY):
        return memory
    image = Image.frombytes("I;16", memory_size(old), bytes(memory))
    for madctl, turns in ((old, _TURNS), (new, _TURNS[::-1])):
        for bit, turn in turns:
            if madctl & bit:
                image = image.transpose(turn)
    return bytearray(image.tobytes())


class Panel:
    """The panel of `board`. `clock()` gives the time in microseconds."""

    def __init__(self, board: Board, clock: Callable[[], float]) -> None:
        self.violations: list[str] = []
        self.backlight = 1.0 if board.panel.backlight is None else 0.0
        self.asleep = True
        self.hz = 0  # the clock of the latest pixels
        self.pixel_bytes = 0  # received so far
        self.woken_with: dict[int, bytes] = {}  # each command's parameters at the latest SLPOUT
        self._glass = board.panel
        self._controller = CONTROLLERS[board.panel.controller]
        self._clock = clock
        self._selected = board.panel.cs is None
        self._is_data = False
        self._reset_since: float | None = None
        # Memory is kept in the order that MADCTL addresses it, so that a row is one slice.
        self._memory = bytearray(_NOISE)
        self._written: bytearray | None = bytearray(len(_NOISE))  # until the first light
        self._madctl = 0
        self._sixteen_bit = False
        # By command (None for all of them): the earliest time, and the rule that sets it.
        self._not_before: dict[int | None, tuple[float, str]] = {}
        self._reset_registers()

    @property
    def lit(self) -> bool:
        return self.backlight > 0 and self._display_on and not self.asleep

    def frame(self) -> Image.Image:
        """The glass: black unless lit, and otherwise in full colour, however dim the backlight."""
        size = (self._glass.width, self._glass.height)
        if not self.lit:
            return Image.new("RGB", size)
        pixels = array("H", self._visible(self._memory))
        pixels.byteswap()
        swapped = (self._madctl ^ self._glass.madctl) & BGR
        image = Image.frombytes(
            "RGB", size, pixels.tobytes(), "raw", "RGB;16" if swapped else "BGR;16"
        )
        return image if self._inverted == self._glass.inverted else ImageChops.invert(image)

    def set_backlight(self, level: float) -> None:
        """Note the share of time for which the backlight's pin is high."""
        self.backlight = level if self._glass.backlight_active == "high" else 1 - level
        self._check_for_noise()

    def set_pin(self, pin: int, level: int) -> None:
        """Note a GPIO's level. Pins that are not the panel's are ignored."""
        if pin == self._glass.dc:
            self._is_data = bool(level)
        elif pin == self._glass.cs:
            self._selected = not level
        elif pin == self._glass.reset:
            if not level and self._reset_since is None:
                self._reset_since = self._clock()
            elif level and self._reset_since is not None:
                self._end_reset_pulse(self._clock() - self._reset_since)

    def stray_clock(self) -> None:
        """Note an edge of the clock that is part of no byte. A pulse on CS would undo it."""
        if self._glass.cs is None:
            self._violate("a stray clock edge reached a panel without CS")

    def receive(self, data: bytes | bytearray | memoryview, hz: int, mode: int = 0) -> int:
        """Take bytes clocked in under the present pin levels. Returns how many there were."""
        data = bytes(data)
        if not data:
            return 0
        is_drawing = self._command in _DRAWING if self._is_data else data[0] in _DRAWING
        limit = self._controller.fastest_hz if is_drawing else self._controller.fastest_command_hz
        if not self._selected:
            self._violate("bytes were sent while CS was high")
        elif self._reset_since is not None:
            self._violate("bytes were sent during reset")
        elif hz > limit:
            self._violate(f"the SPI clock is {hz / 1e6:g} MHz, over the limit of {limit / 1e6:g}")
        elif mode not in (0, 3):
            self._violate(f"SPI mode {mode} is neither 0 nor 3")
        elif not self._is_data:
            for command in data:
                self._begin(command)
        elif self._command == Command.RAMWR:
            self.hz = hz
            self._store(data)
        else:
            self._take_parameters(data)
        return len(data)

    def _violate(self, rule: str) -> None:
        if rule not in self.violations:
            self.violations.append(rule)

    def _check_for_noise(self) -> None:
        if self.lit and self._written is not None:
            if 0 in self._visible(self._written):
                self._violate("the glass was lit before the first whole frame")
            self._written = None

    def _forbid(self, command: int | None, us: int, after: str) -> None:
        name = "a command" if command is None else Command(command).name
        rule = f"{name} came less than {us // 1000} ms after {after}"
        self._not_before[command] = (self._clock() + us, rule)

    def _reset_registers(self) -> None:
        self.asleep = True
        self._display_on = self._inverted = False
        self._registers: dict[int, bytes] = {}
        self._command: int | None = None
        self._parameters = b""
        self._wanted = 0
        self._position = 0
        self._columns, self._rows = ((0, size - 1) for size in memory_size(self._madctl))

    def _end_reset_pulse(self, length_us: float) -> None:
        if length_us < _RESET_PULSE_US:
            self._violate("the reset pulse was shorter than 10 us")
        self._reset_since = None
        self._forbid(None, _SHORT_US if self.asleep else _LONG_US, "reset")  # p. 49
        self._forbid(Command.SLPOUT, _LONG_US, "reset")
        self._set_madctl(0)
        self._sixteen_bit = False
        self._reset_registers()

    def _begin(self, command: int) -> None:
        if len(self._parameters) < self._wanted:
            self._violate(f"command {self._command:02X} got too few parameters")
        if self._position % 2:
            self._violate("RAMWR ended half way through a pixel")
        for scope in (None, command):
            earliest, rule = self._not_before.get(scope, (0, ""))
            if rule and self._clock() < earliest:
                self._violate(rule)
        count = self._controller.parameter_count(command)
        if count is None:
            self._violate(f"{command:02X} is not a command that the model knows")
        self._command, self._parameters, self._position = command, b"", 0
        self._wanted = count or 0
        if not self._wanted:
            self._execute(command)

    def _take_parameters(self, data: bytes) -> None:
        self._parameters += data
        if self._command is None:
            self._violate("data came before any command")
        elif len(self._parameters) > self._wanted:
            self._violate(f"command {self._command:02X} got too many parameters")
        elif len(self._parameters) == self._wanted:
            self._execute(self._command)

    def _execute(self, command: int) -> None:
        self._registers[command] = self._parameters
        match command:
            case Command.CASET:
                self._columns = self._span("CASET", memory_size(self._madctl)[0])
            case Command.RASET:
                self._rows = self._span("RASET", memory_size(self._madctl)[1])
            case Command.RAMWR if not self._sixteen_bit:
                self._violate("pixels were written without COLMOD set to 16 bits")
            case Command.MADCTL:
                self._set_madctl(self._parameters[0])
            case Command.COLMOD:
                self._sixteen_bit = self._parameters[0] & 7 == 5  # p. 226
            case Command.INVON | Command.INVOFF:
                self._inverted = command == Command.INVON
            case Command.DISPON | Command.DISPOFF:
                self._display_on = command == Command.DISPON
            case Command.SWRESET:  # MADCTL and COLMOD stay (pp. 165, 219, 226)
                self._forbid(None, _SHORT_US, "SWRESET")
                self._reset_registers()
            case Command.SLPIN:
                self._forbid(None, _SHORT_US, "SLPIN")  # p. 184
                self.asleep = True
            case Command.SLPOUT:
                self._forbid(None, _SHORT_US, "SLPOUT")  # p. 186
                self.asleep = False
                self.woken_with = dict(self._registers)
        if command not in _DRAWING:
            for first, second in self._controller.slow_after:
                if command == first:
                    self._forbid(second, _LONG_US, first.name)
            self._check_for_noise()

    def _span(self, name: str, size: int) -> tuple[int, int]:
        first, last = struct.unpack(">HH", self._parameters)
        if not first <= last < size:  # pp. 200, 202
            self._violate(f"{name} {first} to {last} is not a range within 0 to {size - 1}")
            return 0, 0
        return first, last

    def _set_madctl(self, madctl: int) -> None:
        self._memory = _readdress(self._memory, self._madctl, madctl)
        if self._written is not None:
            self._written = _readdress(self._written, self._madctl, madctl)
        self._madctl = madctl

    def _store(self, data: bytes) -> None:
        (left, right), (top, bottom) = self._columns, self._rows
        width, height = memory_size(self._madctl)
        if right >= width or bottom >= height:
            self._violate("the window lies outside the memory since MADCTL changed")
            return
        row_bytes, rows, stride = 2 * (right - left + 1), bottom - top + 1, 2 * width
        origin = top * stride + 2 * left
        row, column = divmod(self._position, row_bytes)
        memory, written = self._memory, self._written
        taken = 0
        while piece := data[taken : taken + row_bytes - column]:
            start = origin + row % rows * stride + column  # past the last row it wraps (p. 126)
            end = start + len(piece)
            memory[start:end] = piece
            if written is not None:
                written[start:end] = b"\1" * len(piece)
            taken += len(piece)
            row += 1
            column = 0
        self._position += len(data)
        self.pixel_bytes += len(data)

    def _visible(self, memory: bytearray) -> bytes:
        """The part of `memory` behind the glass, the right way up for the board."""
        glass = self._glass
        memory = _readdress(memory, self._madctl, glass.madctl)
        stride = 2 * memory_size(glass.madctl)[0]
        origin = glass.offset[1] * stride + 2 * glass.offset[0]
        starts = range(origin, origin + glass.height * stride, stride)
        return b"".join(memory[start : start + 2 * glass.width] for start in starts)
