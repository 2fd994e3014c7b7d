"""The expert plays a deal from the person's seat, against the same bots."""

from handheld.match.session import PEOPLE_A_LEVEL
from okey import bots
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

    from okey.match import Match


def play_out(
    match: "Match", people: bytes, moved: "Callable[[], object]"
) -> "Generator[Any, Any, None]":
    """A task: play the round to its end, and call `moved` after each move."""
    round_, named = match.round, []
    while not round_.over:
        seat, view = round_.turn, round_.view(round_.turn)
        level = people[seat - 1] // PEOPLE_A_LEVEL if seat else bots.EXPERT
        # Named by this task, each stays in RAM to the round's end.
        if (name := bots.module_for(level, view)) not in named:
            named.append(name)
            yield name
        move = yield bots.think(level, view)
        yield
        match.apply(seat, move)
        moved()
        yield
