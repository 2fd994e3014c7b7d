"""The keys of a whole visit: every menu, the guided round, and a match with hints and reviews.

They are found on the simulator, which comes to rest after each. So they play the same on any
handheld that has the same seed and is left to rest likewise.
"""

from functools import cache
from typing import NamedTuple

from okey.moves import TAKE
from okey.rules import OPEN_PILES, SHOW_INDICATOR
from pico_okey import boards
from pico_okey.dev.players.classic import Player
from pico_okey.sim import Simulator

# isort: split
from assets import words

from handheld.classic import session as classic

SEED = 1
_PAGES = 16  # the most that a screen has


class Press(NamedTuple):
    key: str
    screen: str  # the class of the one that got it
    changes_screen: bool


class Tour(NamedTuple):
    presses: list[Press]
    last_frame: bytes
    last_screen: str


class Visitor(Player):
    def __init__(self, simulator: Simulator) -> None:
        super().__init__(simulator)
        self.log: list[Press] = []
        simulator.settle()

    def press(self, *names: str) -> None:
        for name in names:
            screen = self.screen_name
            super().press(name)
            self.simulator.settle()
            self.log.append(Press(name, screen, screen != self.screen_name))

    def make(self, move: int) -> None:
        if move == TAKE:  # not by the back key, which must wait after a menu
            self.go_to(classic.OFFER)
            self.press("ok")
        else:
            super().make(move)

    def browse(self, word: int, pages: int = 2) -> None:
        """Open a menu's item, leaf through it and come back."""
        self.choose(word)
        self.press(*["right"] * pages)
        self.back()

    def tour(self) -> Tour:
        return Tour(self.log, self.simulator.frame().tobytes(), self.screen_name)


@cache
def classic_tour(start_points: int) -> Tour:
    with Simulator(boards.DEFAULT, SEED) as simulator:
        visitor = Visitor(simulator)
        visitor.choose("English")
        _menus(visitor)
        _guided_round(visitor)
        _match(visitor, start_points)
        return visitor.tour()


def _menus(visitor: Visitor) -> None:
    visitor.browse(words.RULES, _PAGES)
    visitor.browse(words.STATISTICS)
    visitor.choose(words.SETTINGS)
    visitor.set(words.AUTO_ARRANGE, words.OFF_ON + True)
    visitor.set(words.METER, words.OFF_ON + True)
    visitor.choose(words.HARDWARE_CHECK)
    visitor.press("ok", "ok", "ok")
    visitor.back()
    visitor.back()


def _guided_round(visitor: Visitor) -> None:
    """At the normal speed, so with the deal and the winner's moment."""
    visitor.choose(words.LEARN)
    while visitor.screen_name != "Result":
        if visitor.screen_name == "Hint":
            move = visitor.screen.move
            visitor.press("right", "ok")
            visitor.make(move)
        else:
            visitor.press("menu" if visitor.screen_name == "Lesson" else "ok")
    visitor.press("ok", "ok")


def _match(visitor: Visitor, start_points: int) -> None:
    visitor.choose(words.SETTINGS)
    visitor.set(words.SPEED, words.SPEEDS + 3)
    visitor.back()
    visitor.choose(words.NEW_MATCH)
    visitor.set(words.NAMES + 3, words.LEVELS + 3)
    visitor.set(words.NAMES + 5, words.LEVELS + 0)
    visitor.set(words.START_POINTS, str(start_points))
    for rule in SHOW_INDICATOR, OPEN_PILES:
        visitor.set(words.HOUSE_RULES + rule.bit_length() - 1, words.OFF_ON + True)
    visitor.choose(words.START)
    while visitor.screen_name != "Standings":
        first = visitor.session.match.round_number == 1
        while visitor.await_turn():
            if visitor.round.stock_count in range(36, 40) and len(visitor.round.hands[0]) == 15:
                _ask_around(visitor, first)
            visitor.make(visitor.next_move())
        visitor.press("right", "sort", "right", "right", "right", "back", "ok")
    visitor.back()


def _ask_around(visitor: Visitor, thoroughly: bool) -> None:
    """A hint and, once, all else that can be asked for at the table."""
    visitor.press("menu")
    visitor.browse(words.HINT)
    if thoroughly:
        visitor.go_to(visitor.session.rack.filled()[0])
        visitor.press("ok", "sort", "right", "ok", "sort", "menu")
        visitor.browse(words.PILES)
        visitor.press("menu")
        for word in words.SHEET, words.RULES, words.STATISTICS:
            visitor.browse(word)
        visitor.browse(words.SETTINGS, 0)
        visitor.back()
