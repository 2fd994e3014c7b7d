"""What a player can see of the difference between two moves."""

from okey import coach, solver
from okey.coach import Reason, counting
from okey.coach.finish import freeing, match_after, points_of
from okey.moves import DISCARD, DRAW, FINISH, KIND, TAKE, TILE
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE, joker_face

if TYPE_CHECKING:
    from okey.bots import Slices
    from okey.view import View

_LATE_TURNS = const(16)  # of all seats together; about when the expert starts to hold tiles back
_MUCH_WIDER = const(3)  # A take that leaves this many times the outs is never turned down.


def separate(view: "View", worse: int, better: int) -> "Slices[Reason | None]":
    """The most telling thing in favour of `better`, or None if nothing shows."""
    missed = sure_points(view, worse)
    yield
    points = sure_points(view, better)
    if points > missed:
        return Reason(coach.FINISHES, b"", points, missed)
    yield
    if missed:
        waits_on = better & KIND == DISCARD or (better == DRAW and points == missed)
        return plays_on(view, better, missed) if waits_on else None
    at_stake = worse & TILE or view.offer
    if at_stake & FACE == joker_face(view.indicator) and better != DRAW:
        return Reason(coach.KEEPS_OKEY)

    other = counting.left_by(view, worse)
    yield
    hand = counting.left_by(view, better)
    yield
    distance = solver.distance(hand, view.indicator)
    other_distance = solver.distance(other, view.indicator)
    if distance < other_distance:
        return by_pairs(view, hand) or Reason(coach.NEARER, b"", distance, other_distance)
    yield
    outs = sum(counting.outs_of(view, hand).values())
    yield
    other_outs = sum(counting.outs_of(view, other).values())
    yield
    if better == DRAW and distance == other_distance:
        if other_outs > 0 and other_outs >= _MUCH_WIDER * outs:
            return None
        return Reason(coach.NO_NEARER, bytes((at_stake,)), max(0, other_outs - outs))
    if distance > other_distance:
        # A single other out is no reason to leave a tile that gains a step.
        is_narrower = better == DRAW and outs > other_outs and outs > 1
        return Reason(coach.NARROWER, bytes((at_stake,)), outs) if is_narrower else None
    if outs > other_outs:
        return Reason(coach.WIDER, b"", outs, other_outs)
    if better & KIND == DISCARD and distance:
        return held_back(view, at_stake, better & TILE) or looser(view, at_stake, better & TILE)
    return None


def held_back(view: "View", kept: int, thrown: int) -> Reason | None:
    """Late in a round, that the next player may want the one tile and not the other."""
    turns = (len(view.piles[0]) + len(view.taken[1])) * len(view.piles)
    theirs = counting.kept_by_next_player(view)
    took = counting.neighbours(view, kept, theirs)
    if turns < _LATE_TURNS or not took or counting.neighbours(view, thrown, theirs):
        return None
    if counting.in_a_meld(view, kept):  # nobody needs a warning to keep that
        return None
    return Reason(coach.WANTED, bytes((took[-1], kept)))


def looser(view: "View", kept: int, thrown: int) -> Reason | None:
    """That the tile thrown has fewer neighbours in the hand than the one kept."""
    fewer = len(counting.neighbours(view, thrown, view.hand))
    more = len(counting.neighbours(view, kept, view.hand))
    return Reason(coach.LOOSER, bytes((thrown, kept))) if fewer < more else None


def plays_on(view: "View", move: int, points: int) -> Reason | None:
    """Why a move that keeps a winning hand beats finishing for `points`."""
    hand = counting.left_by(view, move)
    if not solver.is_win(hand, view.indicator):
        return None
    outcome = match_after(view, points)
    if outcome is not None:  # the match would end, so more points are of no use
        return Reason(coach.LOSES_MATCH) if outcome < 0 else None
    later, _, _ = freeing(view, hand, points)
    return Reason(coach.PLAYS_ON, b"", later, points) if later else None


def by_pairs(view: "View", hand: bytes) -> Reason | None:
    pairs = solver.pair_distance(hand, view.indicator)
    melds = solver.meld_distance(hand, view.indicator)
    return Reason(coach.PAIRS, b"", pairs, melds) if pairs < melds else None


def sure_points(view: "View", move: int) -> int:
    """The most that a move is sure to finish for on this turn."""
    if move & KIND == FINISH:
        return points_of(view, view.hand, move & TILE)
    if move == TAKE:
        hand = view.hand + bytes((view.offer,))
        tiles = solver.finishing_tiles(hand, view.indicator)
        return max([0] + [points_of(view, hand, tile) for tile in tiles])
    if move == DRAW and solver.is_win(view.hand, view.indicator):
        pairs = not solver.pair_distance(view.hand, view.indicator)
        return view.rules.finish_points(view.indicator, pairs, False)
    return 0
