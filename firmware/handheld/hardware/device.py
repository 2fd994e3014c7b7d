"""One board's panel, keys, sound and battery, and the power policy that joins them."""

import os
from time import ticks_diff, ticks_ms

from machine import freq, lightsleep, soft_reset

from handheld.hardware import roles
from handheld.hardware.lcd import DISPON
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType

    from machine import Timer

    from handheld.hardware.battery import Battery
    from handheld.hardware.keys import Keys
    from handheld.hardware.lcd import Lcd
    from handheld.hardware.piezo import Piezo

# For the peripherals too, which boot at 48 MHz. An RP2350's own 150 MHz would overclock the panel.
_CLOCK_HZ = const(125_000_000)
_DUTIES = (1000, 4000, 10000, 21000, 39000, 65535)  # dimmed, then brightness 1 to 5

_DIM_MS = const(30_000)
_SLEEP_MS = const(2 * _DIM_MS)
# An interrupt that comes just before the core halts, such as a Ctrl-C, waits no longer than this.
_LONGEST_HALT_MS = const(6000)


class Device:
    # `startup` sets these.
    lcd: "Lcd"
    keys: "Keys"
    backlight: "Callable[[int], object]"  # takes a duty
    piezo: "Piezo | None"
    battery: "Battery | None"
    timer: "Timer"
    wait_for_interrupt: "Callable[[memoryview], None]"
    has_sound: bool
    held_at_boot: bool

    def __init__(self, board: "ModuleType") -> None:
        from handheld.hardware.startup import start

        freq(_CLOCK_HZ, _CLOCK_HZ)
        self.board = board
        self.flipped = self.sound = self._lit = self._dimmed = False
        self.brightness = 1
        start(self, board)

    def configure(
        self, flipped: bool, slow_spi: bool, brightness: int, sound: bool, key_roles: bytes
    ) -> None:
        self.flipped = flipped
        self.sound = sound
        self.brightness = brightness
        self.lcd.configure(flipped, slow_spi)
        chosen = bytes(key_roles)
        # A save may come from another board. Naming each role keeps `roles` itself out of RAM.
        if (
            len(chosen) != len(self.board.KEY_PINS)
            or max(chosen) > roles.MENU
            or not set(chosen).issuperset((roles.LEFT, roles.RIGHT, roles.OK, roles.MENU))
        ):
            chosen = self.board.KEY_ROLES
        self.keys.roles = bytes(map(self.turned, chosen))
        self._light()

    def slow_down(self) -> None:
        """Use the slow SPI clock until the next `configure`, to be legible whatever the wiring."""
        self.lcd.configure(self.flipped, True)

    def turned(self, role: int) -> int:
        """The opposite direction if the display is flipped; otherwise the same role."""
        return role ^ 1 if self.flipped and role <= roles.DOWN else role

    def has(self, role: int) -> bool:
        return role in self.keys.roles

    def label(self, role: int) -> str:
        """The short name of the key that has this role, if there is such a key."""
        key = self.keys.roles.find(bytes((role,)))
        return "" if key < 0 else self.board.KEY_LABELS[key]

    def place(self, role: int) -> int:
        """Where the key that has this role is, as the player holds the device."""
        places = self.board.KEY_PLACES
        if max(places) < roles.STICK:
            # Corner keys are remapped by position: each role keeps its corner and changes pin.
            key = self.board.KEY_ROLES.find(bytes((self.turned(role),)))
        else:
            key = self.keys.roles.find(bytes((role,)))
        place = roles.ELSEWHERE if key < 0 else places[key]
        return roles.BOTTOM_RIGHT - place if self.flipped and place < roles.STICK else place

    def frame_done(self) -> None:
        """Light the panel, whose memory holds noise until the first whole frame."""
        if not self._lit:
            self._lit = True
            self.lcd.command(DISPON)
            self._light()

    def beep(self, name: str) -> None:
        if self.piezo and self.sound:
            self.piezo.play(name)

    def battery_percent(self) -> int | None:
        return self.battery.percent() if self.battery else None

    def entropy(self) -> bytes:
        return os.urandom(16)

    def keep_awake(self) -> None:
        """Put off dimming and sleep, as a key would."""
        self.keys.active_at = ticks_ms()

    def rest(self, due: int | None) -> bool:
        """Halt the core until the tick `due` at the latest. False means it is time to sleep."""
        now = ticks_ms()
        idle = ticks_diff(now, self.keys.active_at)
        if self._dimmed != (idle >= _DIM_MS):
            self._dimmed = not self._dimmed
            self._light()
        # A halt ends when it is time to dim, or at twice that to sleep.
        wait = self.keys.poll(now, min(_LONGEST_HALT_MS, _DIM_MS - idle % _DIM_MS))
        if self.piezo:
            wait = self.piezo.poll(now, wait)
        if due is not None:
            wait = min(wait, ticks_diff(due, now))
        if idle >= _SLEEP_MS:
            return False
        if wait > 0:
            self._halt(wait)
        return True

    def sleep(self) -> None:
        """Switch off all that can be, until a key is pressed. That press does nothing else."""
        keys = self.keys
        if keys.pending():  # pressed during the last save, with the picture still showing
            return
        self.backlight(self.board.DARK)
        if self.piezo:
            self.piezo.stop()
        self.lcd.sleep()  # its wait also lets both PWM outputs fall before their clock stops
        try:
            while wait := keys.poll(now := ticks_ms(), _LONGEST_HALT_MS):
                lightsleep(wait)  # the untimed form would stop USB, and no pin would end it
                # With a USB host attached it returns at once; do not spin on the PLLs then.
                if ticks_diff(ticks_ms(), now) < wait // 2 and not keys.changed[0]:
                    self._halt(wait)
        finally:
            freq(_CLOCK_HZ, _CLOCK_HZ)  # lightsleep leaves the clocks as they are after a reset
        self.lcd.wake()
        keys.discard()
        self.keep_awake()
        self._dimmed = False
        self._light()

    def soft_reset(self) -> None:
        """Start afresh, which is the only way to free interned names."""
        if self.piezo:
            self.piezo.stop()
        soft_reset()

    def _halt(self, ms: int) -> None:
        # Periodic, so that a tick that comes before the halt is not the last. The callback is
        # a built-in, because a Ctrl-C that landed in Python code there would be swallowed.
        self.timer.init(period=ms, callback=bool)
        self.wait_for_interrupt(self.keys.changed)
        self.timer.deinit()

    def _light(self) -> None:
        if self._lit:
            self.backlight(self.board.DARK ^ _DUTIES[0 if self._dimmed else self.brightness])
