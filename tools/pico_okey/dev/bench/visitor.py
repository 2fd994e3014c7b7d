"""Scripted people who note each key that they press on a simulator, which rests after each.

The same keys then play the same on any handheld with that seed and save that is left to rest too.
"""

import zlib
from typing import NamedTuple

from okey.moves import TAKE
from pico_okey.dev.bench.saves import Saves
from pico_okey.dev.players.classic import Player
from pico_okey.dev.players.yuzbir import Player101
from pico_okey.sim import Simulator
from pico_okey.sim.driving import DrivenHandheld

# isort: split
from assets import words

from handheld.classic.session import OFFER

# The screens that open with no game to set up and no thought to wait for.
MENUS = {"Title", "Menu", "SettingsMenu", "NewMatch", "RuleBook", "Statistics", "ClassicSheet"}


class Press(NamedTuple):
    key: str
    before: str  # the names of the screens
    after: str
    picture: int  # the checksum of what is then on the glass

    @property
    def turns_menu(self) -> bool:
        """Whether it opens a menu, from the table or from another menu."""
        from_menu = self.before in MENUS or self.key == "menu"
        return from_menu and self.after in MENUS and self.after != self.before


class Visit(NamedTuple):
    saves: Saves  # at power-on
    presses: list[Press]
    last_screen: str  # the name of its class


def checksum(handheld: DrivenHandheld) -> int:
    return zlib.crc32(handheld.frame().tobytes())


class Visitor(Player):
    def __init__(self, simulator: Simulator) -> None:
        super().__init__(simulator)
        self.log: list[Press] = []
        simulator.settle()

    def press(self, *names: str) -> None:
        for name in names:
            before = self.screen_name
            super().press(name)
            self.simulator.settle()
            self.log.append(Press(name, before, self.screen_name, checksum(self.simulator)))

    def make(self, move: int) -> None:
        if move == TAKE:  # not by the back key, which must wait after a menu
            self.go_to(OFFER)
            self.press("ok")
        else:
            super().make(move)

    def begin(self, item: int) -> None:
        """Choose an item of the title that replaces the saved match, if there is one."""
        replaces_one = self.text[words.CONTINUE] in self.labels()
        self.choose(item)
        if replaces_one:
            self.choose(words.ABANDON)

    def browse(self, word: int, pages: int = 2) -> None:
        """Open a menu's item, leaf through it and come back."""
        self.choose(word)
        self.press(*["right"] * pages)
        self.back()


class Visitor101(Visitor, Player101):
    make = Player101.make

    def guided_round(self) -> None:
        """It does as the cards and the coach say."""
        self.begin(words.LEARN)
        while self.screen_name != "Result":
            self.press("ok")
        self.press("ok", "ok")
