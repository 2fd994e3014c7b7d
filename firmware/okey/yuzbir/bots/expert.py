"""The strongest level. It lays much as `hard` does, but weighs each throw and whether to wait.

Both choices are sums of features times the fitted weights in `weights.py`, which names them.
"""

from okey.moves import TILE
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE
from okey.yuzbir.bots import planning, weights
from okey.yuzbir.bots.basics import choose, mates
from okey.yuzbir.bots.planning import finishing_chance, threat, unseen_counts
from okey.yuzbir.laying import after, copy, held_faces, next_lay_off, wanted
from okey.yuzbir.melds import WILD, played_face, tiles_in, without
from okey.yuzbir.rules import BY_MELDS, BY_PAIRS, FINES, PARTNER, RAISING, SEATS
from okey.yuzbir.solver import best_melds, best_pairs, meld_value

if TYPE_CHECKING:
    from okey.yuzbir.solver import Slices
    from okey.yuzbir.view import View

_SURE = const(128)  # a chance of 1
_NEEDED = const(1_000_000)  # the worth of a tile that a waiting hand means to lay
_FINED_DANGER = const(5)  # how many times as much a discard that opens a hand costs under FINES


def lays(view: "View") -> "Slices[int | bytes]":
    """As `hard` lays, but if an opening can spare a tile that would then win a joker, it does."""
    move = yield from planning.lays(view)
    if view.opened[0] or not move:
        return move
    yield
    swap = next_lay_off(view, True)
    if not swap:
        return move
    tile = swap & TILE
    opened = after(view, move)
    if tile & FACE in [kept & FACE for kept in opened.hand]:
        return move
    spared = copy(view)
    spared.hand = without(view.hand, tile)
    if tile & FACE == view.must_lay & FACE:
        spared.must_lay = 0  # the swap will lay it
    smaller = yield from planning.lays(spared)
    # No joker is worth opening by pairs in place of melds.
    is_same_kind = smaller and after(spared, smaller).opened[0] == opened.opened[0]
    return smaller if is_same_kind else move


def waits(view: "View", ready: "View") -> "Slices[bool]":
    """Whether to draw and not take, to keep an opening in hand, or to keep a joker."""
    is_open, house = view.opened[0], view.rules.house
    if view.stock < (SEATS if view.drawn else 1) or (house & RAISING and not is_open):
        return False
    if view.offer and wanted(view.melds)[played_face(view.offer, view.joker)]:
        return False  # a gift: no bot throws one, so the weights know nothing of it
    if view.drawn and is_open:
        move = yield from lays(view)
        if not move or not _jokers(after(view, move)) < _jokers(view) < len(view.hand) - 1:
            return False
    laid = yield from _all_laid(ready)
    kept = view
    if view.drawn:
        row = weights.KEEP_JOKER if is_open else weights.WAIT[laid.opened[0] - BY_MELDS]
    else:
        row = weights.DRAW_WHEN_OPEN if is_open else weights.DRAW[laid.opened[0] - BY_MELDS]
        if is_open or laid.opened[0] == BY_MELDS:
            without_it = yield from _all_laid(view)
            kept = without_it if without_it.opened[0] == laid.opened[0] else view
    value = 0 if is_open else (yield from meld_value(ready.hand, view.indicator))
    left, jokers_spared = len(laid.hand), _jokers(kept) - _jokers(laid)
    gain = _weighed(
        row,
        1,
        view.stock,
        threat(view),
        left,
        100 // left,
        100 // len(kept.hand),
        _numbers(kept) - _numbers(laid),
        0 if is_open else _opening_chance(view, value),
        jokers_spared,
        0 if any(view.opened) or view.stock < SEATS else 100 // left,
        jokers_spared if house & FINES else 0,
        played_face(view.offer, view.joker) & 15 if house & FINES else 0,
        finishing_chance(view, PARTNER) if view.rules.are_partners(0, PARTNER) else 0,
    )
    return gain > 0 and left > _jokers(laid)


