"""A scripted person who solves puzzles on a simulator, by key presses alone."""

import random
from itertools import permutations

from pico_okey.dev.bench.visitor import Visitor

# isort: split
from assets import words

from handheld.puzzles.gathering import Gathering
from handheld.table.laying_out import laid_out
from handheld.table.rack import Rack
from okey import puzzles
from okey.bots import run as finish
from okey.puzzles import classic as puzzle_classic
from okey.puzzles import yuzbir as puzzle_101

_MOST_ORDERS = 200


class Puzzler(Visitor):
    def enter(self, language: str = "English") -> None:
        """From an empty flash to the puzzles' numbers."""
        self.choose(language)
        self.choose(words.PUZZLES)
        self.past_the_kinds()

    def past_the_kinds(self) -> None:
        if self.screen_name == "Kinds":
            self.choose(words.EVERY_KIND)

    def open(self, number: int) -> None:
        """From the numbers to a puzzle's rack, past its rules if they show."""
        self.past_the_kinds()
        page = puzzles.COUNT // 10
        if (self.screen.number - 1) // page != (number - 1) // page:
            self.press("menu")
            while (self.screen.number - 1) // page != (number - 1) // page:
                self.press("right" if number > self.screen.number else "left")
            self.press("ok")
        while self.screen.number != number:
            self.press("right" if number > self.screen.number else "left")
        self.go_on()

    def go_on(self) -> None:
        self.past_the_kinds()
        self.press("ok")
        while self.screen_name == "Question":
            self.press("ok")

    def use(self, *tiles: int) -> None:
        """Press each tile twice, for as long as the puzzle lasts."""
        for tile in tiles:
            if self.screen_name == "Puzzle":
                self.go_to(self.session.rack.find(tile), stops=[])
                self.press("ok", "ok")

    def solve(self) -> None:
        self.use(*solution(self.session.number))

    def leave(self) -> None:
        """From the numbers or the kinds to the title."""
        while self.screen_name in ("Numbers", "Kinds"):
            self.back()


def solution(number: int) -> bytes:
    """The tiles to press, in order."""
    indicator, runs = puzzles.puzzle(number)
    hand, kind = b"".join(runs), puzzles.kind_of(number)
    if kind == puzzles.WHICH_TILE:
        return bytes(finish(puzzle_classic.best_throws(hand, indicator))[:1])
    game = puzzle_101 if kind == puzzles.OPEN_WITH_101 else puzzle_classic
    melds, _ = finish(game.answer(hand, indicator))
    # A meld's first tile may fit an earlier meld and join that, so not every order will do.
    chance = random.Random(number)
    for _ in range(_MOST_ORDERS):
        rack = Rack(15 if kind == puzzles.OPEN_WITH_101 else 11)
        rack.slots[:] = laid_out([], hand, rack.row)
        gathering = Gathering(rack, indicator, game.worth)
        for tile in b"".join(melds):
            gathering.pick(tile)
            if gathering.total >= game.GOAL:
                return b"".join(melds)
        melds = [bytes(chance.sample(meld, len(meld))) for meld in chance.sample(melds, len(melds))]
    raise ValueError(f"no order of picks solves puzzle {number}")


def careless(number: int) -> bytes:
    """The tiles that someone presses who throws the first, or lays the first melds of three."""
    indicator, runs = puzzles.puzzle(number)
    hand, kind = b"".join(runs), puzzles.kind_of(number)
    if kind == puzzles.WHICH_TILE:
        return hand[:1]
    game, laid = puzzle_101 if kind == puzzles.OPEN_WITH_101 else puzzle_classic, b""
    for run in map(bytes, permutations(hand, 3)):
        if set(run).isdisjoint(laid) and game.worth(run, indicator):
            laid += run
    return laid
