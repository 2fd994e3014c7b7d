"""The hardware check's card. The key map may be the fault, so any one key can work it.

It answers NEXT after three presses of a key, and SET_KEYS when one is held.
"""

from time import ticks_ms

from assets import words

from handheld.gfx import art, colours
from handheld.gfx.canvas import CENTRE
from handheld.ui.screen import IDLE, Screen, remaining
from okey.native import TYPE_CHECKING, const
from okey.version import VERSION

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.tasks import Task
    from handheld.ui.chrome import Chrome

_PRESSES_TO_GO_ON = const(3)
_HOLD_MS = const(2000)
_POLL_MS = const(30)
_BARS = (colours.RED, colours.CLOVER, colours.BLUE, colours.WHITE)
_MARGIN = const(4)
_NO_KEY = const(-1)
_ROLE_SIGNS = "◀▶▲▼●●●●"


class TestCard(Screen):
    def __init__(self, chrome: "Chrome") -> None:
        super().__init__(chrome)
        self.tried: set[int] = set()  # keys
        self._down: list[int] = []  # the keys that the glass shows as down
        self._key = _NO_KEY  # the last one pressed
        self._presses = 0  # of that key in a row
        self._pressed_at = 0

    def key(self, role: int, repeat: bool) -> int | None:
        if not repeat:
            key = self.chrome.device.keys.last
            self._presses = self._presses + 1 if key == self._key else 1
            self._key = key
            self._pressed_at = ticks_ms()
            self.tried.add(key)
        return words.NEXT if self._presses == _PRESSES_TO_GO_ON else None

    def work(self) -> "Task[int]":
        keys = self.chrome.device.keys
        while True:
            down = [key for key in range(len(keys.roles)) if keys.is_down(key)]
            if down != self._down:
                self._down = down
                self.stale = True
            is_held = self._presses > 0 and self._key in down
            if is_held and not remaining(self._pressed_at, _HOLD_MS):
                self._presses = 0
                return words.SET_KEYS
            yield _POLL_MS if down else IDLE  # A release is no event, so it is watched for.

    def draw(self, canvas: "Canvas") -> None:
        text = self.chrome.text
        width, height = canvas.width, canvas.height
        # These are the outermost pixels, so a side that is missing means a wrong offset.
        canvas.box(0, 0, width, height, colours.WHITE, 0)
        canvas.box(1, 1, width - 2, height - 2, colours.BLACK, 0)
        top = _MARGIN
        gap = 3 if self.chrome.compact else 10
        key_height = 22 if self.chrome.compact else 30
        if not self.chrome.compact:
            title = text[words.HARDWARE_CHECK]
            canvas.text(art.BODY, title, 2, top, width - 4, colours.GOLD, CENTRE)
            top += 26
        y = height - gap - 3 * art.SMALL_LINE
        keys_top = y - gap - key_height
        self._draw_bars(canvas, top, keys_top - gap - 1)
        self._draw_keys(canvas, keys_top, key_height)
        for line, colour in (
            (self._about_the_last_key(), colours.GOLD),
            (text[words.HOW_TO_GO_ON], colours.WHITE),
            (text[words.HOW_TO_SET_KEYS], colours.WHITE),
        ):
            canvas.text(art.SMALL, line, 2, y, width - 4, colour, CENTRE)
            y += art.SMALL_LINE

    def _about_the_last_key(self) -> str:
        text, device = self.chrome.text, self.chrome.device
        if self._key == _NO_KEY:
            return "v%s · %s" % (VERSION, text[words.TRY_KEYS])
        role = text[words.ROLES + device.keys.roles[self._key]]
        return "GP%d: %s" % (device.board.KEY_PINS[self._key], role)

    def _draw_bars(self, canvas: "Canvas", top: int, bottom: int) -> None:
        width = (canvas.width - 2 * _MARGIN) // len(_BARS)
        y = (top + bottom - art.SMALL_LINE) // 2
        for index, colour in enumerate(_BARS):
            x = _MARGIN + index * width
            canvas.box(x, top, width, bottom - top, colour, 0)
            ink = colours.BLACK if colour == colours.WHITE else colours.WHITE
            canvas.text(art.SMALL, self.chrome.text[words.BARS + index], x, y, width, ink, CENTRE)

    def _draw_keys(self, canvas: "Canvas", top: int, height: int) -> None:
        device = self.chrome.device
        count = len(device.keys.roles)
        pitch = min(34, (canvas.width - 2 * _MARGIN) // count)
        x = (canvas.width - pitch * count) // 2 + 1
        y = top + (height - art.SMALL_LINE) // 2
        for key, role in enumerate(device.keys.roles):
            mark = device.board.KEY_LABELS[key] or _ROLE_SIGNS[role]
            while canvas.measure(art.SMALL, mark) > pitch - 2:
                mark = mark[:-1]
            face, ink = colours.MIST, colours.BLACK
            if key in self._down:
                face = colours.GOLD
            elif key in self.tried:
                face, ink = colours.CLOVER, colours.WHITE
                mark = "✓"
            canvas.box(x, top, pitch - 2, height, face, 5)
            canvas.text(art.SMALL, mark, x, y, pitch - 2, ink, CENTRE)
            x += pitch