def throws(view: "View") -> "Slices[int]":
    plan = view
    if not view.opened[0]:
        laid = yield from _all_laid(view)
        plan = laid if laid.opened[0] == BY_MELDS else view
    worths = yield from _worths(plan, view)
    return choose(view, [worths.get(face, _NEEDED) for face in held_faces(view)])


def _worths(plan: "View", view: "View") -> "Slices[dict[int, int]]":
    """By played face, the worth of keeping each tile that the plan leaves in the hand."""
    opened, turns, held = plan.opened[0], view.stock // SEATS, held_faces(plan)
    loose = bytearray(64)
    for face in held:
        loose[face] += 1
    doubt = 0  # the chance of never opening by melds
    if opened:
        shape = 3 if opened == BY_PAIRS else min(max(len(held) - 3, 0), 2)
        row = weights.OPEN[shape] if turns else weights.OPEN_LAST
        if not turns and view.opened[1] and view.rules.are_partners(0, PARTNER):
            row = weights.OPEN_LAST_FOR_A_SIDE
    else:
        value, melds = yield from best_melds(plan.hand, view.joker, 0, True)
        for tile in tiles_in(melds):
            loose[played_face(tile, view.joker)] -= 1
        doubt = _SURE - _opening_chance(view, value)
        yield
        short = view.needs[1] - best_pairs(plan.hand, view.joker, 0, True)[0]
        row = weights.CLOSED[min(max(short, 0), 3)]
        if view.stock < SEATS - 1:
            row = weights.CLOSED_LAST
    yield
    unseen, accepted, risk = unseen_counts(view), wanted(plan.melds), threat(view) // 10
    danger = 0 if view.opened[1] else _FINED_DANGER if view.rules.house & FINES else 1
    pairs_count = not opened or BY_PAIRS in plan.opened
    worths = {}
    for face in set(held):
        if face == WILD:
            continue
        yield
        number = face & 15
        outs = melds_unseen = near = 0
        for one, other in mates(face):
            melds_unseen += unseen[one] * unseen[other]
            for mate, out in ((one, other), (other, one)):
                if loose[mate]:
                    # An open player throws high tiles, so those are likelier to be on offer.
                    outs += unseen[out] * ((out & 15) + 1 if view.opened[-1] else 8)
        for beside in (face - 1, face + 1):
            if 0 < beside & 15 < WILD and accepted[beside]:
                near += unseen[beside]
        single = 1 if loose[face] == 1 else 0
        melded = 0 if loose[face] else 1
        paired = held.count(bytes((face,))) - 1
        outs *= single
        worths[face] = _weighed(
            row,
            number - melded * number,
            melded,
            melded * number,
            melded * doubt,
            paired,
            paired * doubt,
            loose[face] // 2,
            unseen[face] if pairs_count and not paired else 0,
            outs,
            outs * number,
            outs * turns,
            single * melds_unseen * number,
            near,
            danger * number,
            danger * melds_unseen * number,
            risk * number,
        )
    return worths


def _all_laid(view: "View") -> "Slices[View]":
    while move := (yield from lays(view)):
        view = after(view, move)
        yield
    return view


def _opening_chance(view: "View", value: int) -> int:
    """Roughly the chance of opening from this meld value, out of _SURE.

    Each draw that is left makes up about 12 points, so a gap counts for more as the stock runs out.
    """
    gap = view.needs[0] - value
    if gap <= 0:
        return _SURE
    reach = 2 * (12 * (view.stock // SEATS) + 3)
    return _SURE * 4 // 5 * reach * reach // ((reach + gap) * (reach + gap) + gap * gap)


def _jokers(view: "View") -> int:
    return held_faces(view).count(bytes((WILD,)))


def _numbers(view: "View") -> int:
    return sum([face & 15 for face in held_faces(view) if face != WILD])


def _weighed(row: tuple[int, ...], *features: int) -> int:
    return sum([weight * feature for weight, feature in zip(row, features)])
