"""A few sentences with tiles, set in the largest type that fits, and questions under them."""

from handheld.gfx import art, colours
from handheld.gfx.canvas import CENTRE, LEFT
from handheld.gfx.tile_art import TileSize
from handheld.ui.menu import Menu
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Sequence

    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome

# In a card's tiles, besides tiles: a gap, and signs that what follows is right or wrong.
GAP = const(0)
YES = const(0x80)
NO = const(0x81)
_GAP_WIDTH = const(7)
_SIGN_WIDTH = const(15)
_ROOMY = const(105)  # the height of a card that has room for large tiles


class Question(Menu):
    """`answers` are words. With none, this is a card alone."""

    asks = True

    def __init__(
        self,
        chrome: "Chrome",
        title: str,
        body: str,
        answers: "Sequence[int]",
        tiles: bytes = b"",
        joker: int = 0,
    ) -> None:
        super().__init__(chrome, title, answers)
        self.body = body
        self.tiles = tiles
        self.joker = joker

    def note(self) -> str:
        return ""

    def draw(self, canvas: "Canvas") -> None:
        chrome = self.chrome
        chrome.draw_page(self.title, self.hints(), self.note())
        bottom = chrome.bottom - len(self.items()) * self.row() - 3
        self._draw_card(canvas, chrome.top, bottom)
        if self.items():
            self.draw_items(canvas, bottom, self.row())

    def _draw_card(self, canvas: "Canvas", top: int, bottom: int) -> None:
        """A single tile goes beside the text, and several go under it."""
        tiles = self.tiles
        roomy = bottom - top >= _ROOMY
        size = TileSize(26, 38) if roomy else TileSize(19, 27)
        left = self.chrome.left + 2
        align = CENTRE
        below = 0  # the room that tiles take under the text
        width = canvas.width - 2 * left
        if len(tiles) == 1:
            y = (top + bottom - size.height) // 2
            gap = 2 if self.chrome.compact else 6
            size.draw(canvas, tiles[0], left + gap - 4, y, self.joker, colours.IVORY)
            left += size.width + 2 * gap - 2
            align = LEFT
            width = canvas.width - left - self.chrome.left + 2
        elif tiles:
            if roomy and sum(_widths(tiles, size)) > width:
                size = TileSize(19, 34)
            below = size.height + (16 if roomy else 5)
        for font, line in (art.BODY, art.BODY_LINE), (art.SMALL, art.SMALL_LINE):
            lines = wrap(canvas, font, self.body, width)
            spare = bottom - top - below - len(lines) * line
            if spare >= 0:
                break
        else:
            canvas.flaws += 1
        y = top + max(0, spare // 2)
        for text in lines:
            canvas.text(font, text, left, y, width, colours.WHITE, align)
            y += line
        if below:
            self._draw_row(canvas, size, y + below - size.height - 2)

    def _draw_row(self, canvas: "Canvas", size: TileSize, y: int) -> None:
        widths = _widths(self.tiles, size)
        x = (canvas.width - sum(widths)) // 2
        sign_y = y + (size.height - art.BODY_LINE) // 2
        for tile, width in zip(self.tiles, widths):
            if tile == YES:
                canvas.text(art.BODY, "✓", x, sign_y, width, colours.WHITE)
            elif tile == NO:
                canvas.text(art.BODY, "✗", x, sign_y, width, colours.GOLD)
            elif tile != GAP:
                size.draw(canvas, tile, x, y, self.joker, colours.IVORY)
            x += width


def wrap(canvas: "Canvas", font: int, text: str, width: int) -> list[str]:
    """Break text into lines at spaces and newlines."""
    lines = []
    space = canvas.measure(font, " ")
    for paragraph in text.split("\n"):
        line: list[str] = []
        x = 0
        for word in paragraph.split(" "):
            size = canvas.measure(font, word)
            if line and x + size > width:
                lines.append(" ".join(line))
                line = []
                x = 0
            line.append(word)
            x += size + space
        lines.append(" ".join(line))
    return lines


def _widths(tiles: bytes, size: TileSize) -> list[int]:
    others = {GAP: _GAP_WIDTH, YES: _SIGN_WIDTH, NO: _SIGN_WIDTH}
    return [others.get(tile, size.width + 2) for tile in tiles]
