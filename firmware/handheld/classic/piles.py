"""The open-piles house rule: looks through the pile that the person takes from, and their own."""

from assets import words

from handheld.gfx import colours
from handheld.gfx.tile_art import TileSize
from handheld.hardware import roles
from handheld.match.session import PERSON, YOU
from handheld.ui.screen import Screen, direction
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome
    from okey.round import Round


class Piles(Screen):
    def __init__(self, chrome: "Chrome", round_: "Round", cast: bytes) -> None:
        super().__init__(chrome)
        self._joker = round_.joker
        size = TileSize(19, 27) if chrome.compact else TileSize(26, 38)
        self._size = size
        self._columns = (chrome.canvas.width - 6) // (size.width + 3)
        room = (chrome.bottom - chrome.top - 4) // (size.height + 4) * self._columns
        # Each page is a person and some of their pile, the latest tile first.
        self._pages = []
        for seat in -1, PERSON:
            pile = list(reversed(round_.piles[seat]))
            self._pages += [
                (cast[seat], pile[at : at + room]) for at in range(0, len(pile) or 1, room)
            ]
        self.page = 0

    def key(self, role: int, repeat: bool) -> int | None:
        step = 1 if role == roles.OK else direction(role)
        self.page = (self.page + step) % len(self._pages)
        return super().key(role, repeat)

    def draw(self, canvas: "Canvas") -> None:
        chrome, text, size = self.chrome, self.chrome.text, self._size
        person, tiles = self._pages[self.page]
        hints = (roles.OK, words.NEXT), (roles.BACK, words.BACK)
        title = (
            text[words.YOUR_PILE]
            if person == YOU
            else text[words.PILE_OF] % text[words.WHOSE + person]
        )
        chrome.draw_page(title, hints, "%d/%d" % (self.page + 1, len(self._pages)))
        if not tiles:
            chrome.draw_line(text[words.PILE_EMPTY], canvas.height // 2 - 8, colours.MIST)
        left = (canvas.width - self._columns * (size.width + 3) + 3) // 2
        for index, tile in enumerate(tiles):
            x = left + index % self._columns * (size.width + 3)
            y = chrome.top + 5 + index // self._columns * (size.height + 4)
            size.draw(canvas, tile, x, y, self._joker, colours.IVORY)
