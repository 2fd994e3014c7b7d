"""The end of a round: who won and how, why it cost what it did, and any player's hand.

It answers NEXT, REVIEW or MENU.
"""

from assets import words

from handheld.classic.open_hand import open_hand
from handheld.gfx import art, colours
from handheld.gfx.canvas import CENTRE
from handheld.hardware import roles
from handheld.match.session import PERSON
from handheld.match.sides import name_of, sides_of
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
        self.round = match.round
        self.cast = cast
        self._scores = match.scores
        _, _, _, self._losses = match.sheet(-1)[0]
        self._shelf = Shelf(chrome, match.round.joker)
        self._has_two_lines = self._shelf.top - chrome.top >= (72 if chrome.compact else 84)
        self._show_hand(max(PERSON, match.round.winner))

    def title(self) -> str:
        winner, text = self.round.winner, self.chrome.text
        if winner < 0:
            return text[words.DRAWN]
        if winner == PERSON:
            return text[words.YOU_WIN]
        if self.round.rules.are_partners(PERSON, winner):
            return text[words.TEAM_WINS]
        return text[words.WINS] % self._name(winner)

    def why(self) -> list[str]:
        """The kind of finish and its points, what the colour did to them, and who showed."""
        text, shower = self.chrome.text, self.round.shown_by
        if shower < 0:
            return [self._finish(words.POINTS, words.COLOURED_POINTS)]
        if not self._has_two_lines:
            finish = self._finish(words.BRIEF_POINTS, words.BRIEF_COLOURED_POINTS)
            return [text[words.BRIEF_SHOWN] % finish]
        shown = text[words.YOU_SHOWED]
        if shower != PERSON:
            shown = text[words.SHOWN_BY] % self._name(shower)
        return [self._finish(words.POINTS, words.COLOURED_POINTS), shown]

    def key(self, role: int, repeat: bool) -> int | None:
        if direction(role):
            self._show_hand((self.seat + direction(role)) % len(self.cast))
        return dict(_HINTS).get(role)

    def draw(self, canvas: "Canvas") -> None:
        chrome, text = self.chrome, self.chrome.text
        chrome.draw_page(self.title(), _HINTS)
        top = chrome.top - 1 if chrome.compact else chrome.top + 3
        for line in self.why():
            canvas.text(art.SMALL, line, 1, top, canvas.width - 2, colours.WHITE, CENTRE)
            top += 16 if chrome.compact else 17
        bottom = self._shelf.top
        if bottom - top >= 46:
            bottom -= 18
            whose = text[words.YOUR_HAND]
            if self.seat != PERSON:
                whose = text[words.HAND_OF] % text[words.WHOSE + self.cast[self.seat]]
            chrome.draw_line("◀ %s ▶" % whose, bottom + 1, colours.MIST)
        self._draw_scores(canvas, top, bottom - top)
        self.hand.draw(canvas)

    def _finish(self, plain: int, coloured: int) -> str:
        """The finish in one of two texts: `coloured` is for a round that the indicator doubled."""
        round_, text = self.round, self.chrome.text
        if round_.winner < 0:
            return text[words.NOBODY_FINISHED]
        if round_.by_pairs:
            kind = words.PAIRS_AND_OKEY if round_.by_joker else words.SEVEN_PAIRS
        else:
            kind = words.OKEY_LAST if round_.by_joker else words.ORDINARY_FINISH
        points = round_.rules.finish_points(round_.indicator, round_.by_pairs, round_.by_joker)
        is_doubled = round_.rules.finish_points(round_.indicator, False, False) > 2
        facts = {"finish": text[kind], "points": points, "half": points // 2}
        return text[coloured if is_doubled else plain] % facts

    def _draw_scores(self, canvas: "Canvas", top: int, height: int) -> None:
        """A plate for each side; that of the hand which shows is lit."""
        sides = sides_of(self.round.rules)
        width = min(76 * len(sides[0]), (canvas.width - 2) // len(sides))
        x = (canvas.width - width * len(sides)) // 2
        for side in sides:
            lit = self.seat in side
            body, ink = (colours.GOLD, colours.NIGHT) if lit else (colours.FELT_DARK, colours.WHITE)
            canvas.box(x + 1, top, width - 2, height, body, 4)
            name = name_of(self.chrome.text, self.cast, side)
            change = outcome(self.round.winner in side, -self._losses[side[0]])
            for font, line, y in _plate(name, change, signed(self._scores[side[0]]), height):
                canvas.text(font, line, x, top + y, width, ink, CENTRE)
            x += width

    def _show_hand(self, seat: int) -> None:
        self.seat = seat
        self.hand = open_hand(self._shelf, self.round.hands[seat], self.round.indicator)

    def _name(self, seat: int) -> str:
        return self.chrome.text[words.NAMES + self.cast[seat]]


def _plate(name: str, change: str, score: str, height: int) -> list[tuple[int, str, int]]:
    """The font, the text and the top of each line, as large as a plate of this height allows."""
    if height < 44:
        y = (height - 28) // 2
        return [(art.SMALL, name, y), (art.SMALL, "%s (%s)" % (score, change), y + 13)]
    if height < 58:
        y = (height - 44) // 2
        return [(art.SMALL, name, y), (art.SMALL, change, y + 14), (art.SMALL, score, y + 28)]
    y = (height - 58) // 2
    return [(art.BODY, name, y), (art.SMALL, change, y + 21), (art.BODY, score, y + 36)]
