"""The end of a round: who won and how, why it cost what it did, and any player's hand.

It answers NEXT, REVIEW or MENU.
"""

from assets import words

from handheld.classic.open_hand import open_hand
from handheld.gfx import art, colours
from handheld.gfx.canvas import CENTRE
from handheld.hardware import roles
from handheld.match.session import PERSON
from handheld.table.shelf import Shelf
from handheld.ui.points import outcome, signed
from handheld.ui.screen import Screen, direction
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome
    from okey.match import Match

_HINTS = (roles.OK, words.NEXT), (roles.SORT, words.REVIEW), (roles.MENU, words.MENU)


class Result(Screen):
    def __init__(self, chrome: "Chrome", match: "Match", cast: bytes) -> None:
        super().__init__(chrome)
        self.round, self._scores, self.cast = match.round, match.scores, cast
        self._losses = match.sheet(-1)[0][3]
        self._view = Shelf(chrome, match.round.joker)
        self._show_hand(max(PERSON, match.round.winner))
        self._both = self._view.top - chrome.top >= (72 if chrome.compact else 84)

    def title(self) -> str:
        round_, text = self.round, self.chrome.text
        if round_.winner < 0:
            return text[words.DRAWN]
        if round_.rules.are_partners(PERSON, round_.winner):
            return text[words.TEAM_WINS]
        name = text[words.NAMES + self.cast[round_.winner]]
        return text[words.WINS] % name if round_.winner else text[words.YOU_WIN]

    def why(self) -> list[str]:
        """The kind of finish and its points, what the colour did to them, and who showed."""
        round_, text = self.round, self.chrome.text
        rules, shower = round_.rules, round_.shown_by
        brief = shower >= 0 and not self._both  # all in one line
        points = rules.finish_points(round_.indicator, round_.by_pairs, round_.by_joker)
        kind = text[words.FINISHES + round_.by_pairs + 2 * round_.by_joker]
        if round_.winner < 0:
            line = text[words.NOBODY_FINISHED]
        elif rules.finish_points(round_.indicator, False, False) == 2:
            line = text[words.POINTS + brief] % (kind, points)
        else:
            line = text[words.COLOURED + brief] % (kind, points // 2)
            line += "" if brief else " = %d" % points
        if shower < 0:
            return [line]
        if brief:
            return [line + text[words.SHOWN_BY + 2]]
        if shower == PERSON:
            return [line, text[words.SHOWN_BY + 1]]
        return [line, text[words.SHOWN_BY] % text[words.NAMES + self.cast[shower]]]

    def key(self, role: int, repeat: bool) -> int | None:
        if direction(role):
            self._show_hand((self.seat + direction(role)) % len(self.cast))
        return dict(_HINTS).get(role)

    def draw(self, canvas: "Canvas") -> None:
        chrome, text, bottom = self.chrome, self.chrome.text, self._view.top
        chrome.draw_page(self.title(), _HINTS)
        top = chrome.top + (-1 if chrome.compact else 3)
        for line in self.why():
            canvas.text(art.SMALL, line, 1, top, canvas.width - 2, colours.WHITE, CENTRE)
            top += 15 if chrome.compact else 16
        top += 2 * (not chrome.compact)
        if bottom - top >= 46:
            bottom -= 18
            whose = (
                text[words.HAND_OF] % text[words.WHOSE + self.cast[self.seat]]
                if self.seat
                else text[words.YOUR_HAND]
            )
            chrome.draw_line("◀ %s ▶" % whose, bottom + 1, colours.MIST)
        self._draw_scores(canvas, top, bottom)
        self.hand.draw(canvas)

    def _draw_scores(self, canvas: "Canvas", top: int, bottom: int) -> None:
        """A plate for each player; the one whose hand shows is lit."""
        width = min(76, (canvas.width - 2) // len(self.cast))
        x, height = (canvas.width - width * len(self.cast)) // 2, bottom - top
        for seat, loss in enumerate(self._losses):
            lit = seat == self.seat
            body, ink = (colours.GOLD, colours.NIGHT) if lit else (colours.FELT_DARK, colours.WHITE)
            canvas.box(x + 1, top, width - 2, height, body, 4)
            name = self.chrome.text[words.NAMES + self.cast[seat]]
            change, score = outcome(seat == self.round.winner, -loss), signed(self._scores[seat])
            if height < 44:
                y = (height - 28) // 2
                lines = [(art.SMALL, name, y), (art.SMALL, "%s (%s)" % (score, change), y + 13)]
            elif height < 58:
                y = (height - 44) // 2
                lines = [
                    (art.SMALL, name, y),
                    (art.SMALL, change, y + 14),
                    (art.SMALL, score, y + 28),
                ]
            else:
                y = (height - 58) // 2
                lines = [
                    (art.BODY, name, y),
                    (art.SMALL, change, y + 21),
                    (art.BODY, score, y + 36),
                ]
            for font, line, y in lines:
                canvas.text(font, line, x, top + y, width, ink, CENTRE)
            x += width

    def _show_hand(self, seat: int) -> None:
        self.seat = seat
        self.hand = open_hand(self._view, self.round.hands[seat], self.round.indicator)
