"""A stack of screens on the glass: keys go to the top one, and what it draws is shown."""

import gc
import sys
from time import ticks_ms

from handheld import text as languages
from handheld.gfx.glass import Glass
from handheld.screens.chrome import Chrome
from handheld.words import Words
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from handheld.hardware.device import Device
    from handheld.screens.screen import Screen
    from handheld.storage.state import Settings

# A collection stops the chip for over 10 ms, so it is done in a lull, before a frame forces one.
_SLICES_A_COLLECTION = const(16)
_LULL_MS = const(50)
_SMALL_HOLES = const(600)
_RESERVE = const(28_000)  # bytes
_LEAST_GARBAGE = const(4000)


def load(package: "Any", name: str) -> "Any":
    # Collect first: small objects then go to small holes, and the large ones stay whole for code.
    _collect()
    return __import__(package.__name__ + "." + name, None, None, ("",))


def load_once(package: "Any", name: str) -> "Any":
    """Import a module, but keep no hold on it: code and text that come from files live in RAM."""
    module = load(package, name)
    forget(package, name)
    return module


def forget(package: "Any", name: str) -> None:
    del sys.modules[package.__name__ + "." + name]
    delattr(package, name)


def _collect() -> None:
    gc.collect()
    # In a small heap, collect again long before garbage fills it: whatever is made last and lives
    # on would be left in the middle of the only large hole.
    gc.threshold(max(gc.mem_free() - _RESERVE, _LEAST_GARBAGE))


def _collect_garbage() -> None:
    _collect()
    # The allocator searches from the lowest free block, and most calls put their frame on the
    # heap. Until the one-block holes are used up, that search doubles the time to draw.
    for block in range(_SMALL_HOLES):
        _ = (block,)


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
        self._slices = 0
        self._language = ""
        self.text = Words(())
        self.load_language()

    def has_language(self) -> bool:
        return any(code == self.settings.language for code, _ in self.device.languages)

    def load_language(self) -> None:
        code = self.settings.language if self.has_language() else "en"
        if code != self._language:
            self._language = code
            self._read_language()

    def rare_text(self, name: str) -> "Any":
        """Long text that is seldom shown is read again each time, to keep it out of RAM."""
        return getattr(self._read_language(), name)

    def _read_language(self) -> "Any":
        # The file brings its own copy of the words, and a small heap has no room for two.
        self.text = Words(())
        language = load_once(languages, self._language)
        self.text = Words(language.WORDS)
        return language

    def push(self, screen: "Screen") -> None:
        self.screens.append(screen)
        self.repaint()

    def close(self) -> None:
        self.screens.pop()
        self.closed_at = ticks_ms()
        self.text = Words(self.text.sections)  # lets go of the words that the screen looked up
        self.repaint()

    def dismantle(self) -> None:
        """The collector is conservative: one stale word could keep all that this shell holds."""
        self.screens.clear()
        self.text = Words(())

    def repaint(self) -> None:
        self.glass.forget()
        self.stale = True

    def key(self, role: int, repeat: bool) -> None:
        self.screens[-1].key(role, repeat)
        self.stale = True

    def step(self, now: int) -> int:
        """Do one slice of work. Returns the ms until the next: 0 at once, -1 not before a key."""
        self._slices += 1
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
        wait = self.work(now)
        if self._slices >= _SLICES_A_COLLECTION and not 0 <= wait < _LULL_MS:
            self._slices = 0
            _collect_garbage()
        return wait

    def work(self, now: int) -> int:
        """A slice of whatever is not drawing; it runs only while the glass is up to date."""
        wait = self.screens[-1].step(now)
        return 0 if self.stale else wait

    def flush(self) -> None:
        """Called before the device sleeps."""
