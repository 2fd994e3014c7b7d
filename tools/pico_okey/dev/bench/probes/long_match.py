"""Plays a long classic match by keys on the unix port, and weighs the heap at each result."""

import gc

from handheld.hardware import roles
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

_FULL_HAND = 15


def weigh_rounds(app: "Any", start_points: int, paths: list[str], code_list: memoryview) -> None:
    """The person sorts each hand, which leaves the cursor on a loose tile, and presses ok."""
    for path in paths:  # or the table of names would grow by a step when a rare screen first loads
        with open(path) as file:
            compile(file.read(), path, "exec")
    _rest(app)
    match = app.store.session.match
    match.rules.start_points = start_points  # more than the menu offers
    match.scores[:] = [start_points] * len(match.scores)
    while True:
        sorted_at = None
        while not match.round.over:
            if len(match.round.hands[0]) == _FULL_HAND and sorted_at != len(match.round.log):
                sorted_at = len(match.round.log)
                _press(app, roles.SORT)
            _press(app, roles.OK)
        code_list[:] = bytes(4)
        gc.collect()
        with open("rounds.txt", "a") as log:  # not in a list, which would itself grow
            print(gc.mem_alloc(), file=log)
        if match.over:
            return
        while match.round.over:
            _press(app, roles.OK)


def _press(app: "Any", role: int) -> None:
    app.key(role, False)
    _rest(app)


def _rest(app: "Any") -> None:
    while not app.step(0):
        pass
