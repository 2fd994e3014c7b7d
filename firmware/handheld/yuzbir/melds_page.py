"""Every meld on the table at a glance, and tile by tile."""

from assets import words

from handheld.gfx import art, colours
from handheld.gfx.canvas import CENTRE
from handheld.hardware import roles
from handheld.ui.screen import Screen, direction
from handheld.yuzbir.pieces import PLATE_HEIGHT, TILE_HEIGHT
from okey.native import TYPE_CHECKING, const
from okey.yuzbir.rules import SEATS

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome, Hints
    from handheld.yuzbir.scene import YuzbirScene

_GAP = const(6)
_HEADING = const(50)
_ORDER = (1, 2, 3, 0)  # as on the table


class MeldsPage(Screen):
    def __init__(self, chrome: "Chrome", view: "YuzbirScene", word: int) -> None:
        """`word` is the ok key's: NEXT, or MENU, which is then an answer."""
        super().__init__(chrome)
        self.view, self._word, self.page = view, word, 0
        # A page has the x, y, seat and tiles of each meld, or no tiles where a seat's begin.
        # An empty one is the glance, for glass on which the table itself does not give that.
        self.pages: list[list[tuple[int, int, int, bytes]]] = []
        if not (view.roomy and view.round.melds):
            self.pages.append([])
        round_, width = view.round, chrome.canvas.width
        y = chrome.bottom
        for seat in _ORDER:
            melds = [tiles for tiles, owner in zip(round_.table, round_.owners) if owner == seat]
            x = width
            for tiles in [b""] * bool(melds) + melds:
                length = len(tiles) * view.shelf.pitch or _HEADING
                if x + length > width:
                    x, y = 2, y + TILE_HEIGHT + (3 if tiles else 7)
                if y + TILE_HEIGHT > chrome.bottom:
                    y = chrome.top + 3
                    self.pages.append([(x, y, seat, b"")] if tiles else [])
                    if tiles and x + _HEADING + _GAP + length > width:
                        y += TILE_HEIGHT + 3
                    elif tiles:
                        x += _HEADING + _GAP
                self.pages[-1].append((x, y, seat, tiles))
                x += length + _GAP

    def key(self, role: int, repeat: bool) -> int | None:
        self.page = (self.page + direction(role) + (role == roles.OK)) % len(self.pages)
        if role == roles.OK and self._word == words.MENU:
            return words.MENU
        return super().key(role, repeat)

    def draw(self, canvas: "Canvas") -> None:
        chrome, view, pages = self.chrome, self.view, len(self.pages)
        hints: Hints = ((roles.OK, self._word),) * (pages > 1)
        if self._word == words.MENU and not chrome.corner_keys:
            hints += ((roles.RIGHT, words.MORE),)
        note = "%d/%d" % (self.page + 1, pages) if pages > 1 else ""
        chrome.draw_page(chrome.text[words.ALL_MELDS], hints + ((roles.BACK, words.BACK),), note)
        for x, y, seat, tiles in self.pages[self.page]:
            if not tiles:  # who laid them, and what they opened with
                canvas.box(x, y, _HEADING + 2, TILE_HEIGHT, colours.NIGHT, 3)
                view.draw_face(canvas, seat, x + 1, y + 2, colours.WHITE)
                opening = b"%d" % view.round.openings[seat]
                canvas.text(art.SMALL, opening, x + 27, y + 5, 25, colours.MIST, CENTRE)
            for tile in tiles:
                view.shelf.draw_tile(canvas, tile, x, y, colours.IVORY, 0)
                x += view.shelf.pitch
        if not self.pages[self.page]:
            pitch = (chrome.bottom - chrome.top) // SEATS
            for place, seat in enumerate(_ORDER):
                y = chrome.top + place * pitch + (pitch - PLATE_HEIGHT + 2) // 2
                view.draw_seat(canvas, seat, 0, y, canvas.width, ())
                view.draw_pile(canvas, seat, canvas.width - 14, y, ())
