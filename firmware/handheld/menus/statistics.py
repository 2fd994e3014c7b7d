"""The person's record, a page for each level of opposition. It answers CLEAR or CLOSED.

The classic game has one more page, which sets the person beside the expert.
"""

from assets import words

from handheld.gfx import art, colours
from handheld.gfx.canvas import RIGHT
from handheld.hardware import roles
from handheld.luck import ledger
from handheld.match.session import PEOPLE_A_LEVEL
from handheld.match.statistics import LEVELS, counts
from handheld.storage.state import LUCK, STATISTICS
from handheld.ui.points import signed
from handheld.ui.screen import Screen, direction
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome

_FEWEST_ROUNDS = const(30)  # for a mean to be near enough to normal
_LEVEL_WITHIN = const(15)  # hundredths of a point a round: about one level of the bots


def verdict(rounds: int, difference: int, squares: int) -> tuple[int, int, int]:
    """One of `words.VERDICTS`, then the person's lead and its 95% margin, in hundredths a round.

    The margin is two standard errors. One more round is imagined, which the person won and the
    expert lost, so that a run of equal rounds does not pass for certainty.
    """
    mean = difference / rounds
    variance = max(0, squares + 16 - mean * difference) / rounds
    lead, margin = round(100 * mean), round(200 * (variance / rounds) ** 0.5)
    if abs(lead) > margin:
        return 2 + (lead > 0), lead, margin
    return int(abs(lead) + margin <= _LEVEL_WITHIN), lead, margin


class Statistics(Screen):
    def __init__(
        self, chrome: "Chrome", parts: dict[int, bytes], part: int, choices: bytes | None
    ) -> None:
        """It opens at the level of the opponents that were last chosen."""
        super().__init__(chrome)
        self._parts = parts
        self._part = part
        self._level = max(choices[-3:]) // PEOPLE_A_LEVEL % LEVELS if choices else 1

    def key(self, role: int, repeat: bool) -> int | None:
        self._level = (self._level + direction(role)) % (LEVELS + (self._part == STATISTICS))
        return words.CLEAR if role == roles.OK else super().key(role, repeat)

    def draw(self, canvas: "Canvas") -> None:
        chrome, text, level = self.chrome, self.chrome.text, self._level
        title = "◀ %s ▶" % text[words.LEVELS + level if level < LEVELS else words.LUCK]
        hints = (roles.OK, words.CLEAR), (roles.BACK, words.BACK)
        if level < LEVELS:
            chrome.draw_page(title, hints, text[words.STATISTICS])
            record = counts(self._parts.get(self._part), level)
            matches, matches_won, rounds, rounds_won, by_joker, by_pairs, _, best = record
            shares = "%d/%d" % (matches_won, matches), "%d/%d" % (rounds_won, rounds)
            self._draw_rows(canvas, words.STATS, shares + (str(by_joker), str(by_pairs), str(best)))
            return
        totals, _, waiting = ledger.unpack(self._parts.get(LUCK, b""))
        more = sum(match[ledger.WAITING] for match in waiting)
        chrome.draw_page(title, hints, text[words.LUCK_WAITING] % more if more else "")
        y = self._draw_rows(canvas, words.LUCK_ROWS, tuple(map(signed, totals[:3])))
        y = (y + chrome.bottom) // 2 - art.SMALL_LINE - 1
        found, line = 0, text[words.LUCK_NEEDS] % _FEWEST_ROUNDS
        if totals[0] >= _FEWEST_ROUNDS:
            found, lead, margin = verdict(totals[0], totals[1] - totals[2], totals[3])
            figures = divmod(abs(lead), 100) + divmod(margin, 100)
            line = text[words.LUCK_GAP] % (("−" if lead < 0 else "+" * (lead > 0),) + figures)
        chrome.draw_line(text[words.VERDICTS + found], y, colours.GOLD)
        chrome.draw_line(line, y + art.SMALL_LINE + 1, colours.WHITE)

    def _draw_rows(self, canvas: "Canvas", word: int, values: tuple[str, ...]) -> int:
        """Up to five, whose labels are the words from `word` on. Returns where they end."""
        chrome, text = self.chrome, self.chrome.text
        font, left = chrome.font, chrome.left
        width = canvas.width - 2 * left
        row = (chrome.bottom - chrome.top - 4) // 5
        for index, value in enumerate(values):
            y = chrome.top + 3 + index * row
            canvas.box(left, y, width, row - 2, colours.FELT_DARK, 5)
            y += (row - 2 - chrome.line) // 2
            x = canvas.text(font, text[word + index], left + 7, y, width - 14, colours.WHITE)
            canvas.text(font, value, x + 4, y, left + width - 11 - x, colours.GOLD, RIGHT)
        return chrome.top + 3 + len(values) * row
