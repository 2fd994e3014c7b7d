"""A hint: the coach's move, its one reason, and what the hand then waits for."""

from okey import coach, solver
from okey.coach import Hint, counting
from okey.coach.advice import advise
from okey.coach.finish import freeing
from okey.moves import PASS, SHOW
from okey.native import TYPE_CHECKING
from okey.tiles import joker_face

if TYPE_CHECKING:
    from okey.bots import Slices
    from okey.view import View


def hint(view: "View", preferred: dict[int, int]) -> "Slices[Hint]":
    """`preferred` is what `opinion.preferences` gave. The bot may have left RAM since."""
    move, reason = yield from advise(view, preferred)
    yield
    hand = counting.left_by(view, move)
    yield
    outs: dict[int, int] = {}
    if reason.kind == coach.PLAYS_ON:
        counts, joker = solver.live_counts(view), joker_face(view.indicator)
        _, faces, _ = freeing(view, hand, reason.other)
        outs = {face: counts[solver.played_face(face, joker)] for face in faces}
    elif move not in (SHOW, PASS):
        outs = counting.outs_of(view, hand)
    live = {face: copies for face, copies in outs.items() if copies}
    return Hint(move, reason, solver.distance(hand, view.indicator), live)
