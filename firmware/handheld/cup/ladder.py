"""The cup: its trophies, and one table at a time. It answers with a table from 1, or CLOSED."""

from assets import words

from handheld.cup.tables import TABLE_COUNT
from handheld.gfx import art, colours
from handheld.gfx.canvas import CENTRE
from handheld.hardware import roles
from handheld.match.session import PEOPLE_A_LEVEL
from handheld.ui.card import wrap
from handheld.ui.portrait import draw_portrait
from handheld.ui.screen import CLOSED, Screen, direction
from okey.native import TYPE_CHECKING, const
from okey.rules import PARTNERS

if TYPE_CHECKING:
    from handheld.game import Game
    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome

_STEP = const(28)  # from one trophy to the next
_SEAT_WIDTH = const(77)


class Ladder(Screen):
    def __init__(self, chrome: "Chrome", game: "Game", won: int, table: int, deals: bool) -> None:
        """Unless it `deals`, it is only to look at, from a match at that `table`."""
        super().__init__(chrome)
        self._game, self._won, self._deals = game, won, deals
        self.table = table
        self._seated = -1 if deals else table

    def key(self, role: int, repeat: bool) -> int | None:
        self.table = (self.table + direction(role)) % TABLE_COUNT
        if role != roles.OK:
            return super().key(role, repeat)
        if not self._deals:
            return CLOSED
        if self.table <= self._won:
            return self.table + 1
        self.chrome.device.beep("refuse")
        return None

    def draw(self, canvas: "Canvas") -> None:
        chrome, text, table, won = self.chrome, self.chrome.text, self.table, self._won
        length, house, bots = self._game.cup_tables[table]
        hints = (roles.OK, words.PLAY), (roles.BACK, words.BACK)
        state = 3 if won == TABLE_COUNT else (table >= won) + (table > won)
        if table == self._seated:
            state = 4
        chrome.draw_page(
            "◀ %s ▶" % text[words.CUP_TABLES + table],
            hints[not self._deals or table > won :],
            text[words.CUP_STATES + state],
        )
        goal = 3 if house & PARTNERS else 2 if self._game.number else len(bots) == 1
        terms = text[words.CUP_LENGTHS + self._game.number + (length == 1)] % length
        terms += " · " + text[words.CUP_GOALS + goal]
        rule = text[words.CUP_RULES + TABLE_COUNT * self._game.number + table]
        roomy = chrome.bottom - chrome.top > 176
        font, line = (art.BODY, art.BODY_LINE) if roomy else (art.SMALL, art.SMALL_LINE)
        seats = 48 if roomy else 30
        # The rows stay where they are from table to table, so there is room for the longest rule.
        gap = (chrome.bottom - chrome.top - 19 - seats - 16 - (2 + roomy) * line) // 5
        y = chrome.top + gap + 1
        self._draw_trophies(canvas, y)
        y += 19 + gap
        x = (canvas.width - _SEAT_WIDTH * len(bots)) // 2
        for seat, person in enumerate(bots):
            partner = seat == 1 and house & PARTNERS > 0
            self._draw_seat(canvas, person, x + seat * _SEAT_WIDTH, y, seats, partner)
        y += seats + gap
        chrome.draw_line(terms, y, colours.GOLD)
        y += 16 + gap // 2
        for part in wrap(canvas, font, rule, canvas.width - 12):
            canvas.text(font, part, 6, y, canvas.width - 12, colours.WHITE, CENTRE)
            y += line
        canvas.flaws += y > chrome.bottom

    def _draw_trophies(self, canvas: "Canvas", y: int) -> None:
        """A table won has a trophy, the next one its number, and a closed one a dot."""
        x = (canvas.width - TABLE_COUNT * _STEP) // 2
        for table in range(TABLE_COUNT):
            lit = table == self.table
            canvas.box(x + 1, y, _STEP - 2, 19, colours.GOLD if lit else colours.FELT_DARK, 5)
            if table < self._won:
                ink = colours.NIGHT if lit else colours.GOLD
                canvas.sprite(art.TROPHY, 1, x + _STEP // 2, y + 2, ink)
            else:
                sign = str(table + 1) if table == self._won else "·"
                ink = colours.NIGHT if lit else colours.WHITE
                canvas.text(art.SMALL, sign, x, y + 1, _STEP, ink, CENTRE)
            x += _STEP

    def _draw_seat(
        self, canvas: "Canvas", person: int, x: int, y: int, height: int, partner: bool
    ) -> None:
        """A face and a name, with a star for each level. The partner's plate is lit."""
        text, level = self.chrome.text, person // PEOPLE_A_LEVEL
        body, ink = (colours.MIST, colours.NIGHT) if partner else (colours.FELT_DARK, colours.WHITE)
        canvas.box(x + 1, y, _SEAT_WIDTH - 2, height, body, 5)
        if height > 30:
            word = words.YOUR_PARTNER if partner else words.LEVELS + level
            canvas.text(art.SMALL, text[word], x, y + 31, _SEAT_WIDTH, ink, CENTRE)
            y += 2
        draw_portrait(canvas, person, x + 5, y + 1, art.LARGE_FACE)
        canvas.text(art.SMALL, text[words.NAMES + person], x + 36, y + 1, 38, ink, CENTRE)
        canvas.sprite(
            art.SMALL, art.STARS + level, x + 55, y + 18, ink if partner else colours.GOLD
        )
