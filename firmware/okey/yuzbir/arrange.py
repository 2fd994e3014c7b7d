"""A hand of 101 laid out for a person: its best melds or pairs, and the rest in a useful order."""

from okey.native import TYPE_CHECKING, const
from okey.near import pair_off
from okey.tiles import FACE
from okey.yuzbir.melds import WILD, left_by, played_face, split, tiles_in, without
from okey.yuzbir.opening import opening
from okey.yuzbir.rules import FULL_HAND
from okey.yuzbir.solver import NUMBERS, best_melds, best_pairs

if TYPE_CHECKING:
    from okey.yuzbir.solver import Slices
    from okey.yuzbir.view import View

    Arrangement = tuple[list[bytes], list[bytes], bytes]

_MOST_POINTS = const(1 << 10)  # more than any hand is worth

# For the solver: each tile left out loses its number, but an okey loses nothing. So an okey is
# melded only where it brings other tiles out.
_THRIFTY = b"\x00\x01\x02\x03\x04\x05\x06\x07\x08\x09\x0a\x0b\x0c\x0d\x00\x00" * 4


def by_melds(
    hand: bytes, joker: int, must_lay: int = 0, needed: int = _MOST_POINTS
) -> "Slices[Arrangement]":
    """`(complete, near, loose)`: melds, the near-melds with most outs, and the rest, worst last.

    The melds hold `must_lay` if any can. An okey is in them only if it brings other tiles out, or
    to reach the `needed` points: 0 for an open hand, and by default as many as can be had.
    """
    move = yield from _melds(hand, joker, must_lay, needed)
    if must_lay and not move:
        move = yield from _melds(hand, joker, 0, needed)
    yield
    complete, loose = _sorted_out(hand, joker, move)
    near, left = pair_off(loose, joker, _unseen(hand, joker), False)
    return complete, near, bytes(left)


def thrifty_opening(view: "View", by_pairs: bool) -> "Slices[bytes]":
    """As `opening`, but an okey that the opening can do without stays in the hand."""
    if by_pairs:
        return (yield from opening(view, True))
    move = yield from opening(view, False, _THRIFTY)
    if not move:
        move = yield from opening(view, False)
    return (yield from _spare_okeys(move, view.joker, view.must_lay, view.needs[0]))


def by_pairs(hand: bytes, joker: int, must_lay: int = 0) -> "Arrangement":
    """The same for the most pairs. Nothing is near a pair."""
    keep = len(hand) > FULL_HAND
    move = best_pairs(hand, joker, must_lay, keep)[1] or best_pairs(hand, joker, 0, keep)[1]
    complete, loose = _sorted_out(hand, joker, move)
    return complete, [], loose


def _melds(hand: bytes, joker: int, must_lay: int, needed: int) -> "Slices[bytes]":
    keep = len(hand) > FULL_HAND
    value, move = yield from best_melds(hand, joker, must_lay, keep, NUMBERS)
    if value > needed:
        value, thrifty = yield from best_melds(hand, joker, must_lay, keep, _THRIFTY)
        if value >= needed:
            move = thrifty
    return (yield from _spare_okeys(move, joker, must_lay, needed))


def _spare_okeys(move: bytes, joker: int, must_lay: int, needed: int) -> "Slices[bytes]":
    """Melds of the same tiles, less each okey that they can do without and still make `needed`."""
    for okey in tiles_in(move):
        if okey & FACE == joker and must_lay & FACE != joker:
            tiles = without(tiles_in(move), okey)
            value, fewer = yield from best_melds(tiles, joker)
            if value >= needed and len(tiles_in(fewer)) == len(tiles):
                move = fewer
    return move


def _unseen(hand: bytes, joker: int) -> bytearray:
    """By played face, the copies that are neither in this hand nor the indicator."""
    unseen = bytearray(b"\x02" * 64)
    indicator = joker + 12 if joker & 15 == 1 else joker - 1
    unseen[indicator] = 1
    for tile in hand:
        face = played_face(tile, joker)
        if face != WILD and unseen[face]:
            unseen[face] -= 1
    return unseen


def _sorted_out(hand: bytes, joker: int, move: bytes) -> tuple[list[bytes], bytes]:
    """A move's melds, and the tiles that it leaves: jokers, then from the highest down."""
    complete = [tiles for _, tiles in split(move)]
    ranks = [(played_face(tile, joker) & 15) << 8 | tile for tile in left_by(hand, move)]
    return complete, bytes([rank & 255 for rank in sorted(ranks, reverse=True)])
