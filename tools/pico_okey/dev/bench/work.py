"""The benchmark's fixed work, and how samples are summed up."""

import math
import pickle
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from operator import itemgetter
from pathlib import Path
from typing import Any, TypeVar

from okey import bots
from pico_okey import paths
from pico_okey.dev.bench import visits
from pico_okey.dev.bench.remote import evaluate_locally, probe
from pico_okey.dev.bench.visitor import Visit
from pico_okey.dev.toolchain import steps
from pico_okey.engine import interpreter

Item = TypeVar("Item")
Figures = dict[str, float]

PLACES = ("classic", "101", "cup", "puzzles")

_BENCH = Path(__file__).parent
# The folders whose content decides each kind of work.
_POSITIONS_FROM = (paths.FIRMWARE / "okey", _BENCH / "probes")
_VISITS_FROM = (paths.FIRMWARE, paths.BOARDS, _BENCH.parents[1])


@dataclass(frozen=True)
class Work:
    """How much is done. Positions come from seeded games, as the `sample` probes give them."""

    hard_positions: int = 4000
    expert_positions: int = 2000
    timed_decisions: int = 300
    ranked_decisions: int = 41  # at even steps through the ranking; as many again from its top
    baseline_hands: int = 12
    tables: int = 5  # positions that the screen is measured in
    presses: int = 300
    start_points: int = 20
    slides: int = 20
    puzzles: int = 300
    rounds_of_101: int = 5
    turns_of_101: int = 2000
    reviews: int = 40

    @property
    def hard(self) -> list[dict]:
        return _sample("sample", f"played_positions({bots.HARD}, {self.hard_positions})")

    @property
    def expert(self) -> list[dict]:
        """The least thought first."""
        positions = _sample("sample", f"played_positions({bots.EXPERT}, {self.expert_positions})")
        return sorted(positions, key=lambda position: position["steps"])

    @property
    def turns_101(self) -> list[dict]:
        return _sample("sample_101", f"played_turns({bots.EXPERT}, {self.turns_of_101})")

    @property
    def finished_rounds(self) -> list[str]:
        return _sample("sample", f"finished_rounds({self.reviews})")

    def holding(self, tiles: int) -> list[dict]:
        return [position for position in self.hard if len(position["hand"]) == 2 * (tiles + 1)]

    def persons_turns(self) -> list[str]:
        """Packed matches with seat 0 to move, from the shortest history to the longest."""
        matches = [position["match"] for position in self.hard if position["seat"] == 0]
        return spread(sorted(matches, key=len), self.tables)

    def fullest_tables_101(self) -> list[str]:
        """Packed matches with seat 0 to move: those of `normal` play with the most tiles laid, and
        then those with the most in melds that can take a tile, which are sure to be drawn."""
        turns = _sample("sample_101", f"played_turns({bots.NORMAL}, {self.turns_of_101})")
        own = [turn for turn in turns if turn["seat"] == 0]
        ranked = (sorted(own, key=itemgetter(count)) for count in ("laid", "live"))
        return [turn["match"] for ranking in ranked for turn in ranking[-self.tables :]]

    def typical_and_worst(self, by_thought: list[Item]) -> list[Item]:
        return spread(by_thought, self.ranked_decisions) + by_thought[-self.ranked_decisions :]

    def visit(self, place: str) -> Visit:
        find = {
            "classic": partial(visits.to_classic, self.start_points),
            "101": partial(visits.to_101, self.rounds_of_101),
            "cup": partial(visits.to_the_cup),
            "puzzles": partial(visits.to_the_puzzles),
        }[place]
        return _found_once(find, (place, find.args), _VISITS_FROM)


def placed(key: str, place: str) -> str:
    """A key with the place's name for its `{}`. The classic game's keys have none."""
    return key.format("" if place == "classic" else f"_{place}")


def spread(items: Sequence[Item], count: int) -> list[Item]:
    """That many items at even steps, the first and the last among them."""
    return [items[round(step * (len(items) - 1) / (count - 1))] for step in range(count)]


def percentile(values: Sequence[float], percent: int) -> float:
    """The least value that this share of the values does not exceed."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def _sample(source: str, expression: str) -> Any:
    def play() -> Any:
        with tempfile.TemporaryDirectory() as folder:
            return evaluate_locally(interpreter(None), probe(source), expression, Path(folder))

    return _found_once(play, (source, expression), _POSITIONS_FROM)


def _found_once(find: Callable[[], Item], what: tuple, folders: tuple[Path, ...]) -> Item:
    """Every part and every run shares what is found, until a file in these folders changes."""

    def write() -> Path:
        draft = paths.cache() / f"{name}.draft"
        draft.write_bytes(pickle.dumps(find()))
        return draft

    name = f"bench-work-{steps.digest(what, _content(folders))}"
    return pickle.loads(steps.cached(name, write).read_bytes())


@cache
def _content(folders: tuple[Path, ...]) -> str:
    files = (file for folder in folders for file in sorted(folder.rglob("*")))
    sources = (file for file in files if file.suffix in (".py", ".toml", ".sav"))
    return steps.digest([file.read_bytes() for file in sources])
