"""The end of a match: the standings, with a star for each winner. It answers `onward` or CLOSED."""

from assets import words

from handheld.gfx import art, colours
from handheld.gfx.canvas import RIGHT
from handheld.hardware import roles
from handheld.match.session import PEOPLE_A_LEVEL, PERSON
from handheld.match.sides import sides_of
from handheld.ui.points import signed
from handheld.ui.portrait import draw_portrait
from handheld.ui.screen import Screen
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome

_WIDTH = const(224)  # of a plate


class Standings(Screen):
    def __init__(
        self,
        chrome: "Chrome",
        match: "Any",
        cast: bytes,
        highest_wins: bool,
        onward: int = words.REMATCH,
    ) -> None:
        super().__init__(chrome)
        self._onward = onward
        self._cast = cast
        self._scores = match.scores
        self._winners = match.winners()
        self._finishers = [entry[0] for entry in match.sheet()]  # by round
        self._highest_wins = highest_wins
        self._sides = sorted(sides_of(match.rules), key=self._rank)
        self.explanation = self._explain()

    def key(self, role: int, repeat: bool) -> int | None:
        return self._onward if role == roles.OK else super().key(role, repeat)

    def draw(self, canvas: "Canvas") -> None:
        chrome, text = self.chrome, self.chrome.text
        title = text[words.MATCH_WON if PERSON in self._winners else words.MATCH_LOST]
        hints = (roles.OK, self._onward), (roles.BACK, words.DONE)
        chrome.draw_page(title, hints)
        bottom = chrome.bottom
        if self.explanation:
            y = bottom + chrome.bar // 2 - 8  # between the arrows, if the bar is empty there
            if not chrome.corner_keys:
                bottom -= chrome.bar
                y = bottom - 1
            chrome.draw_line(text[self.explanation], y, colours.WHITE)
        row = min(44, (bottom - chrome.top - 2) // len(self._cast))
        y = (chrome.top + bottom - row * len(self._cast)) // 2 + 1
        for side in self._sides:
            self._draw_side(canvas, side, y, row)
            y += row * len(side)

    def _draw_side(self, canvas: "Canvas", side: tuple[int, ...], top: int, row: int) -> None:
        text, left = self.chrome.text, (canvas.width - _WIDTH) // 2
        won = side[0] in self._winners
        body, ink = (colours.GOLD, colours.NIGHT) if won else (colours.FELT_DARK, colours.WHITE)
        height = row * len(side) - 2
        canvas.box(left, top, _WIDTH, height, body, 6)
        middle = top + (height - art.BODY_LINE) // 2
        if won:
            canvas.text(art.BODY, "★", left + 7, middle, 16, ink)
        canvas.text(art.BODY, signed(self._scores[side[0]]), left + 160, middle, 56, ink, RIGHT)
        size = art.LARGE_FACE if row > 32 else art.SMALL_FACE
        for seat in side:
            person, line = self._cast[seat], top + (row - 2 - art.BODY_LINE) // 2
            canvas.text(art.BODY, text[words.NAMES + person], left + 60, line, 46, ink)
            x, y = left + 26, top + (row - 2 - size) // 2
            if seat == PERSON:
                _draw_silhouette(canvas, x, y, size)
            else:
                draw_portrait(canvas, person, x, y, size)
                level = text[words.LEVELS + person // PEOPLE_A_LEVEL]
                canvas.text(art.SMALL, level, left + 108, line + 4, 52, ink)
            top += row

    def _rank(self, side: tuple[int, ...]) -> tuple[bool, int, int, int, int]:
        """Sorts the sides as the rules rank them, the best first."""
        score = self._scores[side[0]]
        won = [number for number, seat in enumerate(self._finishers, 1) if seat in side]
        latest = max(won) if won else 0
        if self._highest_wins:
            score = -score
        return side[0] not in self._winners, score, -len(won), -latest, side[0]

    def _explain(self) -> int:
        """The word for what the scores alone do not explain, or 0."""
        sides = self._sides
        winning = len([side for side in sides if side[0] in self._winners])
        places = 2 if self._highest_wins and len(sides) == 4 else 1
        if winning > places:
            return words.TIE_SHARED
        if winning < places:
            return words.TIE_UNBROKEN
        _, score, rounds, _, _ = self._rank(sides[winning - 1])
        _, next_score, next_rounds, _, _ = self._rank(sides[winning])
        if score != next_score:
            return words.TOP_TWO if places == 2 else 0
        return words.TIE_BY_ROUNDS if rounds != next_rounds else words.TIE_BY_LATEST


def _draw_silhouette(canvas: "Canvas", x: int, y: int, size: int) -> None:
    """A plain head and shoulders."""
    head = size * 2 // 5
    canvas.box(x, y, size, size, colours.SKY, 5)
    canvas.box(x + size // 2 - head // 2, y + 3, head, head + 1, colours.NIGHT, head // 2)
    canvas.box(x + 4, y + head + 5, size - 8, size - head - 6, colours.NIGHT, 4)
