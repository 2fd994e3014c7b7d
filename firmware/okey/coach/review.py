"""A review of one seat's round, each decision from the view that the seat had.

A *slip* is a move that departs from the hint, where a player could see why the hint's is better.
It costs the share of the hand's worth that it gives up. The *accuracy* is the share that is left
after every slip, so a player who follows the hints scores 100.
"""

from okey.coach import Review, Slip, opinion
from okey.coach.advice import choose
from okey.coach.reasons import separate, sure_points
from okey.moves import DISCARD, FINISH, KIND, SHOW, TILE
from okey.native import TYPE_CHECKING, const
from okey.packing import replay
from okey.round import Round
from okey.solver import played_face
from okey.tiles import joker_face

if TYPE_CHECKING:
    from collections.abc import Generator

    from okey.bots import Result, Slices
    from okey.view import View

_MOST_SLIPS = const(3)  # that are kept to be shown
_LEAST_STAKE = const(512)  # an eighth of a point of worth: a hopeless hand has little to lose
_FINE = const(1000)  # steps to a percent, so that rounding does not add up


def review(round: Round, seat: int) -> "Generator[int, None, Review]":
    """Yields the percentage done between slices of work."""
    log = bytes(round.log)
    again = Round(round.rules, round.deck, round.dealer, list(round.scores_at_deal))
    slips: list[Slip] = []
    turn = 1
    for mover, move in replay(again, log):
        if mover == seat and move != SHOW:
            view = again.view(seat)
            view.can_show = False  # the move is judged as the one that follows a show
            done = 100 * len(again.log) // len(log)
            if slip := (yield from _reporting(done, judge(view, move, turn))):
                slips.append(slip)
            if move >= DISCARD:
                turn += 1
        again.apply(mover, move)
    yield 100
    kept = 100 * _FINE
    for slip in slips:
        kept -= kept * slip.cost // 100
    slips.sort(key=lambda slip: (-slip.cost, slip.turn, slip.move))
    return Review(kept // _FINE, len(slips), slips[:_MOST_SLIPS])


def judge(view: "View", move: int, turn: int) -> "Slices[Slip | None]":
    face = played_face(move, joker_face(view.indicator)) if move & TILE else 0
    preferred = yield from opinion.preferences(view, face)
    better, _ = yield from choose(view, preferred)
    if _choice(view, move) == _choice(view, better) != FINISH:
        return None
    reason = yield from separate(view, move, better)
    if not reason:
        return None
    worths = yield from opinion.worths(view, preferred, face)
    best = worths.get(_choice(view, better), 0)
    if move & KIND == FINISH:
        worth = opinion.finish_worth(view, sure_points(view, move))
    else:
        worth = worths[_choice(view, move)]
    cost = 100 * (best - max(0, worth)) // max(best, _LEAST_STAKE)
    return Slip(turn, view.hand, view.offer, move, better, reason, max(1, cost))


def _choice(view: "View", move: int) -> int:
    """A move as `opinion` names it."""
    return played_face(move, joker_face(view.indicator)) if move & KIND == DISCARD else move & KIND


def _reporting(percent: int, slices: "Slices[Result]") -> "Generator[int, None, Result]":
    try:
        while True:
            yield percent
            next(slices)
    except StopIteration as stop:
        return stop.value
