"""What `hard` and `expert` share: laying so as to leave least, and counting what is hidden."""

from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE
from okey.yuzbir.bots.basics import lay_all
from okey.yuzbir.laying import lay_offs
from okey.yuzbir.melds import WILD, played_face
from okey.yuzbir.opening import opening
from okey.yuzbir.rules import BY_MELDS, SEATS
from okey.yuzbir.solver import best_melds

if TYPE_CHECKING:
    from okey.yuzbir.solver import Slices
    from okey.yuzbir.view import View

# For the solver: a tile left in hand loses its number and 5 more, for standing in the way of a
# finish. A joker loses nothing anywhere, so it is used only where it helps another tile out.
_SHEDDING = b"\x00\x06\x07\x08\x09\x0a\x0b\x0c\x0d\x0e\x0f\x10\x11\x12\x00\x00" * 4
# The chance that a seat finishes in its next turn, in thousandths, as counted between `hard` bots.
_BY_TILES_HELD = const((0, 360, 100, 100, 30, 10, 10))
_CLOSED_FOR_EACH_MELD = const(3)  # on the table


def lays(view: "View") -> "Slices[int | bytes]":
    """The next lay, with the melds that leave least once the lay-offs are made; or else 0."""
    if view.opened[0]:
        # Its lay-offs matter to the solver only if it has a meld at all.
        if view.opened[0] == BY_MELDS and (yield from best_melds(view.hand, view.joker))[0]:
            return (yield from lay_all(view, (yield from _losses(view))))
        return (yield from lay_all(view))
    move = yield from opening(view, False)
    if move:
        return (yield from opening(view, False, (yield from _losses(view)))) or move
    return (yield from opening(view, True))


def finishing_chance(view: "View", seat: int) -> int:
    """The chance that a seat finishes in its next turn, in thousandths."""
    if not view.opened[seat]:
        return _CLOSED_FOR_EACH_MELD * len(view.melds)
    held = view.held[seat]
    return _BY_TILES_HELD[held] if held < len(_BY_TILES_HELD) else 0


def threat(view: "View") -> int:
    """The chance that an opponent finishes before this seat's next turn, in thousandths."""
    opponents = [seat for seat in range(1, SEATS) if not view.rules.are_partners(0, seat)]
    return sum([finishing_chance(view, seat) for seat in opponents])


def unseen_counts(view: "View") -> bytearray:
    """By played face, the copies that are not in this hand, on the table or on a pile."""
    unseen = bytearray(b"\x02" * 64)
    for tile in bytes((view.indicator,)) + view.hand + b"".join(view.table + view.piles):
        unseen[tile & FACE] -= 1
    unseen[WILD], unseen[view.joker] = unseen[view.joker], unseen[WILD]
    return unseen


def _losses(view: "View") -> "Slices[bytes]":
    """_SHEDDING, but a tile that can be laid off loses next to nothing by staying out of melds."""
    losses = bytearray(_SHEDDING)
    yield
    for move in lay_offs(view):
        losses[played_face(move, view.joker)] = 1
        yield
    return bytes(losses)
