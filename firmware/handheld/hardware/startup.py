"""Builds a board's drivers from its pins. It runs once, and can then leave RAM."""

from time import sleep_ms, ticks_add, ticks_diff, ticks_ms

from machine import PWM, SPI, Pin

from handheld.hardware import thumb
from handheld.hardware.keys import RULES, Keys
from handheld.hardware.lcd import Lcd
from handheld.hardware.processor import Processor
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from types import ModuleType

    from handheld.hardware.battery import Battery
    from handheld.hardware.device import Device
    from handheld.hardware.piezo import Piezo

_BACKLIGHT_HZ = const(2000)
_RISE_MS = const(30)  # twice what a key's line may take to follow its pull, with a capacitor on it
_HOLD_MS = const(3000)


def is_power_on(board: "ModuleType") -> bool:
    """A soft reset leaves the pins as they were, but at power-on none is an output."""
    return "OUT" not in str(Pin(board.DC))


def processor() -> Processor:
    return Processor(thumb.wait_for_interrupt, thumb.do_nothing)


def backlight(board: "ModuleType") -> PWM | None:
    if board.BACKLIGHT is None:
        return None
    return PWM(Pin(board.BACKLIGHT), freq=_BACKLIGHT_HZ, duty_u16=board.DARK)


def lcd(board: "ModuleType", powered_on: bool = True) -> Lcd:
    """The panel's driver, with the panel's reset under way."""
    if board.CS is None:
        # Such a panel finds the start of a byte only if the clock idles high, which is SPI mode 3.
        # The pin keeps it high until the SPI block is set up and takes over.
        cs = None
        clock = Pin(board.SCK, Pin.OUT, value=1)
        mode_bit = 1
    else:
        cs = Pin(board.CS, Pin.OUT, value=1)
        clock = Pin(board.SCK)
        mode_bit = 0
    _, slow_hz = board.BAUDRATES
    spi = SPI(
        board.SPI,
        slow_hz,
        polarity=mode_bit,
        phase=mode_bit,
        sck=clock,
        mosi=Pin(board.MOSI),
        miso=None,  # the default MISO pin is DC or a key on most boards
    )
    dc = Pin(board.DC, Pin.OUT, value=1)
    if board.RESET is not None:
        reset = Pin(board.RESET, Pin.OUT, value=0)
        sleep_ms(2)
        reset(1)
    panel = Lcd(board, spi, cs, dc)
    # After a soft reset the panel is set up already, and may be too newly awake for a reset.
    if board.RESET is None and powered_on:
        panel.reset()
    return panel


def keys(board: "ModuleType") -> Keys:
    for number in board.PULL_UP:
        Pin(number, Pin.IN, Pin.PULL_UP)
    pull = Pin.PULL_DOWN if board.KEY_LEVEL else Pin.PULL_UP
    pins = [Pin(number, Pin.IN, pull) for number in board.KEY_PINS]
    return Keys(board, pins, *thumb.debouncer(pins, board.KEY_PINS, board.KEY_LEVEL, RULES))


def piezo(board: "ModuleType") -> "Piezo | None":
    if board.PIEZO is None:
        return None
    from handheld.hardware.piezo import Piezo

    return Piezo(board.PIEZO)


def battery(board: "ModuleType") -> "Battery | None":
    if not board.BATTERY:
        return None
    from handheld.hardware.battery import Battery

    return Battery(*board.BATTERY)


def key_was_held(device: "Device") -> bool:
    """Whether a key is down now and is let go in time. One that stays down is stuck."""
    is_down = device.keys.is_down
    held = list(filter(is_down, range(len(device.keys.roles))))
    if held:
        sleep_ms(_RISE_MS)
        held = list(filter(is_down, held))
    due = ticks_add(ticks_ms(), _HOLD_MS)
    while held and ticks_diff(due, ticks_ms()) > 0:
        device.rest(due)
        if not all(map(is_down, held)):
            device.keys.discard()
            return True
    return False
