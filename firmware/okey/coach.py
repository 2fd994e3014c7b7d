"""Hints and reviews. Both come from `expert`, and use only what the player could know."""

from okey.bots import EXPERT, best_finish, expert, finish_points, think, tile_of
from okey.bots.prospects import POINT
from okey.moves import DISCARD, FINISH, KIND, PASS, SHOW, TAKE, TILE
from okey.native import TYPE_CHECKING, const
from okey.solver import distance, is_win, live_outs, played_face, without
from okey.tiles import joker_face
from okey.view import View

if TYPE_CHECKING:
    from okey.bots import Slices
    from okey.round import Round

_MOST_MISTAKES = const(3)
_LEAST_COST = const(2)  # hundredths of a point; less is within the expert's own error


class Hint:
    """A move, with the distance and live outs of the 14 tiles that it leaves.

    For TAKE those are the tiles after the best discard. `plays_on` says that the hand could
    finish, but does better to wait for the joker throw.
    """

    def __init__(self, move: int, outlook: tuple[int, int], plays_on: bool) -> None:
        self.move = move
        self.distance, self.outs = outlook
        self.plays_on = plays_on


class Mistake:
    """The move played on the seat's own `turn`, from 1, beside a better one.

    `cost` is in hundredths of a point. Distances and outs are as in a Hint.
    """

    def __init__(self, turn: int, view: View, played: int, better: int, cost: int) -> None:
        self.turn = turn
        self.hand = view.hand
        self.offer = view.offer
        self.played = played
        self.better = better
        self.cost = cost
        self.played_distance = self.played_outs = self.better_distance = self.better_outs = 0


def hint(view: View) -> "Slices[Hint]":
    """Yield None between slices of work, and return what `expert` would do."""
    move = yield from think(EXPERT, view)
    plays_on = move & KIND == DISCARD and is_win(view.hand, view.indicator)
    return Hint(move, (yield from _outlook(view, move)), plays_on)


def review(round: "Round", seat: int) -> "Slices[list[Mistake]]":
    """Yield None between slices of work, and return the seat's costliest decisions, worst first."""
    worst: list[tuple[Mistake, View]] = []
    turn = 1
    for view, played in round.decisions(seat):
        yield
        if played == SHOW:
            continue
        view.can_show = False
        better, loss = yield from _judge(view, played)
        cost = loss * 100 // POINT
        if cost >= _LEAST_COST:
            worst.append((Mistake(turn, view, played, better, cost), view))
            worst.sort(key=lambda entry: (-entry[0].cost, entry[0].turn))
            del worst[_MOST_MISTAKES:]
        turn += played >= DISCARD
    for mistake, view in worst:
        mistake.played_distance, mistake.played_outs = yield from _outlook(view, mistake.played)
        mistake.better_distance, mistake.better_outs = yield from _outlook(view, mistake.better)
    return [mistake for mistake, _ in worst]


def _judge(view: View, played: int) -> "Slices[tuple[int, int]]":
    """The expert's move, and how much more it is worth than the one played."""
    if len(view.hand) == 14:
        better = yield from think(EXPERT, view)
        if better == played:
            return better, 0
        if played == PASS:
            return better, best_finish(_after_taking(view))[0] * POINT
        return better, abs((yield from expert.gain_from_taking(view)))

    face = played_face(played & TILE, joker_face(view.indicator))
    finished = played & KIND == FINISH
    values = yield from expert.throw_worths(view, 0 if finished else face)
    value, best = max((value, choice) for choice, value in values.items())
    better = DISCARD | tile_of(view, best) if best else FINISH | best_finish(view)[1]
    if not finished:
        return better, value - values[face]
    missed = best_finish(view)[0] - finish_points(view, played & TILE)
    return better, value - values[0] + missed * POINT


def _outlook(view: View, move: int) -> "Slices[tuple[int, int]]":
    """The distance and live outs of the 14 tiles after a move."""
    if move == TAKE:
        view = _after_taking(view)
        move = yield from think(EXPERT, view)
    hand = without(view.hand, move & TILE) if move & TILE else view.hand
    yield
    return distance(hand, view.indicator), live_outs(view, hand)


def _after_taking(view: View) -> View:
    offer = bytes((view.offer,))
    piles = view.piles[:-1] + (view.piles[-1][:-1],)
    taken = (view.taken[0] + offer,) + view.taken[1:]
    return View(
        view.rules, view.indicator, view.hand + offer, view.stock, view.scores, piles, taken
    )
