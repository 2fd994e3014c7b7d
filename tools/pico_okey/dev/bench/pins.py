"""The real boot on the emulated chip, measured from outside: at the key pins and the SPI wire."""

import random
import tempfile
from contextlib import chdir
from functools import partial
from pathlib import Path

from pico_okey.chip import Chip
from pico_okey.dev.bench.tour import Tour, classic_tour
from pico_okey.dev.bench.work import Figures, Work, percentile, seat_in_turn, spread
from pico_okey.errors import UserError
from pico_okey.install import bundle
from pico_okey.sim import Simulator

# isort: split
from handheld.storage import record
from handheld.storage.state import MATCH, State
from handheld.storage.store import FOLDER

_DIRECTIONS = ("right", "right", "right", "left", "up", "down")
_EXPERTS = bytes((9, 10, 11))
_HOLD_MS = 40
_QUIET_MS = 50  # with no pixel for this long, the frame is whole
_PATIENCE_MS = 2000
_IDLE_MS = 20_000  # less than it takes to dim

_REST_MS = 2600  # longer than a message stays
_MENUS = ("Title", "Menu", "SettingsMenu", "NewMatch", "RuleBook", "Statistics", "ClassicSheet")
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
    for match in work.persons_turns():
        with _resumed(match, new_chip) as chip:
            boots.append(chip.now_ms)
            _latency(chip, "right", 0)  # fails unless the table is playable
    with _resumed(match, new_chip) as chip:
        chip.settle()
        started, awake = chip.now_ms, chip.awake_ms
        chip.wait(_IDLE_MS)
        idle = 100 * (chip.awake_ms - awake) / (chip.now_ms - started)
    return {"boot_ms": max(boots), "idle_awake_percent": idle}


def keys(new_chip: partial[Chip], work: Work) -> Figures:
    frozen = new_chip.keywords["frozen"]
    endless = _ENDLESS_THOUGHT.format(path=".frozen" if frozen else bundle.FOLDER)
    thinking = [position["match"] for position in work.expert if seat_in_turn(position)]
    calm = _latencies(work.persons_turns(), work.presses, new_chip, {})
    busy = _latencies(
        spread(thinking, work.tables), work.presses, new_chip, {"/boot.py": endless.encode()}
    )
    return {
        "key_to_pixel_ms_median": percentile(calm, 50),
        "key_to_pixel_ms_p99": percentile(calm, 99),
        "key_to_pixel_busy_ms_p99": percentile(busy, 99),
    }


def any_key(new_chip: partial[Chip], work: Work) -> Figures:
    with new_chip() as chip:
        first, whole = answer_times(chip, classic_tour(work.start_points))
    return {
        "any_key_ms_p99": percentile(first, 99),
        "new_screen_ms_median": percentile(whole, 50),
        "new_screen_ms_max": max(whole),
    }


def answer_times(chip: Chip, tour: Tour) -> tuple[list[float], list[float]]:
    """From each key's edge to the first pixel that changes, if any does; and to the last pixel,
    for a key that opens or closes a menu with no game to set up or thought to wait for."""
    first, whole = [], []
    chip.settle(_REST_MS)
    for press, following in zip(tour.presses, [*tour.presses[1:], None]):
        edge = chip.now_ms
        chip.watch_glass(0)
        chip.press(press.key)
        chip.settle(_REST_MS)
        if chip.first_change_ms:
            first.append(chip.first_change_ms - edge)
        if press.changes_screen and following and following.screen in _MENUS:
            if press.screen in _MENUS or press.key == "menu":
                whole.append(chip.last_pixel_ms - edge)
    if chip.frame().tobytes() != tour.last_frame:
        raise UserError("the chip ended the tour on another picture than the simulator did")
    return first, whole


def stack(new_chip: partial[Chip], work: Work) -> Figures:
    """From an empty flash and from tables against experts, where the first keys ask for a hint."""
    depths = []
    for number, match in enumerate([None, *work.persons_turns(), work.finished_rounds[0]]):
        with _resumed(match, new_chip) if match else new_chip() as chip:
            press_at_random(chip, work.presses, number, ["menu", "ok"] if match else [])
            depths.append(chip.stack_bytes)
    return {"stack_bytes": max(depths)}


def press_at_random(chip: Chip, presses: int, seed: int, first: list[str]) -> None:
    """Each contact bounces, and most presses come while the game is still busy with the last."""
    chance = random.Random(seed)
    names = [key.name for key in chip.board.keys] + ["ok"] * 4
    for name in first + chance.choices(names, k=presses):
        for edge in range(6):
            chip.set_key(name, edge % 2 == 0, edge if edge < 5 else _HOLD_MS)
        chip.wait(_HOLD_MS + chance.choice(_RANDOM_GAPS_MS))


def review(new_chip: partial[Chip], work: Work) -> Figures:
    times = []
    for match in work.finished_rounds:
        with _resumed(match, new_chip) as chip:
            edge = chip.now_ms
            chip.press("sort")
            chip.settle()
            times.append(chip.last_pixel_ms - edge)
    return {
        "review_first_page_ms_median": percentile(times, 50),
        "review_first_page_ms_p95": percentile(times, 95),
    }


def _latencies(
    matches: list[str], presses: int, new_chip: partial[Chip], files: dict
) -> list[float]:
    chance = random.Random(1)
    latencies = []
    for match in matches:
        with _resumed(match, new_chip, files) as chip:
            chip.wait(500)
            for _ in range(presses // len(matches)):
                latencies.append(_latency(chip, chance.choice(_DIRECTIONS), chance.uniform(0, 20)))
    return latencies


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


def _resumed(match: str, new_chip: partial[Chip], files: dict | None = None) -> Chip:
    """A chip that has just booted into this match against three experts."""
    with tempfile.TemporaryDirectory() as folder:
        state = State()
        state.settings.language, state.settings.auto_arrange = "en", True
        state.parts[MATCH] = bytes(26) + record.counted(_EXPERTS) + bytes.fromhex(match)
        Path(folder, FOLDER).mkdir()
        Path(folder, FOLDER, "0.sav").write_bytes(record.seal(1, record.encode(state)))
        with Simulator(data=folder) as simulator, chdir(folder):
            simulator.app.flush()  # with the rack that the table has laid out
        saves = {
            f"/{FOLDER}/{file.name}": file.read_bytes() for file in Path(folder, FOLDER).iterdir()
        }
    return new_chip(files=saves | (files or {}))
