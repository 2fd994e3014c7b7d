"""What every level does when it sees no finish."""

from okey.moves import DISCARD, DRAW, PASS, TAKE
from okey.native import TYPE_CHECKING
from okey.yuzbir.bots import HARD, basics
from okey.yuzbir.laying import after
from okey.yuzbir.moves import PUT_BACK, UNDO

if TYPE_CHECKING:
    from collections.abc import Callable

    from okey.yuzbir.solver import Slices
    from okey.yuzbir.view import View

    Lays = Callable[[View], Slices[int | bytes]]

# By level, the module that `ordinary_move` imports. A loader may do so first.
MODULES = (
    "okey.yuzbir.bots.easy",
    "okey.yuzbir.bots.normal",
    "okey.yuzbir.bots.hard",
    "okey.yuzbir.bots.expert",
)


def ordinary_move(level: int, view: "View", patient: bool) -> "Slices[int | bytes]":
    """The next move, by the level's own module.

    Each such module has generators: `lays(view)` returns the next lay or nothing, and
    `throws(view)` the tile to throw. From `hard` up, `waits(view, ready)` says whether to pass up a
    take or a lay, where `ready` is the view that it would lay from. Only the `patient` ask that.
    """
    bot = __import__(MODULES[level], None, None, ("lays",))
    move: int | bytes = 0
    if view.drawn or view.offer:
        ready = view if view.drawn else after(view, TAKE)
        move = yield from (settle(ready, bot.lays) if ready.must_lay else bot.lays(ready))
        may_wait = patient and level >= HARD and not view.must_lay
        if move and may_wait and (yield from bot.waits(view, ready)):
            move = 0
    if not view.drawn:
        return TAKE if move else DRAW if view.stock else PASS
    if view.must_lay:
        # Only a person takes a tile that this level would not lay, or that nobody could.
        return move or (yield from settle(view)) or (UNDO if view.lays else PUT_BACK)
    return move or DISCARD | (yield from bot.throws(view))


def settle(view: "View", lays: "Lays" = basics.lays) -> "Slices[int | bytes]":
    """The next lay, if these lays go on to lay the tile taken; or else 0."""
    first: int | bytes = 0
    while view.must_lay:
        move = yield from lays(view)
        if not move:
            return 0
        first = first or move
        view = after(view, move)
        yield
    return first
