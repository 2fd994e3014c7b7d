"""The game: the screens over the saved state, and when that state is written."""

import sys
from time import ticks_ms

import okey
from handheld import screens
from handheld.screens.screen import remaining, sooner
from handheld.shell import Shell, forget, load
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.hardware.device import Device
    from handheld.storage.store import Store

# Moves are saved at once. What keys change besides, such as the rack, waits this long at most.
_LAZY_SAVE_MS = const(4000)
# From half that time on, it is saved straight after a press, when the next is least likely.
_EARLY_SAVE_MS = const(2000)
_LOW_BATTERY_PERCENT = const(10)
_SCREENS = const("handheld.screens.")
_SHARED = const(("screen", "chrome", "card", "menu", "cursor", "rack_view", "table_layout"))


class App(Shell):
    def __init__(self, device: "Device", store: "Store") -> None:
        super().__init__(device, store.state.settings)
        self.state = store.state
        self._store = store
        self._unsaved_since: int | None = None
        self._just_pressed = self._battery_warned = False
        self.go_home()
        if device.held_at_boot:
            self.open("hardware_check")

    def go_home(self) -> None:
        """Close every screen and show the one that the state calls for."""
        self.screens.clear()
        match = self.state.match
        if not self.has_language():
            self.open("language")
        elif not match:
            self.open("title")
        else:
            self.open("result" if match.round.over else "table")

    def open(self, name: str, *arguments: object) -> None:
        """Push the `SCREEN` of a module in `handheld.screens`."""
        screen_class = load(screens, name).SCREEN
        # The screen now holds what it needs, and that goes when the screen does.
        for module in [key[len(_SCREENS) :] for key in sys.modules if key.startswith(_SCREENS)]:
            if module not in _SHARED:
                forget(screens, module)
        if "okey.coach" in sys.modules:
            forget(okey, "coach")
        self.push(screen_class(self, *arguments))

    def end_match(self) -> None:
        self.state.end_match()
        self.flush()
        self.go_home()

    def key(self, role: int, repeat: bool) -> None:
        if self._unsaved_since is None:
            self._unsaved_since = ticks_ms()
        self._just_pressed = True
        super().key(role, repeat)

    def work(self, now: int) -> int:
        notice = self._store.take_notice()
        if notice:
            self.open("notice", notice)
        wait = super().work(now)
        if self._unsaved_since is None:
            return wait
        patience = _EARLY_SAVE_MS if self._just_pressed else _LAZY_SAVE_MS
        self._just_pressed = False
        if remaining(self._unsaved_since, patience, now):
            return sooner(wait, remaining(self._unsaved_since, _LAZY_SAVE_MS, now))
        self.flush()
        return 0

    def flush(self) -> None:
        """Save now."""
        self._unsaved_since = None
        self._store.save()

    def warn_if_battery_low(self) -> None:
        percent = self.device.battery_percent()
        if percent is not None and percent <= _LOW_BATTERY_PERCENT and not self._battery_warned:
            self._battery_warned = True
            self.open("notice", "battery_low")
