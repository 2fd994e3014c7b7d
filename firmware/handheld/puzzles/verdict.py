"""An answer to a puzzle and, if it is wrong, the right one beside it."""

from assets import words

from handheld.gfx import colours
from handheld.hardware import roles
from handheld.table.outs import draw_outs
from handheld.ui.screen import CLOSED, Screen, direction
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.table.shelf import Shelf
    from handheld.ui.chrome import Chrome

    # The word of a line, which a shorter one follows, and its figures; a tile for each # in it,
    # then more tiles, and perhaps their counts; the slots of a rack, and its underlines.
    Side = tuple[int, object, bytes, bytes, bytes, list[tuple[int, int]]]


class Verdict(Screen):
    """`sides` are the player's answer, and then the right one if that is another.

    ◀ ▶ leaf through the rack of each, and then the outs of each that has any, the right one first.
    """

    def __init__(self, chrome: "Chrome", title: str, shelf: "Shelf", sides: "list[Side]") -> None:
        super().__init__(chrome)
        self.title, self.shelf, self.sides = title, shelf, sides
        self._pages = [(index, False) for index in range(len(sides))]
        self._pages += [(index, True) for index, _ in reversed(self._pages) if sides[index][3]]
        self._page = len(sides) - 1

    def key(self, role: int, repeat: bool) -> int | None:
        self._page = (self._page + direction(role)) % len(self._pages)
        if role == roles.OK:
            return words.NEXT
        return CLOSED if role in (roles.BACK, roles.MENU) else None

    def draw(self, canvas: "Canvas") -> None:
        chrome, shelf, count = self.chrome, self.shelf, len(self.sides)
        selected, all_outs = self._pages[self._page]
        note = "◀ %d/%d ▶" % (self._page + 1, len(self._pages)) if self._pages[1:] else ""
        chrome.draw_page(self.title, ((roles.OK, words.NEXT), (roles.BACK, words.BACK)), note)
        if all_outs:
            _, _, tiles, counts, _, _ = self.sides[selected]
            line, ink = self._line(selected, False)
            y = chrome.top + (0 if chrome.compact else 10)
            chrome.draw_line(line, y, ink, tiles[:1], shelf.joker)
            outs = dict(zip(tiles[1:], counts))
            draw_outs(chrome, canvas, y + 17, chrome.bottom, outs, shelf.joker)
            return
        room = shelf.top - chrome.top
        # With too little room for both sides, only the one on the rack is told.
        shown = range(count) if room >= 18 * count else range(selected, selected + 1)
        pitch = min(60, room // len(shown))
        height = min(pitch - 2, 46) if pitch >= 36 else min(pitch, 20)
        y = chrome.top + (room - pitch * len(shown) + pitch - height) // 2
        for index in shown:
            _, _, tiles, counts, slots, underlines = self.sides[index]
            if index == selected:
                canvas.box(1, y, canvas.width - 2, height, colours.NIGHT, 5)
                shelf.draw(canvas, slots, underlines)
            line, ink = self._line(index, height < 34)
            top, named = y + (height - 16) // 2, line.count("#")
            if height >= 34 and len(tiles) > named:
                step = 8 + (height - 32) // 6
                chrome.draw_line(line, top - step, ink, tiles[:named], shelf.joker)
                top, line, tiles = top + step, "", tiles[named:]
            chrome.draw_line(line, top, ink, tiles, shelf.joker, b"" if line else counts)
            y += pitch

    def _line(self, index: int, short: bool) -> tuple[str, int]:
        word, figure = self.sides[index][:2]
        line = self.chrome.text[word + short]
        line = line % figure if "%" in line else line
        if index < len(self.sides) - 1:
            return "✗ " + line, colours.WHITE
        return "✓ " + line, colours.GOLD
