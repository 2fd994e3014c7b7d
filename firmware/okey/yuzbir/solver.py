"""The exact meld value and pairs of a hand, with the melds that reach them.

These functions trust their callers. Searches yield None between slices, and within one thread
may be interleaved or dropped half way. Melds come back as the move that lays them.
"""

from array import array

from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE, joker_face
from okey.yuzbir.melds import FIRST, WILD, make_meld, played_face, points
from okey.yuzbir.moves import GROUP, PAIR, SERIES, SHAPE, SIZE
from okey.yuzbir.rules import FULL_HAND
from okey.yuzbir.search import (
    BEST,
    FIRST_PLACE,
    JOKERS,
    NO_LAYOUT,
    OWES_THROW,
    OWES_TILE,
    PATH,
    PLACES,
    TILES,
    TOTAL,
    WILD_TILES,
    WORDS,
    list_melds,
    load,
    search,
)
from okey.yuzbir.workspace import spare

if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    Result = TypeVar("Result")
    Slices = Generator[None, None, Result]

_SLICE = const(2000)  # steps

# The losses that make the search find the meld value: each face's number, and 13 for a joker.
NUMBERS = b"\x01\x01\x02\x03\x04\x05\x06\x07\x08\x09\x0a\x0b\x0c\x0d\x0d\x00" * 4


def solve(
    hand: bytes, joker: int, must_lay: int = 0, keep: bool = False, losses: bytes = NUMBERS
) -> "Slices[array | None]":
    """Find the layout of least loss that melds `must_lay`, and leaves a tile out if `keep`.

    Returns None if no layout does; or else the work array, which is good until the caller yields.
    """
    work = spare.pop() if spare else array("I", range(WORDS))
    work[BEST] = NO_LAYOUT
    if load(work, hand, len(hand), joker):  # jokers alone make no meld
        debts = (OWES_TILE if must_lay else 0) | (OWES_THROW if keep else 0)
        list_melds(work, losses, played_face(must_lay, joker), debts)
        while not search(work, _SLICE):
            yield
    spare[:] = [work]
    return work if work[BEST] < NO_LAYOUT else None


def meld_value(hand: bytes, indicator: int) -> "Slices[int]":
    """The most that disjoint series and groups are worth. Of 22 tiles, one is left out."""
    work = yield from solve(hand, joker_face(indicator), 0, len(hand) > FULL_HAND)
    return work[TOTAL] - work[BEST] if work else 0


def best_melds(
    hand: bytes, joker: int, must_lay: int = 0, keep: bool = False, losses: bytes = NUMBERS
) -> "Slices[tuple[int, bytes]]":
    """The points and the melds of what `solve` finds, highest first; `(0, b"")` if it is none."""
    work = yield from solve(hand, joker, must_lay, keep, losses)
    return melds_of(work, joker) if work else (0, b"")


def melds_of(work: array, joker: int) -> tuple[int, bytes]:
    """The points and the melds of a finished search."""
    found: list[tuple[int, bytes]] = []
    wild = work[WILD_TILES].to_bytes(2, "little")
    at = PATH
    while work[at] & PLACES:
        jokers = (work[at] >> JOKERS) - (work[at + 1] >> JOKERS)
        places = (work[at] ^ work[at + 1]) & PLACES
        at += 1
        if not jokers and not places & places - 1:
            continue  # a tile left out
        held = [work[TILES + place] for place in range(FIRST_PLACE, JOKERS) if places >> place & 1]
        meld, tiles = _in_order(held, wild[:jokers], joker)
        wild = wild[jokers:]
        for index, (above, rest) in enumerate(found):  # join the pieces of a long series
            follows = (above >> FIRST) - (meld >> FIRST) & FACE == meld & SIZE
            if follows and above & SHAPE == meld & SHAPE == SERIES:
                found[index] = make_meld(SERIES, tiles + rest, joker), tiles + rest
                break
        else:
            found.append((meld, tiles))
    move = b"".join(bytes((meld & 255,)) + tiles for meld, tiles in found)
    return sum(points(meld) for meld, _ in found), move


def _in_order(held: list[int], wild: bytes, joker: int) -> tuple[int, bytes]:
    """The best meld of jokers and some entries of TILES, highest first; and its tiles."""
    high, low = held[0] >> 8 & 15, held[-1] >> 8 & 15
    size = len(held) + len(wild)
    if high == low and (len(held) > 1 or high == 13):
        tiles = bytes(entry & 255 for entry in reversed(held)) + wild
        return make_meld(GROUP, tiles, joker), tiles
    low = min(low, 14 - size)
    tiles = b""
    for number in range(low, low + size):
        if held and held[-1] >> 8 & 15 == number:
            tiles += bytes((held.pop() & 255,))
        else:
            tiles += wild[:1]
            wild = wild[1:]
    return make_meld(SERIES, tiles, joker), tiles


def best_pairs(hand: bytes, joker: int, must_lay: int = 0, keep: bool = False) -> tuple[int, bytes]:
    """The most pairs, highest first, that lay `must_lay` and leave a tile out if `keep`.

    Jokers go with the highest single tiles. Returns their count and the move, or `(0, b"")`.
    """
    owed = played_face(must_lay, joker)
    ranks = []
    for tile in hand:
        face = played_face(tile, joker)
        ranks.append((face == owed) << 22 | (face & 15) << 16 | face << 8 | tile)
    ranks.sort()
    pairs, wild, singles = [], [], []
    while ranks:
        rank = ranks.pop()
        if rank >> 8 & FACE == WILD:
            wild.append(rank)
        elif ranks and ranks[-1] >> 8 == rank >> 8:
            pairs.append((rank, ranks.pop()))
        else:
            singles.append(rank)
    while wild and len(wild) + len(singles) > 1:
        pairs.append((singles.pop(0) if singles else wild.pop(), wild.pop()))
    pairs.sort(key=lambda pair: -(pair[0] | pair[1] & 1 << 22))
    if keep and 2 * len(pairs) == len(hand):
        pairs.pop()
    if must_lay and not (pairs and max(pairs[0]) >> 22):
        return 0, b""
    return len(pairs), b"".join(bytes((PAIR | 2, a & 255, b & 255)) for a, b in pairs)
