"""The end of a round of 101: what each player pays and why, and the tiles that they were left with.

It answers NEXT, ALL_MELDS or MENU.
"""

from assets import words

from handheld.gfx import art, colours
from handheld.gfx.canvas import RIGHT
from handheld.hardware import roles
from handheld.match.session import PERSON
from handheld.ui.points import signed
from handheld.ui.screen import Screen, direction
from handheld.yuzbir.pieces import SlimShelf
from okey.native import TYPE_CHECKING, const
from okey.yuzbir.rules import PENALTY, SEATS

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome
    from okey.yuzbir.match import Match

_HINTS = (roles.OK, words.NEXT), (roles.RIGHT, words.RACKS), (roles.MENU, words.MENU)
_LINES = const(7)  # the finish, the headings, four seats, and a word on the rack that shows
_COLUMNS = (78, 99, 138, 182, 236)  # where each ends, of 240


class Result(Screen):
    """Where a rack does not fit under the figures, seat -1 stands for the figures alone."""

    def __init__(
        self,
        chrome: "Chrome",
        match: "Match",
        cast: bytes,
        racks: list[bytearray],
        costly_throws: list[bytes],
    ) -> None:
        super().__init__(chrome)
        self.round, self._scores, self.cast, self.racks = match.round, match.scores, cast, racks
        self.multiplier, self.rows = match.sheet(-1)[0][2:]
        self._thrown, self._note = costly_throws, "%d/%d" % (match.round_number, match.rules.rounds)
        self.shelf = SlimShelf(chrome, match.round.joker)
        self.roomy = self.shelf.top - chrome.top >= _LINES * art.SMALL_LINE
        self.seat = PERSON if self.roomy else -1

    def title(self) -> str:
        winner, text = self.round.winner, self.chrome.text
        if winner < 0:
            return text[words.NO_FINISHER]
        name = text[words.NAMES + self.cast[winner]]
        return text[words.FINISHER] % name if winner else text[words.FINISHER + 1]

    def cells(self, seat: int) -> list[str]:
        """The sum, the multiplier, the penalties, what those come to, and the score."""
        _, owed, penalties, pays = self.rows[seat]
        figures = signed(owed), "×%d" % self.multiplier, "+%d" % penalties if penalties else "·"
        return list(figures) + [signed(pays), signed(self._scores[seat])]

    def key(self, role: int, repeat: bool) -> int | None:
        if direction(role):
            first = 0 if self.roomy else -1
            self.seat = (self.seat + direction(role) - first) % (SEATS - first) + first
            return None
        return dict(_HINTS).get(role)

    def draw(self, canvas: "Canvas") -> None:
        chrome, text, round_ = self.chrome, self.chrome.text, self.round
        hints = (_HINTS[0], _HINTS[2]) if chrome.corner_keys else _HINTS
        chrome.draw_page(self.title(), hints, self._note)
        whole = self.roomy or self.seat < 0
        bottom = chrome.bottom if self.seat < 0 else self.shelf.top
        # The reason for a fine has a line of its own if there is room, or else the sum's.
        room = bottom - chrome.top
        fines = any([row[2] for row in self.rows]) and room >= (_LINES + 1) * art.SMALL_LINE
        pitch = min(22, room // ((self.seat >= 0) + fines + (6 if whole else 2)))
        y = chrome.top
        if whole:
            word = words.FINISHES_101 + round_.doubles
            chrome.draw_line(
                text[word if round_.winner >= 0 else words.NOBODY_FINISHED], y, colours.WHITE
            )
            y += pitch
        self._draw_row(canvas, y, "", [text[words.COLUMNS + n] for n in range(5)], colours.MIST)
        for seat in range(SEATS) if whole else (self.seat,):
            y += pitch
            lit = seat == max(PERSON, self.seat)
            body, ink = (colours.GOLD, colours.NIGHT) if lit else (colours.FELT_DARK, colours.WHITE)
            canvas.box(1, y + 1, canvas.width - 2, max(14, pitch - 1), body, 3)
            name = text[words.NAMES + self.cast[seat]] + "★" * (seat == round_.winner)
            self._draw_row(canvas, y + (pitch - 14) // 2, name, self.cells(seat), ink)
        if self.seat >= 0:
            how = round_.opened[self.seat]
            if round_.winner == self.seat or round_.rules.are_partners(self.seat, round_.winner):
                how = 3 + (round_.winner != self.seat)
            fined = self.rows[self.seat][2]
            if fines or not fined:
                chrome.draw_line(
                    text[words.PAYS_FOR + how], bottom - 16 - 16 * fines, colours.WHITE
                )
            if fined:
                thrown = self._thrown[self.seat]
                kept = bytes((round_.joker,)) * (fined // PENALTY - len(thrown))
                line = text[words.FINED_FOR + (len(kept) > 0) * (1 + (len(thrown) > 0))]
                chrome.draw_line(line, bottom - 16, colours.GOLD, kept + thrown, round_.joker)
            self.shelf.draw(canvas, self.racks[self.seat])

    def _draw_row(self, canvas: "Canvas", y: int, name: str, cells: list[str], ink: int) -> None:
        canvas.text(art.SMALL, name, 4, y, 46, ink)
        for cell, end in zip(cells, _COLUMNS):
            canvas.text(art.SMALL, cell, end * canvas.width // 240 - 52, y, 52, ink, RIGHT)
