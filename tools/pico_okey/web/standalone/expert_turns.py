"""Four experts play, for the benchmark. The page steps them as it steps the firmware."""

import pointers  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

pointers.install()


def stepper(package: str) -> "Any":
    """A function that does one slice of thought, and returns whether that ended a turn."""
    slices = _slices(package)
    return lambda: next(slices)


def _slices(package: str) -> "Iterator[bool]":
    bots, matches, rules = (
        __import__(package + module, None, None, ("_",)) for module in (".bots", ".match", ".rules")
    )
    seed = 0
    while True:
        seed += 1
        match = matches.Match(rules.Rules(), seed)
        while not match.round.over:
            seat = match.round.turn
            thought = bots.think(bots.LEVELS.index("expert"), match.view(seat))
            try:
                while True:
                    next(thought)
                    yield False
            except StopIteration as done:
                match.apply(seat, done.value)
            yield match.round.over or match.round.turn != seat
