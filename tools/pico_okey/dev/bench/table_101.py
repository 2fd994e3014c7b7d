"""The heap, the stack and the answer to keys over a whole visit to Okey 101."""

from functools import cache, partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from okey.yuzbir import bots
from pico_okey import boards
from pico_okey.dev.bench.game import most_live_heap
from pico_okey.dev.bench.remote import Remote
from pico_okey.dev.bench.tour import SEED, Tour, Visitor
from pico_okey.dev.bench.work import Figures, Work, percentile
from pico_okey.dev.players.yuzbir import Player101
from pico_okey.sim import Simulator

# isort: split
from assets import words

if TYPE_CHECKING:
    from pico_okey.chip import Chip

_PINS = "pico_okey.dev.bench.pins"  # by name, since it imports the emulator
# The state that the title's switch leaves, whose soft reset would end a probe.
_SWITCHED = """
app.store.saved = b""
app.store.state.settings.language, app.store.state.settings.game = "en", 1
"""
_PAGES = 20


class Visitor101(Visitor, Player101):
    make = Player101.make

    def guided_round(self) -> None:
        """It does as the cards and the coach say."""
        self.choose(words.LEARN)
        while self.screen_name != "Result":
            self.press("ok")
        self.press("ok", "ok")

    def ask_around(self) -> None:
        """All that can be asked for at the table, with a tile drawn and melds on it."""
        for word in words.HINT, words.ALL_MELDS:
            self.menu()
            self.browse(word)
        self.go_to(self.session.rack.filled()[0])
        self.press("ok", "sort", "right", "ok", "sort", "menu")
        for word in words.SHEET, words.RULES, words.STATISTICS:
            self.browse(word)
        self.browse(words.SETTINGS, 0)
        self.back()


def heap(remote: Remote, work: Work) -> Figures:
    switch, tour = tour_101(work.rounds_of_101)
    tour = tour._replace(presses=tour.presses[switch:])
    return {"heap_101_bytes": most_live_heap(remote, tour, _SWITCHED)}


def any_key(new_chip: "partial[Chip]", work: Work) -> Figures:
    with new_chip() as chip:
        first, _ = resolve_name(_PINS).answer_times(chip, tour_101(work.rounds_of_101)[1])
    return {"any_key_101_ms_p99": percentile(first, 99)}


def stack(new_chip: "partial[Chip]", work: Work) -> Figures:
    """Random, bouncing keys in the guided round, and late in a match."""
    presses, depths = tour_101(1)[1].presses, []
    at_table = [at for at, press in enumerate(presses) if press.screen == "Table"]
    for number, end in enumerate((at_table[0], at_table[len(at_table) * 3 // 4])):
        with new_chip() as chip:
            for press in presses[:end]:
                chip.press(press.key)
                chip.settle()
            resolve_name(_PINS).press_at_random(chip, work.presses, number, [])
            depths.append(chip.stack_bytes)
    return {"stack_101_bytes": max(depths)}


@cache
def tour_101(rounds: int) -> tuple[int, Tour]:
    """How many presses change to 101, and the tour that begins with those."""
    with Simulator(boards.DEFAULT, SEED) as simulator:
        visitor = Visitor101(simulator)
        visitor.choose("English")
        visitor.choose(words.SWITCH_TO_101)
        switch = len(visitor.log)
        visitor.browse(words.RULES, _PAGES)
        visitor.guided_round()
        _match(visitor, rounds)
        return switch, visitor.tour()


def _match(visitor: Visitor101, rounds: int) -> None:
    visitor.choose(words.SETTINGS)
    visitor.set(words.SPEED, words.SPEEDS + 3)
    visitor.set(words.AUTO_ARRANGE, words.OFF_ON + True)
    visitor.back()
    visitor.choose(words.NEW_MATCH)
    visitor.set(words.NAMES + 3, words.LEVELS + bots.EXPERT)
    visitor.set(words.NAMES + 5, words.LEVELS + bots.EASY)
    visitor.set(words.ROUNDS_101, str(rounds))
    visitor.choose(words.START)
    while visitor.screen_name != "Standings":
        asked = False
        while visitor.await_turn():
            played = visitor.round
            if not asked and played.drawn and played.melds:
                asked = True
                visitor.ask_around()
            visitor.make(visitor.next_move())
        visitor.press("right", "ok")
    visitor.back()
