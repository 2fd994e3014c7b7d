"""One board's panel, keys, sound and battery, and the power policy that joins them."""

import os
from time import ticks_diff, ticks_ms

from machine import soft_reset

from handheld.hardware import roles
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from types import ModuleType

_DUTIES = (1000, 4000, 10000, 21000, 39000, 65535)  # dimmed, then brightness 1 to 5

_DIM_MS = const(30_000)
_SLEEP_MS = const(2 * _DIM_MS)
# An interrupt that comes just before the core halts, such as a Ctrl-C, waits no longer than this.
_LONGEST_HALT_MS = const(6000)
# A key's edge may not end `lightsleep` on an RP2350, so a sleeping device looks this often.
_LONGEST_DOZE_MS = const(500)


class Device:
    def __init__(self, board: "ModuleType") -> None:
        from handheld.hardware import startup

        self.board = board
        self.flipped = False
        self.sound = False
        self.brightness = 1
        self.lit = False  # whether a whole frame has been drawn yet
        self._dimmed = False
        powered_on = startup.is_power_on(board)
        self._processor = startup.processor()
        self._backlight = startup.backlight(board)
        self.lcd = startup.lcd(board, powered_on)
        self.keys = startup.keys(board)
        self.piezo = startup.piezo(board)
        self.battery = startup.battery(board)
        self.has_sound = self.piezo is not None
        self.held_at_boot = powered_on and startup.key_was_held(self)

    def configure(
        self, flipped: bool, slow_spi: bool, brightness: int, sound: bool, key_roles: bytes
    ) -> None:
        self.flipped = flipped
        self.sound = sound
        self.brightness = brightness
        self.lcd.configure(flipped, slow_spi)
        chosen = bytes(key_roles)
        # A save may come from another board. The required roles are named one by one, because
        # the build folds such constants and `roles` itself is then never loaded.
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
        if not self.lit:
            self.lit = True
            self.lcd.show()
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
        dimmed = idle >= _DIM_MS
        if dimmed != self._dimmed:
            self._dimmed = dimmed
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
            self._processor.halt(wait, self.keys.changed)
        return True

    def sleep(self) -> None:
        """Switch off all that can be, until a key is pressed. That press does nothing else."""
        keys = self.keys
        if keys.pending():  # pressed during the last save, with the picture still showing
            return
        self._set_backlight(0)
        if self.piezo:
            self.piezo.stop()
        self.lcd.sleep()  # its wait also lets both PWM outputs fall before their clock stops
        try:
            while wait := keys.poll(ticks_ms(), _LONGEST_DOZE_MS):
                self._processor.doze(wait, keys.changed)
                keys.look_at_all()
        finally:
            self._processor.set_clocks()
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

    def _light(self) -> None:
        if self.lit:
            self._set_backlight(_DUTIES[0 if self._dimmed else self.brightness])

    def _set_backlight(self, duty: int) -> None:
        if self._backlight:
            # `DARK` is all ones on a backlight that is active low, and so inverts the duty.
            self._backlight.duty_u16(self.board.DARK ^ duty)
