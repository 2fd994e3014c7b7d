"""The numbered puzzles' hands, each dealt from one fixed seed. It needs neither solver.

Most deals make no good puzzle. `deals` has the number of the one that each puzzle uses, as
chosen by `pico_okey.dev.generators.puzzles`; the same number is the same hand on every runtime.
"""

from okey.native import const
from okey.puzzles.deals import DEALS
from okey.rng import Random
from okey.tiles import FACE, FALSE_JOKER, SECOND_COPY, joker_face

COUNT = const(300)

# The kinds take turns, from puzzle 1.
FIND_THE_WIN = const(0)
WHICH_TILE = const(1)
OPEN_WITH_101 = const(2)
KINDS = const(3)

_SEED = b"Pico Okey puzzle"
_MELDED = (14, 13, 18)  # by kind: the tiles that are dealt as melds
_HELD = (14, 15, 22)
_OKEYS = b"\0\0\1\2"  # by a deal's number, in turn
_PATIENCE = const(8)  # melds that cannot be had, after which the next may lie anywhere


def kind_of(number: int) -> int:
    return (number - 1) % KINDS


def puzzle(number: int) -> tuple[int, list[bytes]]:
    """The indicator and the hand of a puzzle from 1 to COUNT."""
    return deal(kind_of(number), DEALS[2 * number - 2] | DEALS[2 * number - 1] << 8)


def deal(kind: int, number: int) -> tuple[int, list[bytes]]:
    """An indicator, and a hand in the runs in which it first lies on the rack.

    The hand is made of melds. The nearer their numbers lie, the more ways there are to go wrong.
    """
    below = Random(_SEED, number * KINDS + kind).below
    indicator = below(4) << 4 | 1 + below(13)
    joker = joker_face(indicator)
    used = bytearray(FACE + 1)  # copies, by the face that they play as
    used[indicator] = 1

    def take(face: int) -> int:
        used[face] += 1
        return (FALSE_JOKER if face == joker else face) | SECOND_COPY * (used[face] - 1)

    # Only in the classic game can a series run on to a high 1.
    highest, span = 13 if kind == OPEN_WITH_101 else 14, 5 + below(9)
    lowest = 1 + below(highest - span + 1)
    runs: list[bytes] = []
    left, misses = _MELDED[kind], 0
    while left:
        size = left if left < 6 else 3 + below(min(3, left - 5))
        if misses == _PATIENCE:
            lowest, span = 1, highest
        colour = below(4)
        if size < 5 and below(2):
            rank = (lowest + below(span) - 1) % 13 + 1
            faces = [(colour + place) % 4 << 4 | rank for place in range(size)]
        else:
            first = lowest + below(span - size + 1)
            faces = [colour << 4 | (first + place - 1) % 13 + 1 for place in range(size)]
        if max([used[face] for face in faces]) < 2:
            runs.append(bytes([take(face) for face in faces]))
            left -= size
        else:
            misses += 1

    # Gaps part the melds. Then some tiles give way to okeys, and some are lost for strays.
    rack = bytearray(b"\0".join(runs) + b"\0")
    strays = _HELD[kind] - _MELDED[kind]
    okeys = _OKEYS[number % len(_OKEYS)]
    changes = okeys + (1 + below(3) if kind else 0)
    while changes:
        at = below(len(rack))
        if rack[at] and rack[at] & FACE != joker:
            changes -= 1
            if changes < okeys:
                rack[at] = joker | SECOND_COPY * changes
            else:
                rack[at : at + 1] = b""
                strays += 1
    while strays:
        face = below(4) << 4 | (lowest + below(span + 2) - 2) % 13 + 1
        if used[face] < 2:
            rack.append(take(face))
            strays -= 1

    runs = [run for run in bytes(rack).split(b"\0") if run]
    if kind == WHICH_TILE:
        return indicator, runs
    rack = bytearray(b"".join(runs))
    for at in range(1, len(rack)):
        other = below(at + 1)
        rack[at], rack[other] = rack[other], rack[at]
    return indicator, [bytes(rack)]
