"""The coach's move and the reason for it. Hints and reviews both judge by this.

The coach follows the expert wherever a player could see why. Where nothing on the table shows why,
it takes the move that a count favours. So its reason is always the one that decided.
"""

from okey import coach, solver
from okey.bots import best_finish, best_of, tile_of
from okey.coach import Reason, counting
from okey.coach.reasons import by_pairs, held_back, looser, plays_on, separate, sure_points
from okey.moves import DISCARD, DRAW, FINISH, PASS, SHOW, TAKE, TILE
from okey.native import TYPE_CHECKING
from okey.round import HAND
from okey.tiles import joker_face

if TYPE_CHECKING:
    from okey.bots import Slices
    from okey.view import View

    Advice = tuple[int, Reason | None]


def advise(view: "View", preferred: dict[int, int]) -> "Slices[tuple[int, Reason]]":
    """`preferred` is what `opinion.preferences` gave for this view."""
    move, reason = yield from choose(view, preferred)
    return move, reason or (yield from _why_widest(view, move & TILE))


def choose(view: "View", preferred: dict[int, int]) -> "Slices[Advice]":
    """The same, but a throw that keeps the most outs has no reason yet. A review needs none."""
    yield
    if view.can_show:
        return SHOW, Reason(coach.SHOWS)
    if len(view.hand) == HAND:
        return (yield from _draw_or_take(view, preferred))
    if FINISH in preferred:
        return (yield from _finish_or_play_on(view, preferred))
    return (yield from _throw(view, preferred))


def _draw_or_take(view: "View", preferred: dict[int, int]) -> "Slices[Advice]":
    points = sure_points(view, TAKE)
    if not (view.stock or points):
        return PASS, Reason(coach.LAST_CHANCE, bytes((view.offer,)))
    move, other = (TAKE, DRAW) if preferred[TAKE] > preferred[DRAW] else (DRAW, TAKE)
    reason = (yield from separate(view, other, move)) if view.stock else None
    if reason:
        return move, reason
    if points:
        return TAKE, Reason(coach.FINISHES, b"", points)
    # Either the take is nearer or it is not, so one of the two moves has a reason.
    return other, (yield from separate(view, move, other))


def _finish_or_play_on(view: "View", preferred: dict[int, int]) -> "Slices[Advice]":
    points, last = best_finish(view)
    yield
    choice = best_of(preferred)
    if preferred[choice] > preferred[FINISH]:
        move = DISCARD | tile_of(view, choice)
        if reason := plays_on(view, move, points):
            return move, reason
    return FINISH | last, Reason(coach.FINISHES, b"", points)


def _throw(view: "View", preferred: dict[int, int]) -> "Slices[Advice]":
    outs = counting.outs_by_throw(view, solver.live_counts(view))
    most = max(outs.values())
    worths = {face: preferred.get(face, 0) for face in outs}
    widest = {face: worths[face] for face in outs if outs[face] == most}
    yield
    favourite = best_of(worths)
    if favourite not in widest:
        # The expert gives up outs. The coach does so only for something that every wider throw has.
        tile = tile_of(view, favourite)
        wider = [tile_of(view, face) for face in outs if outs[face] > outs[favourite]]
        if all(held_back(view, other, tile) for other in wider):
            return DISCARD | tile, held_back(view, tile_of(view, best_of(widest)), tile)
        yield
        if all(looser(view, other, tile) for other in wider):
            return DISCARD | tile, _why_looser(view, tile, wider)
        yield
    return DISCARD | tile_of(view, best_of(widest)), None


def _why_looser(view: "View", tile: int, wider: list[int]) -> Reason | None:
    """Nobody thinks of breaking a meld, so a loose tile is compared only with another."""
    rivals = [other for other in wider if counting.is_loose(view, other)]
    if not rivals and counting.is_loose(view, tile):
        return Reason(coach.UNMELDED, bytes((tile,)))
    return looser(view, (rivals or wider)[0], tile)


def _why_widest(view: "View", tile: int) -> "Slices[Reason]":
    """The plainest reason for a throw that no other beats in distance or in outs."""
    face = solver.played_face(tile, joker_face(view.indicator))
    thrown, kept = bytes((tile,)), solver.without(view.hand, tile)
    if reason := by_pairs(view, kept):
        return reason
    if counting.has_twin(view, tile):
        return Reason(coach.SPARE, thrown)
    yield
    # It may be the widest only because of what has been seen.
    unseen = solver.unseen_counts(view.hand, view.indicator, ())
    at_first_sight = counting.outs_by_throw(view, unseen)
    rival = best_of(at_first_sight)
    if at_first_sight[rival] > at_first_sight[face] and not counting.in_a_meld(view, tile):
        yield
        dead = counting.dead_waits(view, solver.without(view.hand, tile_of(view, rival)), kept)
        mates = counting.neighbours(view, tile, kept)
        for face_gone in counting.neighbours(view, tile, dead):
            if counting.neighbours(view, face_gone, mates):  # the three would be a meld
                return Reason(coach.DEAD_WAIT, bytes((face_gone,)))
    if not counting.neighbours(view, tile, kept):
        return Reason(coach.LONELY, thrown)
    outs = counting.outs_by_throw(view, solver.live_counts(view))
    others = [count for other, count in outs.items() if other != face]
    if not others:
        return Reason(coach.ONLY_THROW)
    if outs[face] > max(others):
        return Reason(coach.WIDEST, b"", outs[face], max(others))
    return Reason(coach.AS_WIDE, b"", outs[face])
