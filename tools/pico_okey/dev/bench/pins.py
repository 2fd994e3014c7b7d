"""The real boot on the emulated chip, measured from outside: at the key pins and the SPI wire."""

import random
from functools import partial
from itertools import takewhile

from okey.puzzles import COUNT
from pico_okey.chip import Chip
from pico_okey.dev.bench import saves, visits
from pico_okey.dev.bench.visitor import Visit, checksum
from pico_okey.dev.bench.work import Figures, Work, percentile, placed, spread
from pico_okey.errors import UserError
from pico_okey.install import bundle
from pico_okey.install.heap import LEAST_FREE_HEAP

_DIRECTIONS = ("right", "right", "right", "left", "up", "down")
_HOLD_MS = 40
_QUIET_MS = 50  # with no pixel for this long, the frame is whole
_PATIENCE_MS = 2000
_IDLE_MS = 20_000  # less than it takes to dim
_REST_MS = 2600  # longer than a message stays
_PUZZLE_REST_MS = 1100  # longer than any puzzle may take to appear
_RANDOM_GAPS_MS = (30, 30, 30, 60, 100, 300, 1000)

# With this boot.py a bot never ends its thinking, so every pixel sent is the cursor's.
_ENDLESS_THOUGHT = """
import sys
sys.path[:] = [{path!r}]
from okey import bots

def think(level, view, once=bots.think):
    while True:
        yield from once(level, view)
        yield

bots.think = think
"""


def boot(new_chip: partial[Chip], work: Work) -> Figures:
    boots = []
    for table in _classic_tables(work.persons_turns()):
        with new_chip(files=table) as chip:
            boots.append(chip.now_ms)
            _latency(chip, "right", 0)  # fails unless the table is playable
    with new_chip(files=table) as chip:
        chip.settle()
        idle = _awake_percent(chip, _IDLE_MS)
    return {"boot_ms": max(boots), "idle_awake_percent": idle}


def keys(new_chip: partial[Chip], work: Work) -> Figures:
    path = ".frozen" if new_chip.keywords["frozen"] else bundle.FOLDER
    endless = {"/boot.py": _ENDLESS_THOUGHT.format(path=path).encode()}
    bots_turns = [position["match"] for position in work.expert if position["seat"]]
    chance = random.Random(1)
    presses = work.presses // work.tables
    calm, busy = [], []
    for table in _classic_tables(work.persons_turns()):
        with new_chip(files=table) as chip:
            calm += _latencies(chip, presses, chance)
    for table in _classic_tables(spread(bots_turns, work.tables)):
        with new_chip(files=table | endless) as chip:
            busy += _latencies(chip, presses, chance)
            if _awake_percent(chip, _QUIET_MS) < 90:
                raise UserError("the bot stopped thinking while keys were timed")
    return {
        "key_to_pixel_ms_median": percentile(calm, 50),
        "key_to_pixel_ms_p99": percentile(calm, 99),
        "key_to_pixel_busy_ms_p99": percentile(busy, 99),
    }


def any_key(place: str, new_chip: partial[Chip], work: Work) -> Figures:
    visit = work.visit(place)
    with new_chip(files=visit.saves) as chip:
        first, whole = answer_times(chip, visit)
        figures = {
            placed("any_key{}_ms_p99", place): percentile(first, 99),
            placed("stack{}_bytes", place): chip.stack_bytes,
        }
    if place == "classic":
        figures["new_screen_ms_median"] = percentile(whole, 50)
    return figures


def answer_times(chip: Chip, visit: Visit) -> tuple[list[float], list[float]]:
    """From each key's edge to the first pixel that changes, if any does; and to the last pixel,
    for each key that opens or closes a menu."""
    first, whole = [], []
    chip.settle(_REST_MS)
    for number, press in enumerate(visit.presses):
        edge = chip.now_ms
        chip.watch_glass(0)
        chip.press(press.key)
        chip.settle(_REST_MS)
        if chip.first_change_ms:
            first.append(chip.first_change_ms - edge)
        if press.turns_menu:
            whole.append(chip.last_pixel_ms - edge)
        if checksum(chip) != press.picture:
            raise UserError(f"the chip and the simulator differ after key {number}, {press}")
    return first, whole


def stack(place: str, new_chip: partial[Chip], work: Work) -> Figures:
    """In the least heap, where running out of memory fails the run."""
    depths = []
    for seed, (saved, first_keys) in enumerate(_random_starts(place, work)):
        with new_chip(files=saved, free_heap=LEAST_FREE_HEAP) as chip:
            for key in first_keys:
                chip.press(key)
                chip.settle()
            _press_at_random(chip, work.presses, random.Random(seed))
            depths.append(chip.stack_bytes)
    return {placed("stack{}_bytes", place): max(depths)}


