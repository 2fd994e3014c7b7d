"""What a player could see in favour of passing up a take or a lay in 101."""

from okey.moves import DRAW, TILE
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE
from okey.yuzbir import reasons
from okey.yuzbir.laying import wanted
from okey.yuzbir.melds import is_live, played_face, without
from okey.yuzbir.reasons import Reason
from okey.yuzbir.rules import BY_PAIRS, FINES, SEATS
from okey.yuzbir.solver import best_melds

if TYPE_CHECKING:
    from okey.yuzbir.solver import Slices
    from okey.yuzbir.view import View

_NEAR_FINISH = const(5)  # the most tiles with which a hand counts as near to finishing
_HOPED_FOR = const(2)  # tiles that a hand can hope to be rid of, besides one for each sure draw


def why_wait(view: "View", move: int, end: "View") -> "Slices[Reason | None]":
    """Why to make this draw or throw, and not the lays that lead to `end`. It may be None."""
    fewest = min(view.held[1:])
    if move != DRAW and wanted(view.melds)[played_face(move & TILE, view.joker)]:
        return None  # waiting is not worth a costly throw
    if fewest <= _NEAR_FINISH:
        return None
    if view.opened[0]:
        if _okeys(end) >= _okeys(view):
            return None
        if move == DRAW:  # an okey is worth saving only for a later turn
            return Reason(reasons.SPENDS_OKEY, view.offer) if view.stock > SEATS else None
        return Reason(reasons.KEEPS_OKEY) if _is_okey_worth_keeping(view, end) else None
    if move != DRAW and (yield from _spoils_melds(view, move & TILE)):
        return None
    if end.opened[0] == BY_PAIRS:
        return Reason(reasons.WAITS_FOR_MELDS)
    if move == DRAW:
        return (yield from _why_leave_an_opening_tile(view))
    if not any(view.opened) and len(end.hand) <= _NEAR_FINISH:
        return Reason(reasons.HOLDS_BACK)
    return Reason(reasons.HIDES_MELDS if _would_feed_opponent(view, end) else reasons.MAY_IMPROVE)


def _why_leave_an_opening_tile(view: "View") -> "Slices[Reason | None]":
    value, _ = yield from best_melds(view.hand, view.joker)
    if value < view.needs[0]:
        return None
    if not view.rules.house & FINES:
        return Reason(reasons.OPENS_WITHOUT, view.offer)
    # A draw gives up a sure fine on the thrower, so there has to be time for another.
    return Reason(reasons.FINES_LATER, seat=SEATS - 1) if view.stock > SEATS else None


def _is_okey_worth_keeping(view: "View", end: "View") -> bool:
    """Only near a finish, and not while another tile that fits the table would stay with it."""
    accepted = wanted(view.melds)
    for tile in view.hand:
        if tile & FACE != view.joker and accepted[played_face(tile, view.joker)]:
            return False
    return len(end.hand) <= min(_HOPED_FOR + view.stock // SEATS, _NEAR_FINISH)


def _would_feed_opponent(view: "View", end: "View") -> bool:
    """Whether an opponent is open, and the melds that lead to `end` would take more tiles."""
    new_melds = end.melds[len(view.melds) :]
    if not any([is_live(meld) for meld in new_melds]):
        return False
    opponents = [seat for seat in range(1, SEATS) if not view.rules.are_partners(0, seat)]
    return any([view.opened[seat] for seat in opponents])


def _spoils_melds(view: "View", tile: int) -> "Slices[bool]":
    """Whether this throw takes points from melds that do not then make an opening."""
    before, _ = yield from best_melds(view.hand, view.joker, 0, True)
    yield
    left, _ = yield from best_melds(without(view.hand, tile), view.joker)
    return left < min(before, view.needs[0])


def _okeys(view: "View") -> int:
    return len([tile for tile in view.hand if tile & FACE == view.joker])
