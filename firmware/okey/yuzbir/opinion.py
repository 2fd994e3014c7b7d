"""What the expert would do in a turn of 101. It is the only part of that coach with a bot."""

from okey.moves import KIND, TAKE
from okey.native import TYPE_CHECKING
from okey.yuzbir.bots import EXPERT
from okey.yuzbir.laying import after
from okey.yuzbir.moves import ADD_LOW, SWAP
from okey.yuzbir.reasons import Opinion

if TYPE_CHECKING:
    from collections.abc import Callable

    from okey.yuzbir.solver import Slices
    from okey.yuzbir.view import View

    Think = Callable[[int, View, bool], Slices[int | bytes]]


def ask_expert(think: "Think", view: "View", patient: bool) -> "Slices[Opinion]":
    """Play the turn out. Only a `patient` expert is also asked whether it would rather wait.

    `think` is `bots.think`, or whatever gives the same moves.
    """
    plan: list[int | bytes] = []
    end = view
    while True:
        move = yield from think(EXPERT, end, False)
        if isinstance(move, int) and move != TAKE and not ADD_LOW <= move & KIND <= SWAP:
            break
        plan.append(move)
        end = after(end, move)
        yield
    waiting = 0
    if patient and plan and len(end.hand) > 1:
        other = yield from think(EXPERT, view, True)
        if isinstance(other, int) and other != plan[0]:
            waiting = other
    return Opinion(plan, end, move, waiting)
