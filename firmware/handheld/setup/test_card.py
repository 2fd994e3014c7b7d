"""The hardware check's card. The key map may be the fault, so any one key can work it.

It answers NEXT after three presses of a key, and SET_KEYS when one is held.
"""

from time import ticks_ms

from assets import words

from handheld.gfx import art, colours
from handheld.gfx.canvas import CENTRE
from handheld.ui.screen import IDLE, Screen, remaining
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.tasks import Task
    from handheld.ui.chrome import Chrome

_PRESSES_TO_GO_ON = const(3)
_HOLD_MS = const(2000)
_POLL_MS = const(30)
_BARS = (colours.RED, colours.CLOVER, colours.BLUE, colours.WHITE)
_MARGIN = const(4)


class TestCard(Screen):
    def __init__(self, chrome: "Chrome") -> None:
        super().__init__(chrome)
        self.tried = 0  # a bit for each key
        self._down = 0  # the same, for those that the glass shows as down
        self._key = -1
        self._presses = self._pressed_at = 0

    def key(self, role: int, repeat: bool) -> int | None:
        if not repeat:
            key = self.chrome.device.keys.last
            self._presses = self._presses + 1 if key == self._key else 1
            self._key, self._pressed_at = key, ticks_ms()
            self.tried |= 1 << key
        return words.NEXT if self._presses == _PRESSES_TO_GO_ON else None

    def work(self) -> "Task[int]":
        keys = self.chrome.device.keys
        while True:
            down = sum(keys.is_down(key) << key for key in range(len(keys.roles)))
            if down != self._down:
                self._down, self.stale = down, True
            if (
                self._presses
                and down >> self._key & 1
                and not remaining(self._pressed_at, _HOLD_MS)
            ):
                self._presses = 0
                return words.SET_KEYS
            yield _POLL_MS if down else IDLE  # a release is no event, so watch for it

    def draw(self, canvas: "Canvas") -> None:
        text, device, width, height = (
            self.chrome.text,
            self.chrome.device,
            canvas.width,
            canvas.height,
        )
        # The outermost pixels: a side that is missing means a wrong offset.
        canvas.box(0, 0, width, height, colours.WHITE, 0)
        canvas.box(1, 1, width - 2, height - 2, colours.BLACK, 0)
        gap, size, top = 3, 22, _MARGIN
        if not self.chrome.compact:
            canvas.text(
                art.BODY, text[words.HARDWARE_CHECK], 2, top, width - 4, colours.GOLD, CENTRE
            )
            gap, size, top = 10, 30, top + 26
        latest = text[words.TRY_KEYS]
        if self._key >= 0:
            role = text[words.ROLES + device.keys.roles[self._key]]
            latest = "GP%d: %s" % (device.board.KEY_PINS[self._key], role)
        y = height - gap - 3 * art.SMALL_LINE
        self._draw_bars(canvas, top, y - 2 * gap - size - 1)
        self._draw_keys(canvas, y - gap - size, size)
        for line in latest, text[words.CHECK_HELP], text[words.CHECK_HELP + 1]:
            colour = colours.GOLD if line is latest else colours.WHITE
            canvas.text(art.SMALL, line, 2, y, width - 4, colour, CENTRE)
            y += art.SMALL_LINE

    def _draw_bars(self, canvas: "Canvas", top: int, bottom: int) -> None:
        width, y = (canvas.width - 2 * _MARGIN) // len(_BARS), (top + bottom - art.SMALL_LINE) // 2
        for index, colour in enumerate(_BARS):
            x = _MARGIN + index * width
            canvas.box(x, top, width, bottom - top, colour, 0)
            ink = colours.BLACK if colour == colours.WHITE else colours.WHITE
            canvas.text(art.SMALL, self.chrome.text[words.BARS + index], x, y, width, ink, CENTRE)

    def _draw_keys(self, canvas: "Canvas", top: int, height: int) -> None:
        device = self.chrome.device
        count = len(device.keys.roles)
        pitch = min(34, (canvas.width - 2 * _MARGIN) // count)
        x, y = (canvas.width - pitch * count) // 2 + 1, top + (height - art.SMALL_LINE) // 2
        for key, role in enumerate(device.keys.roles):
            mark = device.board.KEY_LABELS[key] or "◀▶▲▼●●●●"[role]
            while canvas.measure(art.SMALL, mark) > pitch - 2:
                mark = mark[:-1]
            face, ink = colours.MIST, colours.BLACK
            if self._down >> key & 1:
                face = colours.GOLD
            elif self.tried >> key & 1:
                face, ink, mark = colours.CLOVER, colours.WHITE, "✓"
            canvas.box(x, top, pitch - 2, height, face, 5)
            canvas.text(art.SMALL, mark, x, y, pitch - 2, ink, CENTRE)
            x += pitch
