"""The four visits, each from the full save: to either game, to the cup and to the puzzles."""

from collections.abc import Callable
from typing import TypeVar

from okey.bots import EASY, EXPERT
from okey.match import Match, pack
from okey.puzzles import COUNT, KINDS
from okey.rules import OPEN_PILES, SHOW_INDICATOR, Rules
from pico_okey.dev.bench import saves
from pico_okey.dev.bench.puzzler import Puzzler, careless
from pico_okey.dev.bench.visitor import MENUS, Visit, Visitor, Visitor101
from pico_okey.errors import UserError

# isort: split
from assets import words

from handheld.classic.game import GAME
from handheld.storage.state import (
    CUP,
    CUP_MATCH,
    IN_CUP,
    INSTANT,
    PUZZLES,
    RESTART,
    TO_PUZZLES,
    TO_TITLE,
)

Person = TypeVar("Person", bound=Visitor)

OUT_OF_A_PUZZLE = ("menu", "up", "ok")  # "All puzzles" is the menu's last item

_AT_THE_TITLE = {RESTART: TO_TITLE}
_MOST_PAGES = 20
_SEMI_FINAL = 5
_SHORT_ROUND = 79  # the seed of a match
_WON = bytes((1, 0x10))  # the result of a round that the person finished


def to_classic(start_points: int) -> Visit:
    """Every menu, the guided round, and a match with an expert, hints and reviews."""

    def play(visitor: Visitor) -> None:
        _menus(visitor)
        _guided_round(visitor)
        _classic_match(visitor, start_points)

    visit = _visit(saves.full_save(_AT_THE_TITLE), Visitor, play)
    if unseen := MENUS - {press.after for press in visit.presses}:
        raise UserError(f"the benchmark's visit never came to {', '.join(sorted(unseen))}")
    return visit


def to_101(rounds: int) -> Visit:
    """The rules, the guided round, and a match with an expert and hints."""

    def play(visitor: Visitor101) -> None:
        visitor.browse(words.RULES, _MOST_PAGES)
        visitor.guided_round()
        _match_101(visitor, rounds)

    return _visit(saves.full_save(_AT_THE_TITLE, game=saves.YUZBIR), Visitor101, play)


def to_the_cup() -> Visit:
    """From the semi-final's last round, with three experts seated, into the championship."""
    length, house, people = GAME.cup_tables[_SEMI_FINAL]
    match = Match(Rules(len(people) + 1, length, house), _SHORT_ROUND, 2 * _WON)
    session = saves.session(saves.CLASSIC, pack(match), bytes(people))
    parts = {CUP: bytes((_SEMI_FINAL,)), IN_CUP: b"", CUP_MATCH: session}
    return _visit(saves.full_save(parts, auto_arrange=True), Visitor, _climb)


def to_the_puzzles() -> Visit:
    """The last puzzle of each kind, answered wrongly and then solved."""
    return _visit(among_the_puzzles(COUNT - KINDS + 1), Puzzler, _last_puzzles)


def among_the_puzzles(number: int) -> saves.Saves:
    """The full save, booting to the puzzles with this one in hand."""
    progress = number.to_bytes(2, "little") + saves.full_state().parts[PUZZLES][2:]
    return saves.full_save({RESTART: TO_PUZZLES, PUZZLES: progress})


def _visit(saved: saves.Saves, kind: type[Person], play: Callable[[Person], None]) -> Visit:
    with saves.simulated(saved) as simulator:
        visitor = kind(simulator)
        play(visitor)
        return Visit(saved, visitor.log, type(visitor.screen).__name__)


def _menus(visitor: Visitor) -> None:
    visitor.browse(words.RULES, _MOST_PAGES)
    visitor.browse(words.STATISTICS)
    visitor.choose(words.SETTINGS)
    visitor.set(words.METER, words.OFF_ON + True)
    visitor.choose(words.HARDWARE_CHECK)
    visitor.press("ok", "ok", "ok")
    visitor.back()
    visitor.back()


def _guided_round(visitor: Visitor) -> None:
    """At the normal speed, so with the deal and the winner's moment."""
    visitor.begin(words.LEARN)
    while visitor.screen_name != "Result":
        if visitor.screen_name == "Hint":
            move = visitor.screen.move
            visitor.press("right", "ok")
            visitor.make(move)
        else:
            visitor.press("menu" if visitor.screen_name == "Lesson" else "ok")
    visitor.press("ok", "ok")


