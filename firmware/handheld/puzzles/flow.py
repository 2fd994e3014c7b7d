"""The puzzles, from the choice of a kind until the player leaves for the title."""

from handheld.puzzles.progress import NO_PUZZLE, Progress
from handheld.storage.state import PUZZLES, RESTART, TO_TITLE
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.puzzles.kinds import Kinds
    from handheld.puzzles.numbers import Numbers
    from handheld.puzzles.solving import solve

if TYPE_CHECKING:
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def play_puzzles(shell: "Shell", store: "Store") -> "Task[None]":
    progress = Progress(store.state.parts.get(PUZZLES, b""))
    store.session = progress
    while (yield from shell.ask(Kinds, progress)):
        while (number := (yield from shell.ask(Numbers, progress))) != NO_PUZZLE:
            while number != NO_PUZZLE:
                number = yield from shell.call(solve, store, progress, number)
    store.state.parts[PUZZLES] = progress.pack()
    store.session = None
    store.state.parts[RESTART] = TO_TITLE