def review(new_chip: partial[Chip], work: Work) -> Figures:
    times = []
    for result in _classic_tables(work.finished_rounds):
        with new_chip(files=result) as chip:
            times.append(_time_to_last_pixel(chip, "sort", _REST_MS))
    return {"review_first_page_ms_p95": percentile(times, 95)}


def puzzles(new_chip: partial[Chip], work: Work) -> Figures:
    """From the key on a puzzle's number to the last pixel of its rack, with none of it loaded."""
    times = []
    numbers = spread(range(1, COUNT + 1), work.puzzles)
    with new_chip(files=visits.among_the_puzzles(1)) as chip:
        chip.settle(_PUZZLE_REST_MS)
        chip.press("ok")  # every kind
        chip.settle(_PUZZLE_REST_MS)
        for last, number in zip([1, *numbers], numbers):
            for _ in range(number - last):
                chip.press("right")
            chip.settle(_PUZZLE_REST_MS)
            times.append(_time_to_last_pixel(chip, "ok", _PUZZLE_REST_MS))
            for key in visits.OUT_OF_A_PUZZLE:
                chip.press(key)
                chip.settle(_PUZZLE_REST_MS)
        with saves.simulated(visits.among_the_puzzles(COUNT)) as simulator:
            simulator.press("ok")
            simulator.settle()
            if chip.frame() != simulator.frame():
                raise UserError("the keys did not lead through the puzzles")
    return {"puzzle_ms_max": max(times)}


def _random_starts(place: str, work: Work) -> list[tuple[saves.Saves, list[str]]]:
    """Each is a flash, and the keys that come before the random ones."""
    if place == "classic":
        tables = _classic_tables([*work.persons_turns(), work.finished_rounds[0]])
        return [({}, []), *((table, ["menu", "ok"]) for table in tables)]  # they ask for a hint
    visit = work.visit(place)
    if place == "101":
        to_the_guide = takewhile(lambda press: press.before != "Table", visit.presses)
        full_table = saves.at_table(saves.YUZBIR, work.fullest_tables_101()[0])
        return [(visit.saves, [press.key for press in to_the_guide]), (full_table, [])]
    return [(visit.saves, [])]


def _classic_tables(matches: list[str]) -> list[saves.Saves]:
    return [saves.at_table(saves.CLASSIC, match) for match in matches]


def _awake_percent(chip: Chip, ms: float) -> float:
    started, awake = chip.now_ms, chip.awake_ms
    chip.wait(ms)
    return 100 * (chip.awake_ms - awake) / (chip.now_ms - started)


def _time_to_last_pixel(chip: Chip, key: str, rest_ms: float) -> float:
    edge = chip.now_ms
    chip.press(key)
    chip.settle(rest_ms)
    if chip.last_pixel_ms < edge:
        raise UserError(f"pressing {key} drew nothing")
    return chip.last_pixel_ms - edge


def _press_at_random(chip: Chip, presses: int, chance: random.Random) -> None:
    """Each contact bounces, and most presses come while the game is still busy with the last."""
    names = [key.name for key in chip.board.keys] + ["ok"] * 4
    for name in chance.choices(names, k=presses):
        for edge in range(5):
            chip.set_key(name, edge % 2 == 0, edge)
        chip.set_key(name, False, _HOLD_MS)
        chip.wait(_HOLD_MS + chance.choice(_RANDOM_GAPS_MS))


def _latencies(chip: Chip, presses: int, chance: random.Random) -> list[float]:
    chip.wait(500)
    return [
        _latency(chip, chance.choice(_DIRECTIONS), chance.uniform(0, 20)) for _ in range(presses)
    ]


def _latency(chip: Chip, key: str, after_ms: float) -> float:
    edge = chip.now_ms + after_ms
    chip.set_key(key, True, after_ms)
    chip.set_key(key, False, after_ms + _HOLD_MS)
    chip.wait(after_ms + 2 * _HOLD_MS)
    while not edge < chip.last_pixel_ms < chip.now_ms - _QUIET_MS:
        if chip.now_ms > edge + _PATIENCE_MS:
            raise UserError(f"pressing {key} gave no whole frame in {_PATIENCE_MS} ms")
        chip.wait(10)
    return chip.last_pixel_ms - edge
