"""A bot's move in two stages, since RAM has no room for the search for a finish beside a level."""

from handheld.tasks import load
from okey.native import ON_DEMAND, TYPE_CHECKING
from okey.yuzbir.bots import EASY

if ON_DEMAND:
    from okey.yuzbir.bots import ordinary
    from okey.yuzbir.bots.finishing import finishing_move

if TYPE_CHECKING:
    from handheld.tasks import Task
    from okey.yuzbir.view import View


def think(level: int, view: "View", patient: bool = True) -> "Task[int | bytes]":
    """The same move as `bots.think` gives."""
    if level > EASY and (move := (yield _finishing_move(view))):
        return move
    return (yield _ordinary_move(level, view, patient))


def _finishing_move(view: "View") -> "Task[int | bytes]":
    search = yield from load(finishing_move)
    return (yield search(view))


def _ordinary_move(level: int, view: "View", patient: bool) -> "Task[int | bytes]":
    players = yield from load(ordinary)
    yield players.MODULES[level]  # a reference, so that the loader imports the level
    return (yield players.ordinary_move(level, view, patient))
