"""The heap, the stack and the answer to keys at the top of the cup, and in the last puzzles.

Neither is reached soon from an empty flash, so each tour starts from a save.
"""

import tempfile
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from okey.match import Match
from okey.packing import pack
from okey.puzzles import COUNT, KINDS
from okey.rules import Rules
from pico_okey import boards
from pico_okey.dev.bench.game import most_live_heap
from pico_okey.dev.bench.puzzler import Puzzler, careless
from pico_okey.dev.bench.remote import Remote
from pico_okey.dev.bench.tour import SEED, Tour
from pico_okey.dev.bench.work import Figures, Work, percentile
from pico_okey.sim import Simulator

# isort: split
from assets import words

from handheld.classic.game import GAME
from handheld.puzzles.progress import Progress
from handheld.storage import record
from handheld.storage.state import CUP, CUP_MATCH, IN_CUP, PUZZLES, RESTART, State
from handheld.storage.store import FOLDER

if TYPE_CHECKING:
    from pico_okey.chip import Chip

Parts = dict[int, bytes]

_PINS = "pico_okey.dev.bench.pins"  # by name, since it imports the emulator
_LOADED = """
app.store.saved = b""
app.store.state.settings.language, app.store.state.settings.auto_arrange = "en", True
app.store.state.parts = {!r}
"""
_SEMI_FINAL = 5
_SHORT_ROUND = 79  # the seed of a match
_WON = bytes((1, 0x10))  # the result of a round that the person finished


def heap(remote: Remote, work: Work) -> Figures:
    figures: Figures = {}
    for name, (parts, tour) in (("cup", cup_tour()), ("puzzles", puzzle_tour())):
        figures[f"heap_{name}_bytes"] = most_live_heap(remote, tour, _LOADED.format(parts))
    return figures


def any_key(new_chip: "partial[Chip]", work: Work) -> Figures:
    """The stack is also that of random, bouncing keys from the same save."""
    pins, figures = resolve_name(_PINS), {}
    for name, (parts, tour) in (("cup", cup_tour()), ("puzzles", puzzle_tour())):
        with new_chip(files=saved(parts)) as chip:
            first, _ = pins.answer_times(chip, tour)
            depth = chip.stack_bytes
        with new_chip(files=saved(parts)) as chip:
            pins.press_at_random(chip, work.presses, 1, [])
            figures[f"any_key_{name}_ms_p99"] = percentile(first, 99)
            figures[f"stack_{name}_bytes"] = max(depth, chip.stack_bytes)
    return figures


def saved(parts: Parts) -> dict[str, bytes]:
    """The files of a handheld with these parts in its save."""
    state = State()
    state.settings.language, state.settings.auto_arrange, state.parts = "en", True, parts
    return {f"/{FOLDER}/0.sav": record.seal(1, record.encode(state))}


def among_the_puzzles(number: int) -> Parts:
    """A save that boots to this number, of a player who has seen the rules of each kind."""
    progress = Progress(b"")
    for progress.number in range(1, 1 + KINDS):
        progress.finish(False)
    progress.number = number
    return {RESTART: b"\1", PUZZLES: progress.pack()}


@cache
def cup_tour() -> tuple[Parts, Tour]:
    """From the semi-final's last round, with three experts seated, into the championship."""
    length, house, people = GAME.cup_tables[_SEMI_FINAL]
    match = Match(Rules(len(people) + 1, length, house), _SHORT_ROUND, 2 * _WON)
    session = bytes(26) + record.counted(bytes(people)) + pack(match)
    return _toured({CUP: bytes((_SEMI_FINAL,)), IN_CUP: b"", CUP_MATCH: session}, _climb)


@cache
def puzzle_tour() -> tuple[Parts, Tour]:
    """The last puzzle of each kind, answered wrongly and then solved."""
    return _toured(among_the_puzzles(COUNT - KINDS + 1), _puzzle)


def _toured(parts: Parts, visit: Callable[[Puzzler], None]) -> tuple[Parts, Tour]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, FOLDER).mkdir()
        for path, data in saved(parts).items():
            Path(folder + path).write_bytes(data)
        with Simulator(boards.DEFAULT, SEED, folder) as simulator:
            visitor = Puzzler(simulator)
            visit(visitor)
            return parts, visitor.tour()


def _climb(visitor: Puzzler) -> None:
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


def _puzzle(visitor: Puzzler) -> None:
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
