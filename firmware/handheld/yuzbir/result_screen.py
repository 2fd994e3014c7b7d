"""The end of a round of 101: what each player pays and why, and the tiles that they were left with.

It answers NEXT or MENU.
"""

from assets import words

from handheld.gfx import art, colours
from handheld.gfx.canvas import CENTRE, RIGHT
from handheld.hardware import roles
from handheld.match.session import PERSON
from handheld.match.sides import sides_of
from handheld.table.shelf import Shelf
from handheld.ui.points import signed
from handheld.ui.screen import Screen, direction
from handheld.yuzbir.session import ROW
from okey.native import TYPE_CHECKING, const
from okey.yuzbir.rules import BY_MELDS, BY_PAIRS

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome
    from handheld.yuzbir.accounts import Account, Page
    from okey.yuzbir.match import Match

_HINTS = (roles.OK, words.NEXT), (roles.RIGHT, words.RACKS), (roles.MENU, words.MENU)
_FIGURE_LINES = const(6)  # the finish, the headings and four seats
_HEADINGS = (words.SUM, words.FINES, words.PAYS, words.TOTAL)
_COLUMNS = (108, 150, 192, 235)  # where each ends, of 240
_COLUMN_WIDTH = const(72)


class Result(Screen):
    """Each page has one seat's tiles. Where those do not fit under all the figures, a page of
    the figures alone comes first."""

    def __init__(
        self,
        chrome: "Chrome",
        match: "Match",
        cast: bytes,
        accounts: "list[Account]",
        pages: "list[Page]",
    ) -> None:
        super().__init__(chrome)
        self.match = match
        self.round = match.round
        self.cast = cast
        self.accounts = accounts
        self.shelf = Shelf(chrome, match.round.joker, ROW)
        self.roomy = self.shelf.top - chrome.top >= (_FIGURE_LINES + 1) * art.SMALL_LINE
        self.pages: list[Page | None] = list(pages)
        if not self.roomy:
            self.pages.insert(0, None)
        self.page = 0

    def title(self) -> str:
        winner, text = self.round.winner, self.chrome.text
        if winner < 0:
            return text[words.NO_FINISHER]
        if winner == PERSON:
            return text[words.YOU_FINISHED]
        return text[words.FINISHER] % self._name(winner)

    def cells(self, seat: int) -> list[str]:
        """The sum with all that multiplies it, the fines, and what those come to."""
        account = self.accounts[seat]
        product = " × ".join([signed(factor) for factor in account.factors])
        fines = "+%d" % account.fines if account.fines else "·"
        return [product, fines, signed(account.pays)]

    def key(self, role: int, repeat: bool) -> int | None:
        if direction(role):
            self.page = (self.page + direction(role)) % len(self.pages)
            return None
        return dict(_HINTS).get(role)

    def draw(self, canvas: "Canvas") -> None:
        chrome, page = self.chrome, self.pages[self.page]
        chrome.draw_page(self.title(), (_HINTS[0], _HINTS[2]) if chrome.corner_keys else _HINTS)
        if page is None:
            self._draw_figures(canvas, PERSON, chrome.bottom)
            return
        bottom = self.shelf.top - art.SMALL_LINE - 1
        if self.roomy:
            self._draw_figures(canvas, page.seat, bottom)
        else:
            pitch = min(22, (bottom - chrome.top) // 2)
            self._draw_headings(canvas, chrome.top)
            self._draw_side(canvas, (page.seat,), page.seat, chrome.top + pitch, pitch)
        self._draw_caption(page, bottom)
        self._draw_tiles(canvas, page)

    def _draw_figures(self, canvas: "Canvas", lit: int, bottom: int) -> None:
        chrome, text, round_ = self.chrome, self.chrome.text, self.round
        pitch = min(22, (bottom - chrome.top) // _FIGURE_LINES)
        finish = words.FINISHES_101 + round_.doubles
        if round_.winner < 0:
            finish = words.NOBODY_FINISHED
        facts = self.match.round_number, self.match.rules.rounds, text[finish]
        y = chrome.top + (pitch - art.SMALL_LINE) // 2
        line = text[words.ROUND_AND_FINISH] % facts
        canvas.text(art.SMALL, line, 1, y, canvas.width - 2, colours.WHITE, CENTRE)
        self._draw_headings(canvas, y + pitch)
        y = chrome.top + 2 * pitch
        for side in sides_of(round_.rules):
            self._draw_side(canvas, side, lit, y, pitch)
            y += pitch * len(side)

    def _draw_headings(self, canvas: "Canvas", y: int) -> None:
        for column, word in enumerate(_HEADINGS):
            self._draw_cell(canvas, column, self.chrome.text[word], y, colours.MIST)

    def _draw_side(
        self, canvas: "Canvas", side: tuple[int, ...], lit: int, top: int, pitch: int
    ) -> None:
        """A row for each of its seats, and one total beside them all."""
        split = _COLUMNS[-2] * canvas.width // 240 + 3
        height = max(14, pitch - 1)
        inset = (pitch - 14) // 2
        y = top
        for seat in side:
            body, ink = colours.FELT_DARK, colours.WHITE
            if seat == lit:
                body, ink = colours.GOLD, colours.NIGHT
            canvas.box(1, y + 1, split - 1, height, body, 3)
            star = "★" if seat == self.round.winner else ""
            canvas.text(art.SMALL, self._name(seat) + star, 4, y + inset, 46, ink)
            for column, cell in enumerate(self.cells(seat)):
                self._draw_cell(canvas, column, cell, y + inset, ink)
            y += pitch
        height += pitch * (len(side) - 1)
        canvas.box(split + 1, top + 1, canvas.width - split - 2, height, colours.NIGHT, 3)
        total = signed(self.match.scores[side[0]])
        self._draw_cell(canvas, len(_COLUMNS) - 1, total, top + (height - 13) // 2, colours.WHITE)

    def _draw_cell(self, canvas: "Canvas", column: int, cell: str, y: int, ink: int) -> None:
        x = _COLUMNS[column] * canvas.width // 240 - _COLUMN_WIDTH
        canvas.text(art.SMALL, cell, x, y, _COLUMN_WIDTH, ink, RIGHT)

    def _draw_caption(self, page: "Page", y: int) -> None:
        """What a fine was for or, on a page without one, how the sum came about."""
        chrome, text, round_ = self.chrome, self.chrome.text, self.round
        if fine := page.fine:
            line = text[fine.word] % {"points": fine.points}
            chrome.draw_line(line, y, colours.GOLD, fine.tiles, round_.joker)
            return
        word = words.NEVER_OPENED
        if page.seat == round_.winner:
            word = words.LAID_THESE if page.is_first else words.AND_THESE
        elif round_.rules.are_partners(page.seat, round_.winner):
            word = words.PARTNER_FINISHED
        elif round_.opened[page.seat] == BY_MELDS:
            word = words.SUM_OF_TILES
        elif round_.opened[page.seat] == BY_PAIRS:
            word = words.TWICE_THE_TILES
        chrome.draw_line(text[word], y, colours.WHITE)

    def _draw_tiles(self, canvas: "Canvas", page: "Page") -> None:
        """Melds lie closer together than on a rack, so that more of them fit."""
        shelf = self.shelf
        shelf.draw(canvas, page.slots)
        for first_slot, melds in zip((0, ROW), page.rows):
            x, y = shelf.position(first_slot)
            spare = (ROW - sum(map(len, melds))) * shelf.pitch
            gap = min(shelf.pitch, spare // max(1, len(melds) - 1))
            for meld in melds:
                for tile in meld:
                    shelf.size.draw(canvas, tile, x, y, shelf.joker, colours.IVORY)
                    x += shelf.pitch
                x += gap

    def _name(self, seat: int) -> str:
        return self.chrome.text[words.NAMES + self.cast[seat]]
