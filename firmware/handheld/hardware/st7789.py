"""The ST7789 panel over SPI: windowed RGB565 writes, with no frame buffer.

Page numbers are those of the Sitronix ST7789V2 datasheet.
"""

from struct import pack_into
from time import sleep_ms, ticks_diff, ticks_ms

from machine import SPI, Pin

from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from types import ModuleType

_SWRESET = const(b"\x01")
_SLPIN = const(b"\x10")
_SLPOUT = const(b"\x11")
_DISPON = const(b"\x29")
_CASET = const(b"\x2a")
_RASET = const(b"\x2b")
_RAMWR = const(b"\x2c")
_MADCTL = const(b"\x36")
_HALF_TURN = const(0xC0)  # MADCTL's MY and MX

_FAST_HZ = const(62_500_000)  # the panel's limit (p. 44), and exactly half the peripheral clock
_SLOW_HZ = const(12_500_000)
# Each is one more than the datasheet's, since the millisecond counter may be about to tick.
_COMMAND_GAP_MS = const(6)  # after SLPIN and SLPOUT (pp. 184, 186)
_SLEEP_GAP_MS = const(121)  # from reset to SLPOUT, and from SLPOUT to SLPIN (pp. 49, 186)


class ST7789:
    def __init__(self, board: "ModuleType") -> None:
        """Reset the panel. The first write sets it up, so loading the game fills the wait."""
        self.width: int = board.WIDTH
        self.height: int = board.HEIGHT
        self._board = board
        # A panel whose CS is tied low finds the start of a byte only if the clock idles high.
        mode = 1 if board.CS is None else 0
        self._spi = SPI(
            board.SPI,
            _SLOW_HZ,
            polarity=mode,
            phase=mode,
            sck=Pin(board.SCK),
            mosi=Pin(board.MOSI),
            miso=None,  # the default MISO pin is DC or a key on every board
        )
        self._cs = bool if board.CS is None else Pin(board.CS, Pin.OUT, value=1)
        self._dc = Pin(board.DC, Pin.OUT, value=1)
        self._span = bytearray(4)
        self._awake = self._flipped = self._slow = False
        self._left = self._top = 0
        if board.RESET is None:
            self._command(_SWRESET)
        else:
            reset = Pin(board.RESET, Pin.OUT, value=0)
            sleep_ms(2)
            reset(1)
        self._changed_at = ticks_ms()

    def configure(self, flipped: bool, slow: bool) -> None:
        """Choose the orientation and the clock. After a flip the caller repaints everything."""
        self._flipped = flipped
        self._slow = slow
        if self._awake:
            self._send_configuration()

    def write(
        self, x: int, y: int, width: int, height: int, pixels: bytes | bytearray | memoryview
    ) -> None:
        """Fill a rectangle, row by row, from RGB565 pixels with the high byte first."""
        if not self._awake:
            self.wake()
        # `_command` is written out here: three calls would add a third to this method's time.
        send = self._spi.write
        dc = self._dc
        span = self._span
        x += self._left
        y += self._top
        self._cs(0)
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
        send(pixels)
        self._cs(1)

    def wake(self) -> None:
        """Leave reset or sleep. The panel's memory keeps its picture through both."""
        self._await_sleep_gap()
        self._spi.init(baudrate=_SLOW_HZ)  # so that the set-up arrives even over long wires
        self._command(_SLPOUT)
        self._changed_at = ticks_ms()
        sleep_ms(_COMMAND_GAP_MS)
        setup = self._board.PANEL_SETUP  # again and again: a length, a command, its parameters
        while setup:
            end = 1 + setup[0]
            self._command(setup[1:2], setup[2:end])
            setup = setup[end:]
        self._command(_DISPON)
        self._send_configuration()
        self._awake = True

    def sleep(self) -> None:
        self._await_sleep_gap()
        self._command(_SLPIN)
        self._awake = False
        sleep_ms(_COMMAND_GAP_MS)

    def _send_configuration(self) -> None:
        board = self._board
        self._left, self._top = board.FLIPPED_OFFSET if self._flipped else board.OFFSET
        self._spi.init(baudrate=_SLOW_HZ)
        self._command(_MADCTL, bytes((board.MADCTL ^ _HALF_TURN * self._flipped,)))
        if not self._slow:
            self._spi.init(baudrate=_FAST_HZ)

    def _await_sleep_gap(self) -> None:
        passed = ticks_diff(ticks_ms(), self._changed_at)
        if 0 <= passed < _SLEEP_GAP_MS:  # negative after days, once the counter has wrapped
            sleep_ms(_SLEEP_GAP_MS - passed)

    def _command(self, command: bytes, parameters: bytes = b"") -> None:
        self._cs(0)
        self._dc(0)
        self._spi.write(command)
        self._dc(1)
        if parameters:
            self._spi.write(parameters)
        self._cs(1)
