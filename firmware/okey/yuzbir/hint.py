"""A hint for 101: what to do next, as one press would do it, and the biggest fact in its favour.

The coach follows the expert wherever a player could see why, and otherwise does not wait.
It needs no bot, so the bots can leave RAM once `opinion.py` has asked them.
"""

from okey.moves import DISCARD, KIND, TAKE, TILE
from okey.native import TYPE_CHECKING
from okey.tiles import FACE
from okey.yuzbir import reasons, throwing
from okey.yuzbir.laying import after
from okey.yuzbir.melds import played_face, points, tiles_in, without
from okey.yuzbir.moves import SWAP
from okey.yuzbir.reasons import Hint, Reason
from okey.yuzbir.rules import BY_PAIRS, FINE_A_NUMBER, FINES, SEATS
from okey.yuzbir.solver import best_melds, best_pairs
from okey.yuzbir.waiting import why_wait

if TYPE_CHECKING:
    from collections.abc import Sequence

    from okey.yuzbir.reasons import Opinion
    from okey.yuzbir.solver import Slices
    from okey.yuzbir.view import View

    Move = int | bytes


def hint(view: "View", opinion: "Opinion", lay_offs: "Sequence[int]" = ()) -> "Slices[Hint]":
    """Yields None between slices of work. `lay_offs` are the moves of the Lay off button."""
    move, plan, end = opinion.move, opinion.plan, opinion.end
    if opinion.waiting and (reason := (yield from why_wait(view, opinion.waiting, end))):
        is_closed_throw = opinion.waiting & KIND == DISCARD and not view.opened[0]
        melds = (yield from _melds_kept(view, opinion.waiting & TILE)) if is_closed_throw else b""
        return Hint([opinion.waiting], reason, melds)
    if plan:
        moves = _one_press(view, plan, lay_offs)
        if len(end.hand) == 1:
            return Hint(moves, Reason(reasons.WINS))
        if plan[0] == TAKE:
            return Hint(moves, (yield from _why_take(view, plan, end)))
        return Hint(moves, _why_lay(view, moves))
    if move & KIND == DISCARD:
        tile, reason = yield from throwing.advise(view, move & TILE)
        melds = b""
        if reason.kind in (reasons.NEIGHBOURS_MELDED, reasons.LOWEST_LOOSE, reasons.UNMELDED):
            melds = yield from _melds_kept(view, tile)
        return Hint([DISCARD | tile], reason, melds)
    return Hint([move], (yield from _why_leave(view)))


def _melds_kept(view: "View", thrown: int) -> "Slices[bytes]":
    _, melds = yield from best_melds(without(view.hand, thrown), view.joker)
    return melds


def _one_press(view: "View", plan: "list[Move]", lay_offs: "Sequence[int]") -> "list[Move]":
    """As much of the plan as the Lay button or the Lay off button would do at once."""
    first = plan[0]
    if first == TAKE or not view.opened[0]:
        return [first]
    if isinstance(first, int):
        follows_button = lay_offs and set(lay_offs) == set(plan[: len(lay_offs)])
        return list(lay_offs) if follows_button else [first]
    for move in plan[1:]:
        if isinstance(move, int):
            break
        first += move
    return [first]


def _why_take(view: "View", plan: "list[Move]", end: "View") -> "Slices[Reason]":
    offer = view.offer
    if not view.opened[0]:
        if view.rules.house & FINES:
            number = (offer if offer & FACE == view.joker else played_face(offer, view.joker)) & 15
            return Reason(reasons.TAKE_TO_FINE, offer, FINE_A_NUMBER * number, 0, SEATS - 1)
        value, _ = yield from best_melds(view.hand, view.joker)
        if value < view.needs[0] and best_pairs(view.hand, view.joker)[0] < view.needs[1]:
            return Reason(reasons.TAKE_TO_OPEN, offer)
    if SWAP in [
        move & KIND for move in plan if isinstance(move, int) and move & FACE == offer & FACE
    ]:
        return Reason(reasons.TAKE_TO_SWAP, offer)
    laid = len(view.hand) + 1 - len(end.hand)
    return (
        Reason(reasons.TAKE_TO_SHED, offer, laid)
        if laid > 1
        else Reason(reasons.TAKE_TO_LAY, offer)
    )


def _why_lay(view: "View", moves: "list[Move]") -> Reason:
    then, tiles = view, b""
    for move in moves:
        before, then = then, after(then, move)
        if isinstance(move, int) and move & KIND == SWAP:
            return _why_swap(before, then.hand[-1], len(moves) == 1)
        tiles += bytes((move & TILE,)) if isinstance(move, int) else tiles_in(move)
    if view.opened[0]:
        return Reason(reasons.SHEDS, 0, throwing.cost(view, tiles))
    laid = then.melds[len(view.melds) :]
    if then.opened[0] == BY_PAIRS:
        return Reason(reasons.OPENS_PAIRS, 0, len(laid), view.needs[1])
    return Reason(reasons.OPENS, 0, sum(map(points, laid)), view.needs[0])


def _why_swap(view: "View", okey: int, is_alone: bool) -> Reason:
    layer = view.joker_layers.get(okey, 0)  # there are none but under Fines
    if layer and not view.rules.are_partners(0, layer):
        return Reason(reasons.FINES_OKEY, 0, 0, 0, layer)
    return Reason(reasons.OKEY_IS_WILD if is_alone else reasons.FREES_OKEY)


def _why_leave(view: "View") -> "Slices[Reason]":
    """Why to draw, to pass, or to give back the tile taken."""
    offer = view.offer or view.must_lay
    if view.opened[0]:
        return Reason(reasons.NO_PLACE, offer)
    if view.offer:
        view = after(view, TAKE)
    value, _ = yield from best_melds(view.hand, view.joker, 0, True)
    # Points are no reason to a hand that is going for pairs.
    is_near_pairs = best_pairs(view.hand, view.joker)[0] >= view.needs[1] - 1
    if 0 < value < view.needs[0] and not is_near_pairs:
        return Reason(reasons.TOO_SHORT, offer, value, view.needs[0])
    return Reason(reasons.NO_OPENING, offer)
