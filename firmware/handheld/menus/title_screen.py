"""The first screen when there is no match to resume."""

from assets import words

from handheld.cup.tables import TABLE_COUNT
from handheld.gfx import art, colours
from handheld.gfx.canvas import CENTRE
from handheld.ui.menu import Menu
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Sequence

    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome
    from handheld.ui.menu import Item

_STEP = const(14)  # from one trophy to the next


class Title(Menu):
    closable = False

    def __init__(self, chrome: "Chrome", title: str, items: "Sequence[Item]", won: int = 0) -> None:
        """`won` is the number of the cup's tables won."""
        super().__init__(chrome, title, items)
        self._won = won

    def note(self) -> str:
        if self._items[self.selected] != words.CUP:
            return super().note()
        won = self._won
        return self.chrome.text[words.CUP_TABLES + won if won < TABLE_COUNT else words.CHAMPION]

    def draw(self, canvas: "Canvas") -> None:
        chrome = self.chrome
        top = chrome.bar if chrome.corner_keys else 0
        canvas.box(0, top, canvas.width, chrome.bottom - top, colours.FELT, 0)
        chrome.draw_hints(self.hints(), top, self.note())
        row, height = (20, 36) if chrome.compact else (25, 52)
        shown = min(len(self.items()), (chrome.bottom - top - height - 7) // row)
        bottom = chrome.bottom - shown * row - 3
        self._draw_logo(canvas, (top + bottom - height) // 2, height)
        self.draw_items(canvas, bottom, row)
        for place in range(shown):
            if self._items[self._first + place] in (words.CUP, words.CONTINUE_CUP):
                lit = self._first + place == self.selected
                self._draw_trophies(canvas, bottom + place * row + row // 2, lit)

    def _draw_trophies(self, canvas: "Canvas", y: int, lit: bool) -> None:
        """On the cup's item: a trophy for each table won, and a dot for each to come."""
        x = canvas.width - self.chrome.left - 2 - TABLE_COUNT * _STEP
        for table in range(TABLE_COUNT):
            if table < self._won:
                canvas.sprite(art.TROPHY, 1, x, y - 7, colours.NIGHT if lit else colours.GOLD)
            else:
                canvas.box(x - 2, y - 2, 5, 5, colours.NIGHT if lit else colours.MIST, 2)
            x += _STEP

    def _draw_logo(self, canvas: "Canvas", y: int, height: int) -> None:
        """Four tiles on a strip of rack, one in each colour, and a fifth for a `title`."""
        width = 222 if self.title else 182
        left = (canvas.width - width) // 2 + 12
        canvas.box(left - 12, y + height - 18, width, 21, colours.WOOD, 4)
        canvas.box(left - 12, y + height - 1, width, 4, colours.WOOD_DARK, 2)
        if self.title:
            canvas.box(left + 160, y, 42, height - 1, colours.GOLD, 5)
            line = y + (height - art.BODY_LINE) // 2
            canvas.text(art.BODY, self.title, left + 160, line, 42, colours.NIGHT, CENTRE)
        for colour in range(4):
            x = left + 40 * colour
            canvas.box(x, y + height - 12, 38, 11, colours.IVORY_EDGE, 5)
            canvas.box(x, y, 38, height - 3, colours.IVORY, 5)
            canvas.sprite(art.LOGO, colour, x + 19, y + height // 8 - 1, colour)
            if height > 40:
                canvas.sprite(art.TALL_TILE, art.MARKS + colour, x + 19, y + 15, colour)
