"""Asks for a key for each role in turn. It answers with their roles, or CLOSED if it is left."""

from time import ticks_ms

from assets import words

from handheld.gfx import art, colours
from handheld.gfx.canvas import CENTRE
from handheld.hardware import roles
from handheld.ui.screen import CLOSED, Screen, remaining
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.tasks import Task
    from handheld.ui.chrome import Chrome

_PATIENCE_MS = const(10_000)
_MARK = const(20)


class KeySetup(Screen):
    def __init__(self, chrome: "Chrome") -> None:
        super().__init__(chrome)
        self.wanted = list(roles.REQUIRED) + [roles.UP, roles.DOWN, roles.SORT, roles.BACK]
        self._chosen: dict[int, int] = {}  # a role for each key pressed so far
        self._refused = False
        self._pressed_at = ticks_ms()
        self._seconds = _PATIENCE_MS // 1000

    def key(self, role: int, repeat: bool) -> bytes | None:
        device, chosen, wanted = self.chrome.device, self._chosen, self.wanted
        keys = device.keys
        if repeat:
            return None
        self._refused = keys.last in chosen and wanted[0] in roles.REQUIRED
        if self._refused:
            return None  # and the countdown runs on, so that one working key is no trap
        role = wanted.pop(0)
        if keys.last not in chosen:
            chosen[keys.last] = role
        elif role == roles.UP:
            wanted.pop(0)  # up and down come as a pair or not at all
        elif role == roles.DOWN:
            self._chosen = chosen = {key: chosen[key] for key in chosen if chosen[key] != roles.UP}
        spare = len(keys.roles) - len(chosen)
        if spare == 1 and wanted and wanted[0] == roles.UP:
            del wanted[:2]
        self._pressed_at = ticks_ms()
        if wanted and spare:
            return None
        # A key that got no role confirms, which claims no role that the player cannot reach.
        return bytes(device.turned(chosen.get(key, roles.OK)) for key in range(len(keys.roles)))

    def work(self) -> "Task[int]":
        while left := remaining(self._pressed_at, _PATIENCE_MS):
            if self._seconds != (left + 999) // 1000:
                self._seconds, self.stale = (left + 999) // 1000, True
            yield left % 1000 or 1000
        return CLOSED

    def draw(self, canvas: "Canvas") -> None:
        chrome, role = self.chrome, self.wanted[0]
        text, width, height = chrome.text, canvas.width, canvas.height
        canvas.box(0, 0, width, height, colours.FELT, 0)
        name = text[words.ROLES + role]
        if chrome.corner_keys:
            # These boards are put right by position, so that the key hints come out true.
            place = chrome.device.place(role)
            name += " (%s)" % text[words.CORNERS + place]
            x = width - _MARK - 2 if place & 1 else 2
            canvas.box(x, height - _MARK - 2 if place & 2 else 2, _MARK, _MARK, colours.GOLD, 7)
        advice = "" if role in roles.REQUIRED else text[words.KEY_SKIP]
        y = height // 2 - 48
        for font, line, colour in (
            (chrome.font, text[words.KEY_WANTED], colours.WHITE),
            (art.BODY, name, colours.GOLD),
            (art.SMALL, text[words.KEY_TAKEN] if self._refused else advice, colours.WHITE),
            (art.SMALL, text[words.KEY_COUNTDOWN] % self._seconds, colours.MIST),
        ):
            canvas.text(font, line, 2, y, width - 4, colour, CENTRE)
            y += 6 + (art.BODY_LINE if font == art.BODY else art.SMALL_LINE)
