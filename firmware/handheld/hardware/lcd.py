"""An ST7789 or ILI9341 panel over SPI: windowed RGB565 writes, with no frame buffer.

The two take the same commands. Their set-up, orientation and clocks are data in `board_config`.
"""

from struct import pack_into
from time import sleep_ms, ticks_diff, ticks_ms

from machine import Pin

from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from types import ModuleType

    from machine import SPI

_SWRESET = const(0x01)
_SLPIN = const(0x10)
_SLPOUT = const(0x11)
_DISPON = const(0x29)
_CASET = const(b"\x2a")
_RASET = const(b"\x2b")
_RAMWR = const(b"\x2c")
_MADCTL = const(0x36)

# Each is one more than the datasheets', since the millisecond counter may be about to tick.
_COMMAND_GAP_MS = const(6)  # after SLPIN and SLPOUT
_SLEEP_GAP_MS = const(121)  # from a reset, SLPIN or SLPOUT to either of those two


class Lcd:
    def __init__(self, board: "ModuleType", spi: "SPI", cs: Pin | None, dc: Pin) -> None:
        """The panel is being reset. The first window sets it up, so loading fills the wait."""
        self.board = board
        self.width: int = board.WIDTH
        self.height: int = board.HEIGHT
        # Pixels for the latest window, row by row, as RGB565 with the high byte first.
        self.send = spi.write
        self._spi = spi
        self._cs = cs
        self._dc = dc
        self._span = bytearray(4)
        self._awake = False
        self._mode_changed_at = ticks_ms()
        self._fast_hz, self._slow_hz = board.BAUDRATES
        self._hz = self._slow_hz  # as the bus is handed over
        self.configure(False, False)

    def configure(self, flipped: bool, slow: bool) -> None:
        """Choose the orientation and the clock. After a flip the caller repaints everything."""
        upright, upside_down = self.board.ORIENTATIONS
        self._madctl, self._left, self._top = upside_down if flipped else upright
        self._pixel_hz = self._slow_hz if slow else self._fast_hz
        if self._awake:
            self._command(_MADCTL, self._madctl)
            self._set_clock(self._pixel_hz)

    def window(self, x: int, y: int, width: int, height: int) -> None:
        """Choose the rectangle that `send` fills, in as many pieces as suit the caller."""
        if not self._awake:
            self.wake()
        # `_command` is written out here, since three calls would take several times as long.
        send = self.send
        cs = self._cs
        dc = self._dc
        span = self._span
        x += self._left
        y += self._top
        if cs:
            cs(1)
            cs(0)
        dc(0)
        send(_CASET)
        dc(1)
        pack_into(">HH", span, 0, x, x + width - 1)
        send(span)
        dc(0)
        send(_RASET)
        dc(1)
        pack_into(">HH", span, 0, y, y + height - 1)
        send(span)
        dc(0)
        send(_RAMWR)
        dc(1)

    def reset(self) -> None:
        """Reset a panel that has no reset pin."""
        self._change_mode(_SWRESET)

    def wake(self) -> None:
        """Leave reset or sleep. The panel's memory keeps its picture through both."""
        self._await_mode()
        # The set-up comes before SLPOUT, which starts the voltages that it has chosen.
        setup = self.board.PANEL_SETUP  # again and again: a length, a command, its parameters
        while setup:
            end = 1 + setup[0]
            self._command(*setup[1:end])
            setup = setup[end:]
        self._command(_MADCTL, self._madctl)
        self._change_mode(_SLPOUT)
        self._set_clock(self._pixel_hz)
        self._awake = True

    def show(self) -> None:
        """Put the panel's memory on the glass."""
        self._command(_DISPON)
        self._set_clock(self._pixel_hz)

    def sleep(self) -> None:
        """Blank the glass and stop the panel's voltages."""
        self._await_mode()
        self._awake = False
        self._change_mode(_SLPIN)

    def _change_mode(self, command: int) -> None:
        self._command(command)
        self._mode_changed_at = ticks_ms()
        sleep_ms(_COMMAND_GAP_MS)

    def _await_mode(self) -> None:
        """Wait until the panel has finished its latest reset, waking or falling asleep."""
        passed = ticks_diff(ticks_ms(), self._mode_changed_at)
        if 0 <= passed < _SLEEP_GAP_MS:  # negative after days, once the counter has wrapped
            sleep_ms(_SLEEP_GAP_MS - passed)

    def _command(self, *data: int) -> None:
        """Send a command and its parameters at the slow clock, to arrive even over long wires."""
        self._set_clock(self._slow_hz)
        if self._cs:
            # A pulse on CS marks the start of a byte, should a stray clock have blurred it.
            self._cs(1)
            self._cs(0)
        self._dc(0)
        self.send(bytes(data[:1]))
        self._dc(1)
        self.send(bytes(data[1:]))

    def _set_clock(self, hz: int) -> None:
        if hz == self._hz:
            return
        self._hz = hz
        if self._cs:
            self._spi.init(baudrate=hz)
        else:
            # A change of rate switches the SPI block off and on. A panel without CS would count
            # the edge as a bit and misread every byte after it, so the line is held high meanwhile.
            clock = Pin(self.board.SCK, Pin.OUT, value=1)
            self._spi.init(baudrate=hz)
            clock.init(Pin.ALT, alt=Pin.ALT_SPI)
