"""How one deal ended for the person, for the expert and in a replay. It answers PLAY or CLOSED."""

from assets import words

from handheld.gfx import art, colours
from handheld.gfx.canvas import RIGHT
from handheld.hardware import roles
from handheld.match.session import PERSON
from handheld.ui.points import signed
from handheld.ui.screen import Screen
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.classic.replay import Outcomes
    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome

    Outcome = tuple[int, int] | None  # who finished, and the points; None while it is not known


class SameDeal(Screen):
    def __init__(self, chrome: "Chrome", cast: bytes, outcomes: "Outcomes") -> None:
        super().__init__(chrome)
        self._cast = cast
        self._outcomes = outcomes
        self.stock = 0  # in the expert's round, as a sign of its progress

    def key(self, role: int, repeat: bool) -> int | None:
        return words.PLAY if role == roles.OK else super().key(role, repeat)

    def draw(self, canvas: "Canvas") -> None:
        chrome, text = self.chrome, self.chrome.text
        hints = (roles.OK, words.PLAY_AGAIN), (roles.BACK, words.BACK)
        chrome.draw_page(text[words.SAME_DEAL], hints)
        row = min(54, (chrome.bottom - chrome.top - 24) // 3)
        y = (chrome.top + chrome.bottom - 3 * row - 18) // 2
        outcomes = self._outcomes
        waiting = text[words.EXPERT_STOCK] % self.stock if self.stock else text[words.IS_PLAYING]
        for name, outcome, win, unknown in (
            (words.YOUR_ROUND, outcomes.person, words.YOU_WON_THE_ROUND, ""),
            (words.EXPERTS_ROUND, outcomes.expert, words.EXPERT_WON_THE_ROUND, waiting),
            (words.YOUR_REPLAY, outcomes.replay, words.YOU_WON_THE_ROUND, text[words.NOT_PLAYED]),
        ):
            how, points = self._describe(outcome, win) if outcome else (unknown, "")
            self._draw_row(canvas, y, row - 3, text[name], how, points)
            y += row
        chrome.draw_line(text[words.REPLAY_NOTE], y, colours.MIST)

    def _describe(self, outcome: tuple[int, int], win: int) -> tuple[str, str]:
        """How the round ended, and its points. `win` is the word for a finish by this row."""
        text = self.chrome.text
        winner, points = outcome
        if winner == PERSON:
            how = text[win]
        elif winner < 0:
            how = text[words.NO_ONE_FINISHED]
        else:
            how = text[words.OTHER_FINISHED] % text[words.NAMES + self._cast[winner]]
        return how, "+%d" % points if points > 0 else signed(points)

    def _draw_row(
        self, canvas: "Canvas", y: int, height: int, name: str, how: str, points: str
    ) -> None:
        """How it ended goes under the name where there is room, and else beside it."""
        left = self.chrome.left
        width = canvas.width - 2 * left
        canvas.box(left, y, width, height, colours.FELT_DARK, 5)
        y += height // 2
        if height >= 40:
            canvas.text(art.BODY, points, left + width - 47, y - 20, 40, colours.GOLD, RIGHT)
            if points:
                unit = self.chrome.text[words.POINTS_UNIT]
                canvas.text(art.SMALL, unit, left + width - 57, y + 2, 50, colours.MIST, RIGHT)
            canvas.text(art.BODY, name, left + 7, y - 20, width - 54, colours.WHITE)
            canvas.text(art.SMALL, how, left + 7, y + 2, width - 64, colours.MIST)
        else:
            canvas.text(art.BODY, points, left + width - 47, y - 11, 40, colours.GOLD, RIGHT)
            canvas.text(art.SMALL, name, left + 7, y - 8, 84, colours.WHITE)
            canvas.text(art.SMALL, how, left + 93, y - 8, width - 128, colours.MIST)
