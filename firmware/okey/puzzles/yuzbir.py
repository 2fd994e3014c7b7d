"""The puzzles of 101: what a rack is worth, and the exact solver's answer."""

from okey.native import TYPE_CHECKING
from okey.tiles import joker_face
from okey.yuzbir.melds import points, split, without
from okey.yuzbir.runs import read_run
from okey.yuzbir.solver import best_melds

if TYPE_CHECKING:
    from collections.abc import Generator

    from okey.puzzles import Layout

GOAL = 101  # points


def worth(run: bytes, indicator: int) -> int:
    """What tiles in this order count toward GOAL: 0 unless they are a series or a group."""
    return points(read_run(run, joker_face(indicator))[0])


def answer(hand: bytes, indicator: int) -> "Generator[None, None, Layout]":
    """The layout that is worth most."""
    _, move = yield from best_melds(hand, joker_face(indicator), 0, True)
    melds = [tiles for _, tiles in split(move)]
    for tile in b"".join(melds):
        hand = without(hand, tile)
    return melds, hand
