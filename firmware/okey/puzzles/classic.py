"""The classic game's puzzles: what a rack or a throw is worth, and the exact solver's answers."""

from okey import solver
from okey.arrange import by_melds
from okey.melds import is_meld
from okey.native import TYPE_CHECKING
from okey.tiles import joker_face

if TYPE_CHECKING:
    from collections.abc import Generator

GOAL = 14  # tiles in melds


def worth(run: bytes, indicator: int) -> int:
    """What tiles in this order count toward GOAL: 0 unless they are a meld."""
    return len(run) * is_meld(run, indicator)


def answer(hand: bytes, indicator: int) -> "Generator[None, None, tuple[list[bytes], bytes]]":
    """A best layout: its runs, and the tiles left over."""
    yield
    complete, near, loose = by_melds(hand, indicator)
    return complete + near, loose


def after_throw(
    hand: bytes, indicator: int, tile: int, known: bytes = b""
) -> tuple[int, int, bytes, bytes]:
    """The distance that a throw leaves and its outs; their faces, and the unseen copies of each.

    The `known` faces come late, and the okey, which always helps, last.
    """
    kept, joker = solver.without(hand, tile), joker_face(indicator)
    unseen = solver.unseen_counts(hand, indicator, ())
    ranked = []
    for face in solver.outs(kept, indicator):
        if copies := unseen[solver.played_face(face, joker)]:
            ranked.append((face == joker, face in list(known), face, copies))
    ranked.sort()
    counts = bytes([entry[3] for entry in ranked])
    faces = bytes([entry[2] for entry in ranked])
    return solver.distance(kept, indicator), sum(counts), faces, counts


def best_throws(hand: bytes, indicator: int) -> "Generator[None, None, list[int]]":
    """The tiles that leave the hand nearest to winning and, of those, with the most outs."""
    nearest, outs = solver.distance(hand, indicator), {}
    for tile in hand:
        if solver.distance(solver.without(hand, tile), indicator) == nearest:
            yield
            outs[tile] = after_throw(hand, indicator, tile)[1]
    return [tile for tile in hand if outs.get(tile) == max(outs.values())]
