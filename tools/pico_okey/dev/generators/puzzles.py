"""Chooses the deal of each puzzle: `python -m pico_okey.dev.generators.puzzles`.

The exact solvers say which deals make a puzzle. Each stage takes the first that suit it, and
orders them by their traps, as docs/solver.md defines those.
"""

import struct
from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import combinations, count
from typing import NamedTuple

from okey import puzzles, solver
from okey.bots import run as finish
from okey.puzzles import classic as puzzle_classic
from okey.tiles import FACE, joker_face
from okey.yuzbir.solver import best_pairs, meld_value
from pico_okey.dev.generators.literals import bytes_literal
from pico_okey.paths import FIRMWARE

TARGET = FIRMWARE / "okey" / "puzzles" / "deals.py"

STAGE = 25  # puzzles of one kind
# By kind, the traps of each stage. The first stage has no okey, and the last two beat greed.
STAGES = (
    (range(3), range(3, 9), range(9, 17), range(17, 40)),
    (range(1, 3), range(3, 5), range(5, 7), range(7, 9)),
    (range(3), range(3, 9), range(9, 32), range(32, 80)),
)
LEAST_LEAD = 2  # outs, and also a quarter more than the next best throw's
MOST_SPARE_POINTS = 4

Faces = tuple[int, ...]  # played faces, sorted


class Rating(NamedTuple):
    traps: int
    closeness: float  # orders those with as many traps: how near the best wrong answer comes
    okeys: int
    beats_greed: bool


def rate(kind: int, number: int) -> Rating | None:
    """How hard a deal is, or None if it makes no puzzle."""
    indicator, runs = puzzles.deal(kind, number)
    hand = b"".join(runs)
    okeys = sum(tile & FACE == joker_face(indicator) for tile in hand)
    if kind == puzzles.WHICH_TILE:
        return _rate_throws(hand, indicator, okeys)
    faces = tuple(sorted(solver.played_face(tile, joker_face(indicator)) for tile in hand))
    if kind == puzzles.FIND_THE_WIN:
        if solver.meld_distance(hand, indicator) or not solver.pair_distance(hand, indicator):
            return None
        if puzzle_classic.worth(hand[:3], indicator):  # these lie by themselves on the rack
            return None
        return _rate_melds(faces, _melds(faces, 14), len, 14, okeys)
    # Pairs must not open, nor melds of 21 tiles, which do whatever they are worth.
    if best_pairs(hand, joker_face(indicator))[0] >= 5:
        return None
    if not 0 <= finish(meld_value(hand, indicator)) - 101 <= MOST_SPARE_POINTS:
        return None
    melds = _melds(faces, 13)
    if _best_of(melds, len)(faces) >= 21:
        return None
    return _rate_melds(faces, melds, melds.__getitem__, 101, okeys)


def _rate_throws(hand: bytes, indicator: int, okeys: int) -> Rating | None:
    distance = solver.distance(hand, indicator)
    if distance not in (1, 2):
        return None
    tiles = {tile & FACE: tile for tile in hand}.values()
    near = [t for t in tiles if solver.distance(solver.without(hand, t), indicator) == distance]
    outs = sorted(puzzle_classic.Throw(hand, indicator, tile).outs for tile in near)
    if len(outs) < 2 or outs[-1] - outs[-2] < max(LEAST_LEAD, outs[-2] / 4):
        return None
    return Rating(len(outs) - 1, outs[-2] / outs[-1], okeys, True)


