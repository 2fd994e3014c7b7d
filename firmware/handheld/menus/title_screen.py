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

_TROPHY_PITCH = const(14)
_SMALL_TROPHY = const(1)  # in its sheet
_LOGO_PITCH = const(40)
_LOGO_TILES = const(4)


class Title(Menu):
    closable = False

    def __init__(self, chrome: "Chrome", badge: str, items: "Sequence[Item]", won: int = 0) -> None:
        """`badge` goes on the logo. `won` is the number of the cup's tables won."""
        super().__init__(chrome, "", items)
        self._badge = badge
        self._won = won

    def note(self) -> str:
        if self._items[self.selected] != words.CUP:
            return super().note()
        if self._won == TABLE_COUNT:
            return self.chrome.text[words.CHAMPION]
        return self.chrome.text[words.CUP_TABLES + self._won]

    def draw(self, canvas: "Canvas") -> None:
        chrome = self.chrome
        top = chrome.bar if chrome.corner_keys else 0
        canvas.box(0, top, canvas.width, chrome.bottom - top, colours.FELT, 0)
        chrome.draw_hints(self.hints(), top, self.note())
        row = 20 if chrome.compact else 25
        logo_height = 36 if chrome.compact else 52
        shown = min(len(self._items), (chrome.bottom - top - logo_height - 7) // row)
        items_top = chrome.bottom - shown * row - 3
        self._draw_logo(canvas, (top + items_top - logo_height) // 2, logo_height)
        self.draw_items(canvas, items_top, row)
        for place in range(shown):
            index = self._first + place
            if self._items[index] in (words.CUP, words.CONTINUE_CUP):
                y = items_top + place * row + row // 2
                self._draw_trophies(canvas, y, index == self.selected)

    def _draw_trophies(self, canvas: "Canvas", y: int, is_selected: bool) -> None:
        """On the cup's item: a trophy for each table won, and a dot for each to come."""
        trophy_ink = colours.NIGHT if is_selected else colours.GOLD
        dot_ink = colours.NIGHT if is_selected else colours.MIST
        x = canvas.width - self.chrome.left - 2 - TABLE_COUNT * _TROPHY_PITCH
        for table in range(TABLE_COUNT):
            if table < self._won:
                canvas.sprite(art.TROPHY, _SMALL_TROPHY, x, y - 7, trophy_ink)
            else:
                canvas.box(x - 2, y - 2, 5, 5, dot_ink, 2)
            x += _TROPHY_PITCH

    def _draw_logo(self, canvas: "Canvas", y: int, height: int) -> None:
        """Four tiles on a strip of rack, one in each colour, and a fifth for a badge."""
        tiles = _LOGO_TILES + 1 if self._badge else _LOGO_TILES
        width = tiles * _LOGO_PITCH + 22
        left = (canvas.width - width) // 2
        canvas.box(left, y + height - 18, width, 21, colours.WOOD, 4)
        canvas.box(left, y + height - 1, width, 4, colours.WOOD_DARK, 2)
        x = left + 12
        for colour in range(_LOGO_TILES):
            canvas.box(x, y + height - 12, 38, 11, colours.IVORY_EDGE, 5)
            canvas.box(x, y, 38, height - 3, colours.IVORY, 5)
            canvas.sprite(art.LOGO, colour, x + 19, y + height // 8 - 1, colour)
            if not self.chrome.compact:
                canvas.sprite(art.TALL_TILE, art.MARKS + colour, x + 19, y + 15, colour)
            x += _LOGO_PITCH
        if self._badge:
            canvas.box(x, y, 42, height - 1, colours.GOLD, 5)
            top = y + (height - art.BODY_LINE) // 2
            canvas.text(art.BODY, self._badge, x, top, 42, colours.NIGHT, CENTRE)
