"""An answer to a puzzle and, if it is wrong, the right one beside it. It answers NEXT or CLOSED."""

from assets import words

from handheld.gfx import art, colours
from handheld.hardware import roles
from handheld.table.outs import draw_outs
from handheld.ui.screen import Screen, direction
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.puzzles.judgement import Side
    from handheld.table.shelf import Shelf
    from handheld.ui.chrome import Chrome

# The heights that a side's words need, in one row and in two.
_ONE_ROW = const(18)
_TWO_ROWS = const(34)


class Verdict(Screen):
    """◀ ▶ leaf through the rack of each side, and then their outs, the right side's first."""

    asks = True  # The puzzle ends in the middle of the player's presses.

    def __init__(self, chrome: "Chrome", title: str, shelf: "Shelf", sides: "list[Side]") -> None:
        super().__init__(chrome)
        self.title = title
        self.sides = sides
        self._shelf = shelf
        self._pages = sides + [side for side in reversed(sides) if side.copies]
        self._page = len(sides) - 1

    def key(self, role: int, repeat: bool) -> int | None:
        self._page = (self._page + direction(role)) % len(self._pages)
        return words.NEXT if role == roles.OK else super().key(role, repeat)

    def draw(self, canvas: "Canvas") -> None:
        pages = len(self._pages)
        note = "◀ %d/%d ▶" % (self._page + 1, pages) if pages > 1 else ""
        self.chrome.draw_page(self.title, ((roles.OK, words.NEXT), (roles.BACK, words.BACK)), note)
        if self._page < len(self.sides):
            self._draw_rack(canvas, self._pages[self._page])
        else:
            self._draw_outs(canvas, self._pages[self._page])

    def _draw_rack(self, canvas: "Canvas", selected: "Side") -> None:
        self._shelf.draw(canvas, selected.slots, selected.underlines)
        room = self._shelf.top - self.chrome.top
        # With too little room for both sides, only the one on the rack is told.
        told = self.sides if room >= _ONE_ROW * len(self.sides) else [selected]
        pitch = min(60, room // len(told))
        height = min(pitch - 2, 46) if pitch - 2 >= _TWO_ROWS else min(pitch, 20)
        y = self.chrome.top + (room - pitch * len(told) + pitch - height) // 2
        for side in told:
            if side is selected:
                canvas.box(1, y, canvas.width - 2, height, colours.NIGHT, 5)
            self._draw_reason(side, y, height)
            y += pitch

    def _draw_reason(self, side: "Side", top: int, height: int) -> None:
        y = top + (height - art.SMALL_LINE) // 2
        if height < _TWO_ROWS:
            self._draw_line(side, side.short_line, y, side.named + side.listed)
        elif not side.listed:
            self._draw_line(side, side.line, y, side.named)
        else:
            step = 8 + (height - 32) // 6
            self._draw_line(side, side.line, y - step, side.named)
            ink, joker = self._ink(side), self._shelf.joker
            self.chrome.draw_line("", y + step, ink, side.listed, joker, side.copies)

    def _draw_outs(self, canvas: "Canvas", side: "Side") -> None:
        chrome = self.chrome
        y = chrome.top if chrome.compact else chrome.top + 10
        self._draw_line(side, side.line, y, side.named)
        outs = dict(zip(side.listed, side.copies))
        draw_outs(chrome, canvas, y + art.SMALL_LINE + 1, chrome.bottom, outs, self._shelf.joker)

    def _draw_line(self, side: "Side", line: str, y: int, tiles: bytes) -> None:
        sign = "✓ " if side is self.sides[-1] else "✗ "
        self.chrome.draw_line(sign + line, y, self._ink(side), tiles, self._shelf.joker)

    def _ink(self, side: "Side") -> int:
        return colours.GOLD if side is self.sides[-1] else colours.WHITE