def _rate_melds(
    faces: Faces, melds: dict[Faces, int], worth: Callable[[Faces], int], goal: int, okeys: int
) -> Rating:
    best = _best_of(melds, worth)
    reach = {meld: worth(meld) + best(_less(faces, meld)) for meld in melds}
    sound = {three for meld in melds if reach[meld] >= goal for three in combinations(meld, 3)}
    traps = [meld for meld in melds if len(meld) == 3 and meld not in sound]

    @cache
    def greedy(left: Faces) -> int:
        """The most that can come of always laying a meld of the greatest worth."""
        fitting = [meld for meld in melds if _holds(left, meld)]
        most = max(map(worth, fitting), default=0)
        firsts = [meld for meld in fitting if worth(meld) == most]
        return most + max((greedy(_less(left, meld)) for meld in firsts), default=0)

    closeness = max((reach[meld] for meld in traps), default=0) / goal
    return Rating(len(traps), closeness, okeys, greedy(faces) < goal)


def _melds(faces: Faces, highest: int) -> dict[Faces, int]:
    """Every meld that the hand holds, with the most points that it can be read as."""
    shapes = [
        [(colour, number) for number in range(first, last + 1)]
        for colour in range(4)
        for first in range(1, highest)
        for last in range(first + 2, min(highest, first + 12) + 1)
    ] + [
        [(colour, number) for colour in colours]
        for number in range(1, 14)
        for size in (3, 4)
        for colours in combinations(range(4), size)
    ]
    okeys, found = faces.count(solver.WILD), dict[Faces, int]()
    for shape in shapes:
        wanted = [colour << 4 | (number - 1) % 13 + 1 for colour, number in shape]
        held = [face for face in wanted if face in faces]
        for size in range(len(shape) - okeys, len(held) + 1):
            for real in combinations(held, size):
                meld = tuple(sorted(real + (solver.WILD,) * (len(shape) - size)))
                found[meld] = max(found.get(meld, 0), sum(number for _, number in shape))
    return found


def _best_of(melds: dict[Faces, int], worth: Callable[[Faces], int]) -> Callable[[Faces], int]:
    """The most that disjoint melds of some tiles are worth, remembered across a hand's parts."""
    headed: dict[int, list[Faces]] = {}
    for meld in melds:
        if len(meld) < 6:  # longer series split
            headed.setdefault(next(f for f in meld if f != solver.WILD), []).append(meld)

    @cache
    def best(left: Faces) -> int:
        first = next((face for face in left if face != solver.WILD), None)
        if first is None:
            return 0
        fitting = (meld for meld in headed.get(first, ()) if _holds(left, meld))
        laid = max((worth(meld) + best(_less(left, meld)) for meld in fitting), default=0)
        return max(laid, best(_less(left, (first,))))

    return best


def _holds(faces: Faces, meld: Faces) -> bool:
    return all(faces.count(face) >= meld.count(face) for face in meld)


def _less(faces: Faces, meld: Faces) -> Faces:
    left = list(faces)
    for face in meld:
        left.remove(face)
    return tuple(left)


def choose(kind: int) -> list[int]:
    """The deals of one kind's puzzles, easiest first."""
    taken: list[tuple[Rating, int]] = []
    by_stage, by_traps = Counter[int](), Counter[int]()
    for number in count():
        rating = rate(kind, number)
        for stage, traps in enumerate(STAGES[kind]):
            if (
                rating
                and rating.traps in traps
                and by_stage[stage] < STAGE
                and by_traps[rating.traps] < STAGE // len(traps) + 2  # so that a stage rises too
                and (stage > 0 or not rating.okeys)
                and (stage < 2 or rating.beats_greed)
            ):
                taken.append((rating, number))
                by_stage[stage] += 1
                by_traps[rating.traps] += 1
        if len(taken) == puzzles.COUNT // puzzles.KINDS:
            break
    return [number for _, number in sorted(taken)]


def source() -> str:
    deals = [number for turn in zip(*map(choose, range(puzzles.KINDS))) for number in turn]
    return "\n".join(
        [
            '"""Written by `python -m pico_okey.dev.generators.puzzles`. Do not edit."""\n',
            "# The number of each puzzle's deal, low byte first.",
            bytes_literal("DEALS", struct.pack(f"<{len(deals)}H", *deals)),
            "",
        ]
    )


if __name__ == "__main__":
    TARGET.write_text(source())
