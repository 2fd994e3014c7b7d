"""Asks for a key for each role in turn. It answers with their roles, or none if time runs out."""

from time import ticks_ms

from assets import words

from handheld.gfx import art, colours
from handheld.gfx.canvas import CENTRE
from handheld.hardware import roles
from handheld.ui.screen import Screen, remaining
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.tasks import Task
    from handheld.ui.chrome import Chrome

_PATIENCE_MS = const(10_000)
_MARK = const(20)  # the side of the square that points to a corner


class KeySetup(Screen):
    asks = True

    def __init__(self, chrome: "Chrome") -> None:
        super().__init__(chrome)
        self.wanted = list(roles.REQUIRED) + [roles.UP, roles.DOWN, roles.SORT, roles.BACK]
        self._chosen: dict[int, int] = {}  # a role for each key pressed so far
        self._refused = False
        self._pressed_at = ticks_ms()
        self._seconds = _PATIENCE_MS // 1000

    def key(self, role: int, repeat: bool) -> bytes | None:
        if repeat:
            return None
        device, wanted = self.chrome.device, self.wanted
        key = device.keys.last
        self._refused = key in self._chosen and wanted[0] in roles.REQUIRED
        if self._refused:
            return None  # The countdown runs on, so that a board with one working key is no trap.
        self._pressed_at = ticks_ms()
        if key in self._chosen:
            self._skip(wanted.pop(0))
        else:
            self._chosen[key] = wanted.pop(0)
        key_count = len(device.keys.roles)
        spare_keys = key_count - len(self._chosen)
        if spare_keys == 1 and roles.UP in wanted[:1]:
            self._skip(wanted.pop(0))
        if wanted and spare_keys:
            return None
        # A key that got no role becomes another OK, so no hint names a role that has no key.
        return bytes([device.turned(self._chosen.get(key, roles.OK)) for key in range(key_count)])

    def work(self) -> "Task[bytes]":
        while left := remaining(self._pressed_at, _PATIENCE_MS):
            seconds = (left + 999) // 1000
            if seconds != self._seconds:
                self._seconds = seconds
                self.stale = True
            yield left % 1000 or 1000
        return b""

    def draw(self, canvas: "Canvas") -> None:
        chrome, text = self.chrome, self.chrome.text
        role = self.wanted[0]
        canvas.box(0, 0, canvas.width, canvas.height, colours.FELT, 0)
        name = text[words.ROLES + role]
        if chrome.corner_keys:
            # These boards are put right by position, so that the key hints come out true.
            corner = chrome.device.place(role)
            name += " (%s)" % text[words.CORNERS + corner]
            _mark_corner(canvas, corner)
        advice = ""
        if self._refused:
            advice = text[words.KEY_TAKEN]
        elif role not in roles.REQUIRED:
            advice = text[words.KEY_SKIP]
        y = canvas.height // 2 - 48
        for font, line, colour in (
            (chrome.font, text[words.KEY_WANTED], colours.WHITE),
            (art.BODY, name, colours.GOLD),
            (art.SMALL, advice, colours.WHITE),
            (art.SMALL, text[words.KEY_COUNTDOWN] % self._seconds, colours.MIST),
        ):
            canvas.text(font, line, 2, y, canvas.width - 4, colour, CENTRE)
            y += 6 + (art.BODY_LINE if font == art.BODY else art.SMALL_LINE)

    def _skip(self, role: int) -> None:
        """Up and down come as a pair or not at all."""
        if role == roles.UP:
            self.wanted.remove(roles.DOWN)
        elif role == roles.DOWN:
            self._chosen = {key: held for key, held in self._chosen.items() if held != roles.UP}


def _mark_corner(canvas: "Canvas", corner: int) -> None:
    is_left = corner in (roles.TOP_LEFT, roles.BOTTOM_LEFT)
    is_top = corner in (roles.TOP_LEFT, roles.TOP_RIGHT)
    x = 2 if is_left else canvas.width - _MARK - 2
    y = 2 if is_top else canvas.height - _MARK - 2
    canvas.box(x, y, _MARK, _MARK, colours.GOLD, 7)