def _set_up_match(visitor: Visitor) -> None:
    """At the instant speed, with an expert and an easy bot, as far as the game's own choices."""
    visitor.choose(words.SETTINGS)
    visitor.set(words.SPEED, words.SPEEDS + INSTANT)
    visitor.set(words.AUTO_ARRANGE, words.OFF_ON + True)
    visitor.back()
    visitor.begin(words.NEW_MATCH)
    visitor.set(words.NAMES + 3, words.LEVELS + EXPERT)
    visitor.set(words.NAMES + 5, words.LEVELS + EASY)


def _classic_match(visitor: Visitor, start_points: int) -> None:
    _set_up_match(visitor)
    visitor.set(words.START_POINTS, str(start_points))
    for rule in SHOW_INDICATOR, OPEN_PILES:
        visitor.set(words.HOUSE_RULES + rule.bit_length() - 1, words.OFF_ON + True)
    visitor.choose(words.START)
    while visitor.screen_name != "Standings":
        first_round = visitor.session.match.round_number == 1
        while visitor.await_turn():
            if visitor.round.stock_count in range(36, 40) and len(visitor.round.hands[0]) == 15:
                _ask_around(visitor, thoroughly=first_round)
            visitor.make(visitor.next_move())
        visitor.press("right", "sort", "right", "right", "right", "back", "ok")
    visitor.back()


def _ask_around(visitor: Visitor, thoroughly: bool) -> None:
    """A hint and, if `thoroughly`, all else that can be asked for at the table."""
    visitor.press("menu")
    visitor.browse(words.HINT)
    if thoroughly:
        _carry_a_meld(visitor)
        visitor.press("menu")
        visitor.browse(words.PILES)
        visitor.press("menu")
        _pause_menu(visitor)


def _carry_a_meld(visitor: Visitor) -> None:
    visitor.go_to(visitor.session.rack.filled()[0])
    visitor.press("ok", "sort", "right", "ok", "sort")


def _pause_menu(visitor: Visitor) -> None:
    for word in words.SHEET, words.RULES, words.STATISTICS:
        visitor.browse(word)
    visitor.browse(words.SETTINGS, 0)
    visitor.back()


def _match_101(visitor: Visitor101, rounds: int) -> None:
    _set_up_match(visitor)
    visitor.set(words.ROUNDS_101, str(rounds))
    visitor.choose(words.START)
    while visitor.screen_name != "Standings":
        asked = False
        while visitor.await_turn():
            if not asked and visitor.round.drawn and visitor.round.melds:
                asked = True
                _ask_around_101(visitor)
            visitor.make(visitor.next_move())
        visitor.press("right", "ok")
    visitor.back()


def _ask_around_101(visitor: Visitor101) -> None:
    """All that can be asked for at the table, with a tile drawn and melds on it."""
    for word in words.HINT, words.ALL_MELDS:
        visitor.menu()
        visitor.browse(word)
    _carry_a_meld(visitor)
    visitor.menu()
    _pause_menu(visitor)


def _climb(visitor: Visitor) -> None:
    visitor.press("menu")
    visitor.browse(words.CUP)
    visitor.back()
    visitor.play_round()
    visitor.press("menu")
    visitor.choose(words.REPLAY)
    visitor.press("ok")
    visitor.make(visitor.next_move())
    visitor.press("menu")
    visitor.choose(words.END_REPLAY)
    visitor.back()
    visitor.play_match()
    visitor.press("ok", *["right"] * len(GAME.cup_tables), "ok", "menu")
    visitor.choose(words.MAIN_MENU)
    visitor.choose(words.STATISTICS)
    visitor.press("left", "left")
    visitor.back()


def _last_puzzles(visitor: Puzzler) -> None:
    visitor.past_the_kinds()
    visitor.press("menu", "right", "left", "ok")
    for number in range(COUNT - KINDS + 1, COUNT + 1):
        visitor.open(number)
        visitor.press("sort", "ok", "right", "ok", "menu")
        visitor.choose(words.PUZZLE_HELP)
        visitor.press("ok", "ok")
        visitor.use(*careless(number))
        if visitor.screen_name == "Puzzle":
            visitor.press("menu")
            visitor.choose(words.PUZZLE_GIVE_UP)
        visitor.press("left", "left", "left")
        visitor.back()
        visitor.open(number)
        visitor.solve()
        visitor.back()
