"""Sets up the guided round of 101: its lessons come as they are needed, with the coach's advice."""

from handheld.storage.state import MATCH
from handheld.tasks import load
from handheld.yuzbir.game import GAME
from okey.native import ON_DEMAND, TYPE_CHECKING, const
from okey.yuzbir.rules import Rules

if ON_DEMAND:
    from handheld.yuzbir.introduction import YuzbirIntroduction
    from handheld.yuzbir.session import YuzbirSession
    from okey.yuzbir.match import Match

if TYPE_CHECKING:
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell

# A deal in which the coach's advice draws, opens with a tile taken, lays off and finishes.
SEED = const(1523)
_EASY_BOTS = b"\0\1\2"
_EVERY_LESSON = const(0xFF)


def start_guide(shell: "Shell", store: "Store") -> "Task[bool]":
    if not (yield from shell.ask(YuzbirIntroduction)):
        return False
    make_session = yield from load(YuzbirSession)
    make_match = yield from load(Match)
    match = make_match(Rules(1), SEED)
    make_session(store, MATCH + GAME.number, match, _EASY_BOTS, _EVERY_LESSON).leave()
    return True
