"""The expert plays a deal from the person's seat, against the same bots."""

from handheld.match.session import PEOPLE_A_LEVEL, PERSON
from handheld.tasks import load
from okey import bots
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.tasks import Task
    from okey.match import Match


def play_out(match: "Match", people: bytes, moved: "Callable[[], object]") -> "Task[None]":
    """Play the round to its end, and call `moved` after each move."""
    round_ = match.round
    loaded = []  # The bots' code stays in RAM to the round's end, since this task has loaded it.
    while not round_.over:
        seat = round_.turn
        view = round_.view(seat)
        level = bots.EXPERT if seat == PERSON else people[seat - 1] // PEOPLE_A_LEVEL
        module = bots.module_for(level, view)
        if module not in loaded:
            loaded.append(module)
            yield from load(module)
        move = yield bots.think(level, view)
        yield
        match.apply(seat, move)
        moved()
        yield
