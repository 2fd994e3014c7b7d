"""What the expert makes of a position at a glance. It is the only part of the coach with a bot.

A *worth* is the lead to expect from the round, above that of losing it: see okey/bots/value.py.
"""

from okey.bots import best_finish, expert, playing_on
from okey.bots.prospects import LOSING, POINT, Prospects
from okey.bots.reading import read
from okey.moves import DRAW, FINISH, PASS, TAKE
from okey.native import TYPE_CHECKING, const
from okey.round import HAND
from okey.solver import is_win
from okey.tiles import FACE

if TYPE_CHECKING:
    from okey.bots import Slices
    from okey.view import View

_GLANCE = const(0)  # the expert's budget for looking ahead


def preferences(view: "View", also: int = 0) -> "Slices[dict[int, int]]":
    """The choices by worth. Only their differences count, which is all that advice needs.

    A choice is DRAW, TAKE, FINISH, or the played face to throw. Throws that spoil the hand are
    left out, but for the face `also` in a hand that does not win.
    """
    if len(view.hand) == HAND:
        gain = (yield from expert.gain_from_taking(view, _GLANCE)) if view.stock else 0
        return {DRAW: 0, TAKE: gain}
    if not is_win(view.hand, view.indicator):
        return (yield from expert.throw_worths(view, also, _GLANCE))
    gains = yield from playing_on.throw_worths(view)
    gains[FINISH] = gains.pop(0)
    return gains


def worths(view: "View", preferred: dict[int, int], also: int) -> "Slices[dict[int, int]]":
    """The same choices at their whole worths, with PASS or the played face `also` among them."""
    if len(view.hand) > HAND and FINISH not in preferred:
        return preferred
    table = Prospects(view, (yield from read(view)), _GLANCE)
    if len(view.hand) == HAND:
        taking = yield from table.best(table.hand + bytes((view.offer & FACE,)), 0)
        return {TAKE: taking, DRAW: taking - preferred[TAKE], PASS: LOSING}
    finishing = finish_worth(view, best_finish(view)[0])
    found = {choice: finishing + gain for choice, gain in preferred.items()}
    if also not in found:
        found[also] = yield from table.worth(table.less(also))
    return found


def finish_worth(view: "View", points: int) -> int:
    """Worth is in the points of an ordinary round, which a coloured indicator doubles."""
    ordinary = view.rules.finish_points(view.indicator, False, False)
    return LOSING + 2 * POINT * points // ordinary
