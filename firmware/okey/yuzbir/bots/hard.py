"""A counter: it knows which tiles can still come, has an eye on pairs, and lays to leave least."""

from okey.native import TYPE_CHECKING, const
from okey.yuzbir.bots.basics import choose
from okey.yuzbir.bots.normal import keep_worths
from okey.yuzbir.bots.planning import lays as lays
from okey.yuzbir.bots.planning import threat, unseen_counts
from okey.yuzbir.laying import held_faces
from okey.yuzbir.opening import opening
from okey.yuzbir.rules import PARTNER, RAISING, SEATS
from okey.yuzbir.solver import best_pairs

if TYPE_CHECKING:
    from okey.yuzbir.solver import Slices
    from okey.yuzbir.view import View

_ONE_PAIR_SHORT = const(20)  # the worth of each unseen twin of a single tile
# Threats, in thousandths.
_CALM = const(30)  # below this it may wait for its partner
_PRESSING = const(100)  # from this on an open hand only sheds points


def waits(view: "View", _ready: "View") -> "Slices[bool]":
    """It keeps an opening in hand until its partner can lay off on it, while that is safe."""
    if view.opened[0] or view.opened[PARTNER] or not view.rules.are_partners(0, PARTNER):
        return False
    if view.stock < SEATS or view.rules.house & RAISING or threat(view) >= _CALM:
        return False
    return bool((yield from opening(view, False)))


def throws(view: "View") -> "Slices[int]":
    unseen = unseen_counts(view)
    worths = yield from keep_worths(view, unseen, threat(view) < _PRESSING)
    yield
    if not view.opened[0] and best_pairs(view.hand, view.joker, 0, True)[0] == view.needs[1] - 1:
        held = held_faces(view)
        for place, face in enumerate(held):
            is_paired = held.count(bytes((face,))) > 1
            worths[place] += _ONE_PAIR_SHORT * (8 if is_paired else unseen[face])
    yield
    return choose(view, worths)
