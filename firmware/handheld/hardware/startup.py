"""Builds a board's drivers from its pins. It runs once, and can then leave RAM."""

from time import sleep_ms, ticks_add, ticks_diff, ticks_ms

from machine import PWM, SPI, Pin, Timer

from handheld.hardware.keys import RULES, Keys
from handheld.hardware.lcd import SWRESET, Lcd
from handheld.hardware.thumb import debouncer, wait_for_interrupt
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from types import ModuleType

    from handheld.hardware.device import Device

_BACKLIGHT_HZ = const(2000)
_HOLD_MS = const(3000)


def start(device: "Device", board: "ModuleType") -> None:
    """Give the device its parts."""
    # A soft reset leaves the pins as they were; at power-on none is an output.
    powered_on = "OUT" not in str(Pin(board.DC))
    device.backlight = bool  # does nothing
    if board.BACKLIGHT is not None:
        pwm = PWM(Pin(board.BACKLIGHT), freq=_BACKLIGHT_HZ, duty_u16=board.DARK)
        device.backlight = pwm.duty_u16
    device.lcd = lcd(board, powered_on)
    for number in board.PULL_UP:
        Pin(number, Pin.IN, Pin.PULL_UP)
    level = board.KEY_LEVEL
    pins = [Pin(n, Pin.IN, Pin.PULL_DOWN if level else Pin.PULL_UP) for n in board.KEY_PINS]
    keys = Keys(board, pins, *debouncer(pins, board.KEY_PINS, level, RULES))
    device.keys = keys
    device.timer = Timer()
    device.wait_for_interrupt = wait_for_interrupt
    device.piezo = device.battery = None
    device.has_sound = board.PIEZO is not None
    if device.has_sound:
        from handheld.hardware.piezo import Piezo

        device.piezo = Piezo(board.PIEZO)
    if board.BATTERY:
        from handheld.hardware.battery import Battery

        device.battery = Battery(*board.BATTERY)

    # A key that is down at power-on counts if it is let go in time. Otherwise it is stuck.
    device.held_at_boot = False
    held = list(filter(keys.is_down, range(len(pins))))
    due = ticks_add(ticks_ms(), _HOLD_MS)
    while powered_on and held and ticks_diff(due, ticks_ms()) > 0:
        device.rest(due)
        if not all(map(keys.is_down, held)):
            keys.discard()
            device.keep_awake()
            device.held_at_boot = True
            return


def lcd(board: "ModuleType", powered_on: bool = True) -> Lcd:
    """The panel's driver, with the panel's reset under way."""
    # A panel whose CS is tied low finds the start of a byte only if the clock idles high.
    mode = 1 if board.CS is None else 0
    spi = SPI(
        board.SPI,
        board.BAUDRATES[1],
        polarity=mode,
        phase=mode,
        sck=Pin(board.SCK),
        mosi=Pin(board.MOSI),
        miso=None,  # the default MISO pin is DC or a key on most boards
    )
    cs = bool if board.CS is None else Pin(board.CS, Pin.OUT, value=1)
    dc = Pin(board.DC, Pin.OUT, value=1)
    if board.RESET is not None:
        reset = Pin(board.RESET, Pin.OUT, value=0)
        sleep_ms(2)
        reset(1)
    elif powered_on:  # otherwise it is set up already, and may be too newly awake for SWRESET
        Lcd(board, spi, cs, dc).command(SWRESET)
    return Lcd(board, spi, cs, dc)
