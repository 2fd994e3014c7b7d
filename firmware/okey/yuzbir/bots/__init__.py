"""Four levels of 101 player. A bot's move is a pure function of its view, in mid-turn too."""

from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from okey.yuzbir.solver import Slices
    from okey.yuzbir.view import View

EASY = const(0)
NORMAL = const(1)
HARD = const(2)
EXPERT = const(3)
LEVELS = ("easy", "normal", "hard", "expert")


def think(level: int, view: "View", patient: bool = True) -> "Slices[int | bytes]":
    """Yield None between slices of work, and return one move. It may be dropped half way.

    Ask again after each move, until the turn has passed.
    """
    # They are imported here, so that a handheld can load either without the other.
    from okey.yuzbir.bots.finishing import finishing_move
    from okey.yuzbir.bots.ordinary import ordinary_move

    if level > EASY and (move := (yield from finishing_move(view))):
        return move
    return (yield from ordinary_move(level, view, patient))
