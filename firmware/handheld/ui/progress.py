"""A bar that fills while long work is done. It answers with the work's result."""

from assets import words

from handheld.gfx import colours
from handheld.hardware import roles
from handheld.ui.screen import Screen
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from handheld.gfx.canvas import Canvas
    from handheld.tasks import Task
    from handheld.ui.chrome import Chrome

_STEP = const(10)  # percent: a frame for each would slow the work


class Progress(Screen):
    def __init__(self, chrome: "Chrome", title: int, message: int) -> None:
        super().__init__(chrome)
        self._title = title
        self._message = message
        self.percent = 0

    def follow(self, slices: "Task[Any]") -> "Task[Any]":
        """Run a generator that yields how far it has come, in percent."""
        try:
            while True:
                percent = next(slices)
                if percent and percent >= self.percent + _STEP:
                    self.percent = percent
                    self.stale = True
                yield
        except StopIteration as done:
            return done.value

    def draw(self, canvas: "Canvas") -> None:
        chrome = self.chrome
        # Not `draw_page`, whose large letters would take 4 kB from the work.
        canvas.box(0, 0, canvas.width, chrome.bottom, colours.FELT, 0)
        chrome.draw_hints(((roles.BACK, words.BACK),), chrome.top)
        chrome.draw_line(chrome.text[self._title], chrome.top // 2 - 8, colours.GOLD)
        y, width = canvas.height // 2, canvas.width - 60
        chrome.draw_line(chrome.text[self._message], y - 22, colours.WHITE)
        canvas.box(30, y, width, 12, colours.FELT_DARK, 5)
        canvas.box(30, y, 12 + (width - 12) * self.percent // 100, 12, colours.GOLD, 5)
