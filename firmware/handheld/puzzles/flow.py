"""The puzzles. They load both games' solvers in turn, so a soft reset opens and closes them."""

from handheld.puzzles.progress import Progress
from handheld.storage.state import PUZZLES, RESTART
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.puzzles.numbers import Numbers
    from handheld.puzzles.solving import solve

if TYPE_CHECKING:
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def play_puzzles(shell: "Shell", store: "Store") -> "Task[None]":
    """While RESTART is not empty, a boot comes straight here, after a power cut too."""
    parts = store.state.parts
    if parts.get(RESTART):
        progress = store.session = Progress(parts.get(PUZZLES, b""))
        while number := (yield from shell.ask(Numbers, progress)):
            while number:
                number = yield from shell.call(solve, store, progress, number)
    parts[RESTART] = b"" if parts.get(RESTART) else b"\1"
    shell.glass.show_busy()
    store.save()
    shell.device.soft_reset()
