"""What a winning hand is worth now, and what playing on can really bring."""

from okey.native import TYPE_CHECKING
from okey.solver import finishing_tiles, live_counts, outs, pair_distance, played_face, without
from okey.tiles import FACE, joker_face

if TYPE_CHECKING:
    from okey.view import View


def finish(view: "View", chosen: int = 0) -> tuple[int, int, int, int, int, int]:
    """`(tile, points, spare, later, unseen, beaten)` for 15 tiles; `chosen` settles ties.

    Finishing with `tile` scores `points`; both are 0 if the hand does not win. Throwing `spare`
    plays on; it is 0 if there is only an okey to throw, or the round may be drawn before the next
    turn. Then `unseen` tiles would allow an okey throw for `later`; both are 0 unless that beats
    `points`. If an opponent finishes first, this seat loses at least `beaten`.
    """
    hand, indicator = view.hand, view.indicator
    tiles = finishing_tiles(hand, indicator)
    points, _, tile = max([(points_of(view, hand, t), t == chosen, t) for t in tiles] + [(0, 0, 0)])
    best = 0, 0, False, 0
    if view.stock >= len(view.piles) - 1:
        for spare in tiles:
            if spare & FACE != joker_face(indicator):
                later, _, unseen = freeing(view, without(hand, spare), points)
                best = max(best, (later, unseen, spare == chosen, spare))
    later, unseen, _, spare = best
    return tile, points, spare, later, unseen, view.rules.finish_points(indicator, False, False)


def points_of(view: "View", hand: bytes, tile: int) -> int:
    """What finishing these 15 tiles with this one costs each opponent."""
    indicator = view.indicator
    pairs = not pair_distance(without(hand, tile), indicator)
    return view.rules.finish_points(indicator, pairs, tile & FACE == joker_face(indicator))


def match_after(view: "View", points: int) -> int | None:
    """1 if finishing for these points wins the match and -1 if it loses it; 0 if it ends in a tie,
    which rounds won settle; None if the match goes on."""
    scores = [score - loss for score, loss in zip(view.scores, view.rules.losses(0, points))]
    if min(scores) > 0:
        return None
    # Of four the two highest win, and otherwise the highest.
    line = sorted(scores[1:])[-2 if len(scores) == 4 else -1]
    return (scores[0] > line) - (scores[0] < line)


def freeing(view: "View", hand: bytes, points: int) -> tuple[int, bytes, int]:
    """For 14 winning tiles: the best okey throw that one more tile could allow, the faces that do,
    and their unseen copies. It is `(0, b"", 0)` unless such a throw beats `points`."""
    later, faces, unseen = 0, b"", 0
    joker = joker_face(view.indicator)
    for okey in hand:
        if okey & FACE == joker:
            counts = live_counts(view)
            rest = without(hand, okey)
            by_pairs = pair_distance(rest, view.indicator) == 1
            worth = view.rules.finish_points(view.indicator, False, True)
            for face in outs(rest, view.indicator):
                copies = counts[played_face(face, joker)]
                if by_pairs:
                    worth = points_of(view, hand + bytes((face,)), okey)
                if copies and worth > points and worth >= later:
                    if worth > later:
                        later, faces, unseen = worth, b"", 0
                    faces += bytes((face,))
                    unseen += copies
            break
    return later, faces, unseen
