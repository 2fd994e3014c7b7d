"""The person's record, a page for each level of opposition.

A game that compares luck has one more page, which sets the person beside the expert.
"""

from assets import words

from handheld.gfx import art, colours
from handheld.gfx.canvas import RIGHT
from handheld.hardware import roles
from handheld.luck.lead import FEWEST_ROUNDS, Lead
from handheld.luck.ledger import Ledger
from handheld.match.session import PEOPLE_A_LEVEL
from handheld.match.statistics import LEVELS, Record
from handheld.storage.state import CHOICES, LUCK, STATISTICS
from handheld.ui.points import signed
from handheld.ui.screen import Screen, direction
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Sequence

    from handheld.game import Game
    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome

_USUAL_LEVEL = const(1)
_OPPONENTS = const(3)  # the last bytes of the new-match menu's choices
_LUCK_PAGE = const(4)
_MOST_ROWS = const(5)


class Statistics(Screen):
    def __init__(self, chrome: "Chrome", parts: dict[int, bytes], game: "Game") -> None:
        """It opens at the level of the opponents that were last chosen."""
        super().__init__(chrome)
        self._parts = parts
        self._game = game
        self._pages = LEVELS + 1 if game.compares_luck else LEVELS
        self._page = _USUAL_LEVEL
        if choices := parts.get(CHOICES + game.number):
            self._page = max(choices[-_OPPONENTS:]) // PEOPLE_A_LEVEL % LEVELS

    def key(self, role: int, repeat: bool) -> int | None:
        step = 1 if role == roles.OK else direction(role)
        self._page = (self._page + step) % self._pages
        return super().key(role, repeat)

    def draw(self, canvas: "Canvas") -> None:
        if self._page == _LUCK_PAGE:
            self._draw_luck(canvas)
        else:
            self._draw_level(canvas, self._page)

    def _draw_level(self, canvas: "Canvas", level: int) -> None:
        record = Record(self._parts.get(STATISTICS + self._game.number), level)
        self._draw_page(words.LEVELS + level, self.chrome.text[words.STATISTICS])
        rows = (
            (words.MATCHES_WON, "%d/%d" % (record.matches_won, record.matches)),
            (words.ROUNDS_WON, "%d/%d" % (record.rounds_won, record.rounds)),
            (words.OKEY_FINISHES, str(record.okey_finishes)),
            (words.PAIR_FINISHES, str(record.pair_finishes)),
            (words.BEST_STREAK, str(record.best_streak)),
        )
        self._draw_rows(canvas, rows)

    def _draw_luck(self, canvas: "Canvas") -> None:
        chrome, text = self.chrome, self.chrome.text
        ledger = Ledger(self._parts.get(LUCK, b""))
        waiting = ledger.rounds_waiting()
        self._draw_page(words.LUCK, text[words.LUCK_WAITING] % waiting if waiting else "")
        rows = (
            (words.ROUNDS_COMPARED, str(ledger.rounds)),
            (words.YOUR_POINTS, signed(ledger.persons_points)),
            (words.EXPERTS_POINTS, signed(ledger.experts_points)),
        )
        y = (self._draw_rows(canvas, rows) + chrome.bottom) // 2
        if ledger.rounds < FEWEST_ROUNDS:
            verdict = words.TOO_FEW_ROUNDS
            detail = text[words.LUCK_NEEDS] % FEWEST_ROUNDS
        else:
            lead = Lead(ledger)
            verdict = lead.verdict()
            detail = text[words.LUCK_GAP] % _figures(lead)
        chrome.draw_line(text[verdict], y - art.SMALL_LINE - 1, colours.GOLD)
        chrome.draw_line(detail, y, colours.WHITE)

    def _draw_page(self, title: int, note: str) -> None:
        hints = (roles.OK, words.NEXT), (roles.BACK, words.BACK)
        self.chrome.draw_page("◀ %s ▶" % self.chrome.text[title], hints, note)

    def _draw_rows(self, canvas: "Canvas", rows: "Sequence[tuple[int, str]]") -> int:
        """Each is a word and a value. Returns the y at which they end."""
        chrome = self.chrome
        font, left = chrome.font, chrome.left
        width = canvas.width - 2 * left
        pitch = (chrome.bottom - chrome.top - 4) // _MOST_ROWS
        top = chrome.top + 3
        for word, value in rows:
            canvas.box(left, top, width, pitch - 2, colours.FELT_DARK, 5)
            y = top + (pitch - 2 - chrome.line) // 2
            x = canvas.text(font, chrome.text[word], left + 7, y, width - 14, colours.WHITE)
            canvas.text(font, value, x + 4, y, left + width - 11 - x, colours.GOLD, RIGHT)
            top += pitch
        return top


def _figures(lead: Lead) -> tuple[str, int, int, int, int]:
    """The sign, and then the whole points and hundredths of the mean and of its margin."""
    sign = ""
    if lead.mean:
        sign = "+" if lead.mean > 0 else "−"
    return (sign,) + divmod(abs(lead.mean), 100) + divmod(lead.margin, 100)
