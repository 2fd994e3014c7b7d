"""The chip's clocks, and its two ways to wait."""

from machine import Timer, freq, lightsleep, mem32

from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable

# For the peripherals too, which boot at 48 MHz. An RP2350's own 150 MHz would overclock the panel.
_CLOCK_HZ = const(125_000_000)

_USB_STATUS = const(0x50110050)  # SIE_STATUS, on both chips
_CONNECTED = const(1 << 16)
_SUSPENDED = const(1 << 4)  # which is also how a pulled cable looks


class Processor:
    def __init__(
        self,
        wait_for_interrupt: "Callable[[memoryview], None]",
        do_nothing: "Callable[[Timer], None]",
    ) -> None:
        """Both routines come from `thumb.py`."""
        self._wait_for_interrupt = wait_for_interrupt
        self._do_nothing = do_nothing
        self._timer = Timer()
        self.set_clocks()

    def set_clocks(self) -> None:
        freq(_CLOCK_HZ, _CLOCK_HZ)

    def halt(self, ms: int, unless: memoryview) -> None:
        """Stop the core until an interrupt, for `ms` at most, unless the flag is set already."""
        # The timer is periodic, so that a tick that comes before the halt is not the last.
        self._timer.init(period=ms, callback=self._do_nothing)
        self._wait_for_interrupt(unless)
        self._timer.deinit()

    def doze(self, ms: int, unless: memoryview) -> None:
        """Halt, and stop the clocks too if USB can do without. Call `set_clocks` afterwards."""
        if mem32[_USB_STATUS] & (_CONNECTED | _SUSPENDED) == _CONNECTED:
            # `lightsleep` runs the chip at 12 MHz, too slow to answer a host (erratum RP2350-E12).
            self.halt(ms, unless)
        else:
            lightsleep(ms)  # the untimed form would stop USB, and no pin would end it
