"""Behind the title and the statistics, the expert catches up on the person's rounds."""

from time import ticks_ms

from handheld.luck.ledger import Ledger
from handheld.storage.state import LUCK
from handheld.tasks import load
from handheld.ui.screen import IDLE, remaining
from okey.native import ON_DEMAND, TYPE_CHECKING, const

if ON_DEMAND:
    from handheld.luck.expert_replay import compare

if TYPE_CHECKING:
    from handheld.game import Game
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.screen import Screen

_PATIENCE_MS = const(800)  # Someone who presses straight on never has the expert loaded.


def catch_up(store: "Store", game: "Game", screen: "Screen") -> "Task[None]":
    """The task to show a screen with. In mid-match there is no room for the expert."""
    if game.compares_luck and not store.session and _rounds_wait(store):
        started = ticks_ms()
        while left := remaining(started, _PATIENCE_MS):
            yield left
        while _rounds_wait(store):
            yield _compare_one(store)
            screen.stale = True
            yield
    while True:
        yield IDLE


def _rounds_wait(store: "Store") -> bool:
    return Ledger(store.state.parts.get(LUCK, b"")).rounds_waiting() > 0


def _compare_one(store: "Store") -> "Task[None]":
    """A key may drop this, and nothing is lost."""
    replay = yield from load(compare)
    yield replay(store.state.parts)
    store.save()
