"""The score sheet: a row for each round, a column for each side, and the totals."""

from assets import words

from handheld.gfx import art, colours
from handheld.gfx.canvas import CENTRE
from handheld.hardware import roles
from handheld.match.sides import name_of, sides_of
from handheld.ui.points import signed
from handheld.ui.screen import CLOSED, Screen, direction
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome

_NUMBER_WIDTH = const(28)


class Sheet(Screen):
    def __init__(self, chrome: "Chrome", match: "Any", cast: bytes) -> None:
        super().__init__(chrome)
        self.entries = match.sheet()
        self._sides = sides_of(match.rules)
        self._names = [name_of(chrome.text, cast, side) for side in self._sides]
        self._totals = [signed(match.scores[side[0]]) for side in self._sides]
        self._row = chrome.line if chrome.compact else chrome.line + 2
        room = (chrome.bottom - chrome.top - 2) // self._row - 2  # less the names and the totals
        self._shown = min(len(self.entries), room)
        self._first = len(self.entries) - self._shown

    def cell(self, entry: "Any", side: tuple[int, ...]) -> str:
        """What a round came to for a side. `entry` is the round's in `match.sheet()`."""
        raise NotImplementedError

    def cells(self, index: int) -> list[str]:
        return [self.cell(self.entries[index], side) for side in self._sides]

    def key(self, role: int, repeat: bool) -> int | None:
        last = len(self.entries) - self._shown
        self._first = max(0, min(last, self._first + direction(role)))
        return CLOSED if role == roles.OK else super().key(role, repeat)

    def draw(self, canvas: "Canvas") -> None:
        chrome, end = self.chrome, self._first + self._shown
        above = "▲" if self._first > 0 else ""
        below = "▼" if end < len(self.entries) else ""
        chrome.draw_page(chrome.text[words.SHEET], ((roles.BACK, words.BACK),), above + below)
        y = chrome.top + 2
        self._draw_row(canvas, y, "", self._names, colours.GOLD)
        for index in range(self._first, end):
            y += self._row
            if index % 2 == 0:
                canvas.box(0, y, canvas.width, self._row, colours.FELT_DARK, 0)
            self._draw_row(canvas, y, str(index + 1), self.cells(index), colours.WHITE)
        y += self._row
        canvas.box(0, y, canvas.width, self._row, colours.GOLD, 0)
        self._draw_row(canvas, y, "", self._totals, colours.NIGHT)

    def _draw_row(self, canvas: "Canvas", y: int, number: str, cells: list[str], ink: int) -> None:
        chrome = self.chrome
        y += (self._row - chrome.line) // 2
        canvas.text(art.SMALL, number, 0, y + chrome.line - 17, _NUMBER_WIDTH, colours.MIST, CENTRE)
        width = (canvas.width - _NUMBER_WIDTH) // len(cells)
        for column, cell in enumerate(cells):
            canvas.text(chrome.font, cell, _NUMBER_WIDTH + column * width, y, width, ink, CENTRE)
