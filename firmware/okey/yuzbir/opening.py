"""Whether and how a seat can open, by the exact solver."""

from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE
from okey.yuzbir.laying import after, can_lay_alone
from okey.yuzbir.melds import without
from okey.yuzbir.rules import FULL_HAND
from okey.yuzbir.solver import NUMBERS, best_melds, best_pairs

if TYPE_CHECKING:
    from okey.yuzbir.solver import Slices
    from okey.yuzbir.view import View

# Losses that count tiles, so that the fewest are left out.
_TILES = (b"\x00" + b"\x01" * 15) * 4
_MOST_NUMBER = const(13)


def opening(view: "View", by_pairs: bool, losses: bytes = NUMBERS) -> "Slices[bytes]":
    """The best opening of a seat that has drawn or taken, or b"" if it has none of this kind.

    A tile taken is in it, or else can be laid on the table after it.
    """
    hand, owed = view.hand, view.must_lay
    move = yield from _enough(view, hand, owed, by_pairs, losses)
    if move or not owed or not view.table:
        return move
    move = yield from _enough(view, without(hand, owed), 0, by_pairs, losses)
    if move:
        yield
        if can_lay_alone(after(view, move), owed):
            return move
    return b""


def _enough(view: "View", hand: bytes, owed: int, by_pairs: bool, losses: bytes) -> "Slices[bytes]":
    joker = view.joker
    least = view.needs[by_pairs]
    if by_pairs:
        count, move = best_pairs(hand, joker, owed, True)
        return move if count >= least else b""
    value, move = yield from best_melds(hand, joker, owed, True, losses)
    if value >= least:
        return move
    # Melds of all 21 tiles open whatever they are worth, which is at least their own numbers.
    numbers = sum([tile & 15 for tile in hand if tile & FACE != joker and tile & 15 != 14])
    if len(hand) > FULL_HAND and numbers < least + _MOST_NUMBER:
        _, move = yield from best_melds(hand, joker, owed, True, _TILES)
        if move and len(after(view, move).hand) == 1:
            return move
    return b""
