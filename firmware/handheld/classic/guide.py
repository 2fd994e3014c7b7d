"""Sets up the guided round: a short one, with lessons first and then the coach at every step."""

from handheld.storage.state import MATCH
from handheld.tasks import load
from okey.native import ON_DEMAND, TYPE_CHECKING, const
from okey.rules import Rules

if ON_DEMAND:
    from handheld.classic.introduction import ClassicIntroduction
    from handheld.classic.session import ClassicSession
    from okey.match import Match

if TYPE_CHECKING:
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell

# A deal with an okey and a false okey, in which the coach's advice draws, takes and soon wins.
SEED = const(1851)
_EASY_BOTS = b"\0\1\2"
FIRST_LESSON = const(5)  # they count down to 1, which is the play


def start_guide(shell: "Shell", store: "Store") -> "Task[bool]":
    if not (yield from shell.ask(ClassicIntroduction)):
        return False
    make_session = yield from load(ClassicSession)
    make_match = yield from load(Match)
    match = make_match(Rules(), SEED)
    make_session(store, MATCH, match, _EASY_BOTS, FIRST_LESSON).leave()
    return True
