"""A stack of screens on the glass: keys go to the top one, and what it draws is shown."""

from time import ticks_ms

from handheld.gfx.glass import Glass
from handheld.screens.chrome import Chrome
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from handheld.hardware.device import Device
    from handheld.screens.screen import Screen
    from handheld.storage.state import Settings


def load_module(name: str) -> "Any":
    return __import__(name, None, None, ("",))


class Shell:
    def __init__(self, device: "Device", settings: "Settings") -> None:
        self.device = device
        self.settings = settings
        self.glass = Glass.of(device.lcd)
        self.canvas = self.glass.canvas
        self.chrome = Chrome(device, self.canvas)
        self.screens: list[Screen] = []
        self.stale = True  # set to have the top screen drawn again
        self.closed_at: int | None = None  # when a screen last closed
        self._painting = False
        self.load_language()

    def has_language(self) -> bool:
        return any(code == self.settings.language for code, _ in self.device.languages)

    def load_language(self) -> None:
        code = self.settings.language if self.has_language() else "en"
        self.text = load_module("handheld.text." + code)

    def push(self, screen: "Screen") -> None:
        self.screens.append(screen)
        self.repaint()

    def close(self) -> None:
        self.screens.pop()
        self.closed_at = ticks_ms()
        self.repaint()

    def repaint(self) -> None:
        self.glass.forget()
        self.stale = True

    def key(self, role: int, repeat: bool) -> None:
        self.screens[-1].key(role, repeat)
        self.stale = True

    def step(self, now: int) -> int:
        """Do one slice of work. Returns the ms until the next: 0 at once, -1 not before a key."""
        if self.stale:
            self.stale = False
            self.screens[-1].draw(self.canvas)
            self.glass.present()
            self._painting = True
        if self._painting:
            if self.glass.paint():
                self._painting = False
                self.device.frame_done()
            return 0
        return self.work(now)

    def work(self, now: int) -> int:
        """A slice of whatever is not drawing; it runs only while the glass is up to date."""
        wait = self.screens[-1].step(now)
        return 0 if self.stale else wait

    def flush(self) -> None:
        """Called before the device sleeps."""
