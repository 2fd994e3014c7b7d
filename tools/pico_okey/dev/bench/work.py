"""The benchmark's fixed work, and how samples are summed up."""

import math
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from okey import bots
from okey.packing import unpack
from pico_okey.dev.bench.remote import evaluate_locally, probe
from pico_okey.engine import interpreter

Item = TypeVar("Item")
Figures = dict[str, float]


@dataclass
class Work:
    """Positions from seeded games, each with its `hand`, packed `match` and `steps` of search."""

    hard_positions: int = 4000
    expert_positions: int = 2000
    timed_decisions: int = 300
    ranked_decisions: int = 41  # at even steps through the ranking; as many again from its top
    tables: int = 5  # positions that the screen is measured in
    presses: int = 300
    start_points: int = 20
    slides: int = 20
    puzzles: int = 300
    rounds_of_101: int = 5
    turns_of_101: int = 2000
    baseline_hands_101: int = 12
    reviews: int = 40

    @cached_property
    def hard(self) -> list[dict]:
        return self._sample(f"played_positions({bots.HARD}, {self.hard_positions})")

    @cached_property
    def expert(self) -> list[dict]:
        """The least thought first."""
        positions = self._sample(f"played_positions({bots.EXPERT}, {self.expert_positions})")
        return sorted(positions, key=lambda position: position["steps"])

    @cached_property
    def hardest_hands(self) -> dict[str, list[str]]:
        return self._sample("hardest_hands()")

    @cached_property
    def turns_101(self) -> list[dict]:
        return self._sample(f"played_turns({bots.EXPERT}, {self.turns_of_101})", "sample_101")

    @cached_property
    def finished_rounds(self) -> list[str]:
        return self._sample(f"finished_rounds({self.reviews})")

    def holding(self, tiles: int) -> list[dict]:
        return [position for position in self.hard if len(position["hand"]) == 2 * (tiles + 1)]

    def persons_turns(self) -> list[str]:
        """Packed matches with seat 0 to move, from the shortest history to the longest."""
        matches = [position["match"] for position in self.hard if seat_in_turn(position) == 0]
        return spread(sorted(matches, key=len), self.tables)

    @cached_property
    def _interpreter(self) -> list[str]:
        return interpreter(None)

    def _sample(self, expression: str, source: str = "sample") -> Any:
        with tempfile.TemporaryDirectory() as folder:
            return evaluate_locally(self._interpreter, probe(source), expression, Path(folder))


def seat_in_turn(position: dict) -> int:
    return unpack(bytes.fromhex(position["match"])).round.turn


def spread(items: Sequence[Item], count: int) -> list[Item]:
    """That many items at even steps, the first and the last among them."""
    return [items[round(step * (len(items) - 1) / (count - 1))] for step in range(count)]


def percentile(values: Sequence[float], percent: int) -> float:
    """The least value that this share of the values does not exceed."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]
