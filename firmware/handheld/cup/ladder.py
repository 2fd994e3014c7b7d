"""The cup: its seven venues, and one table at a time on its own felt. It answers PLAY or CLOSED."""

from assets import words

from handheld.cup.felt import lay_felt
from handheld.cup.tables import TABLE_COUNT
from handheld.gfx import art, colours
from handheld.gfx.canvas import CENTRE
from handheld.hardware import roles
from handheld.match.session import PEOPLE_A_LEVEL
from handheld.ui.card import wrap
from handheld.ui.portrait import draw_portrait
from handheld.ui.screen import CLOSED, Screen, direction
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.game import Game
    from handheld.gfx.canvas import Canvas
    from handheld.gfx.glass import Glass
    from handheld.ui.chrome import Chrome, Hints

_VENUE_PITCH = const(33)
_EMBLEM = const(22)
_PADLOCK = const(14)
_SEAT_WIDTH = const(77)
_OPPOSITE = const(1)  # among a table's people
_ROOMY = const(177)  # the height between the bars from which the larger layout fits


class Ladder(Screen):
    def __init__(
        self,
        chrome: "Chrome",
        glass: "Glass",
        game: "Game",
        won: int,
        table: int,
        is_in_play: bool = False,
    ) -> None:
        """It opens at `table`. While a match there `is_in_play`, no other can be chosen."""
        super().__init__(chrome)
        self.table = table
        self._glass = glass
        self._game = game
        self._won = won
        self._in_play = table if is_in_play else None
        self._is_roomy = chrome.bottom - chrome.top >= _ROOMY

    def enter(self) -> None:
        lay_felt(self._glass, self.table)

    def key(self, role: int, repeat: bool) -> int | None:
        if step := direction(role):
            self.table = (self.table + step) % TABLE_COUNT
            lay_felt(self._glass, self.table)
        if role != roles.OK:
            return super().key(role, repeat)
        if self._can_play():
            return words.PLAY
        if self._in_play is not None:
            return CLOSED
        self.chrome.device.beep("refuse")
        return None

    def draw(self, canvas: "Canvas") -> None:
        chrome, text = self.chrome, self.chrome.text
        hints: Hints = ((roles.BACK, words.BACK),)
        if self._can_play():
            hints = ((roles.OK, words.PLAY),) + hints
        chrome.draw_page("◀ %s ▶" % text[words.CUP_TABLES + self.table], hints, text[self._state()])
        # The rows stay where they are from table to table, so there is room for the longest rule.
        if self._is_roomy:
            font, line = art.BODY, art.BODY_LINE
            venues, seats, rule = 36, 48, 3 * line
        else:
            font, line = art.SMALL, art.SMALL_LINE
            venues, seats, rule = 24, 30, 2 * line
        gap = (chrome.bottom - chrome.top - venues - seats - art.SMALL_LINE - rule) // 4
        y = chrome.top + gap
        self._draw_venues(canvas, y, venues)
        y += venues + max(1, gap)
        self._draw_seats(canvas, y, seats)
        y += seats + gap
        chrome.draw_line(self._terms(), y, colours.GOLD)
        y += art.SMALL_LINE + gap // 2
        for piece in wrap(canvas, font, text[self._game.cup_rules + self.table], canvas.width - 12):
            canvas.text(font, piece, 6, y, canvas.width - 12, colours.WHITE, CENTRE)
            y += line
        if y > chrome.bottom:
            canvas.flaws += 1

    def _can_play(self) -> bool:
        return self._in_play is None and self.table <= self._won

    def _state(self) -> int:
        if self.table == self._in_play:
            return words.YOU_ARE_HERE
        if self._won == TABLE_COUNT:
            return words.CHAMPION
        if self.table < self._won:
            return words.TROPHY_WON
        return words.TROPHY_TO_WIN if self.table == self._won else words.NOT_OPEN_YET

    def _terms(self) -> str:
        """How long the match is, and who wins it."""
        game, text = self._game, self.chrome.text
        length, house, people = game.cup_tables[self.table]
        if house & game.partners:
            goal = words.WITH_A_PARTNER
        elif len(people) == 1:
            goal = words.ONE_AGAINST_ONE
        else:
            goal = game.cup_goal
        length_word = game.length_of_one if length == 1 else game.length_word
        return text[length_word] % length + " · " + text[goal]

    def _draw_venues(self, canvas: "Canvas", y: int, height: int) -> None:
        """A table that is won has a gold plate, and one that is not open yet has a padlock."""
        x = (canvas.width - TABLE_COUNT * _VENUE_PITCH) // 2
        edge = 2 if self._is_roomy else 0
        for table in range(TABLE_COUNT):
            if table == self.table:
                canvas.box(x - 1, y, _VENUE_PITCH + 2, height, colours.CURSOR, 6)
            if table < self._won:
                plate, ink = colours.GOLD, colours.NIGHT
            else:
                plate, ink = colours.NIGHT, colours.WHITE
            canvas.box(x + 2, y + edge, _VENUE_PITCH - 4, height - 2 * edge, plate, 4)
            is_locked = table > self._won and table != self.table
            middle = x + _VENUE_PITCH // 2
            top = y + (height - _EMBLEM) // 2
            canvas.sprite(art.EMBLEMS, table, middle, top, colours.FELT if is_locked else ink)
            if is_locked:
                top = y + height - edge - _PADLOCK - 1
                canvas.sprite(art.EMBLEMS, art.PADLOCK, middle + 7, top, colours.MIST)
            x += _VENUE_PITCH

    def _draw_seats(self, canvas: "Canvas", y: int, height: int) -> None:
        """Each has a face, a name, and a star for each level. The partner's plate is lit."""
        text = self.chrome.text
        _, house, people = self._game.cup_tables[self.table]
        x = (canvas.width - _SEAT_WIDTH * len(people)) // 2
        top = y + 3 if self._is_roomy else y + 1
        for place, person in enumerate(people):
            level = person // PEOPLE_A_LEVEL
            if place == _OPPOSITE and house & self._game.partners:
                plate, ink, star_ink = colours.MIST, colours.NIGHT, colours.NIGHT
                caption = words.YOUR_PARTNER
            else:
                plate, ink, star_ink = colours.FELT_DARK, colours.WHITE, colours.GOLD
                caption = words.LEVELS + level
            canvas.box(x + 1, y, _SEAT_WIDTH - 2, height, plate, 5)
            draw_portrait(canvas, person, x + 5, top, art.LARGE_FACE)
            canvas.text(art.SMALL, text[words.NAMES + person], x + 36, top, 38, ink, CENTRE)
            canvas.sprite(art.SMALL, art.STARS + level, x + 55, top + 17, star_ink)
            if self._is_roomy:
                canvas.text(art.SMALL, text[caption], x, y + 31, _SEAT_WIDTH, ink, CENTRE)
            x += _SEAT_WIDTH
