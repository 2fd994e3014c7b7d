"""Times the solvers and the bots on the chip. Times are in microseconds."""

import gc
from time import ticks_diff, ticks_us

from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def _clock_cost() -> int:
    started = ticks_us()
    return ticks_diff(ticks_us(), started)


def time_hands(function: "Callable", hands: list[str], summary: "Callable" = bool) -> list[tuple]:
    """For each hand, the time of one call and a summary of its answer."""
    clock_cost = min(_clock_cost() for _ in range(5))
    results = []
    for text in hands:
        tiles = bytes.fromhex(text)
        indicator, hand = tiles[0], tiles[1:]
        started = ticks_us()
        answer = function(hand, indicator)
        results.append((ticks_diff(ticks_us(), started) - clock_cost, summary(answer)))
    return results


def allocations(function: "Callable", hands: list[str]) -> list[int]:
    sizes = []
    for text in hands:
        tiles = bytes.fromhex(text)
        indicator, hand = tiles[0], tiles[1:]
        gc.disable()
        before = gc.mem_alloc()
        function(hand, indicator)
        after = gc.mem_alloc()
        gc.enable()
        sizes.append(after - before)
    return sizes


def time_thought(
    bots: "Any", level: int, packing: "Any", positions: list[str], whole_turn: bool
) -> list[int]:
    """For each packed match, how long a bot thinks over its next move, or over its whole turn."""
    times = []
    for text in positions:
        match = packing.unpack(bytes.fromhex(text))
        seat = match.round.turn
        gc.collect()  # the garbage of unpacking is not the bot's
        total = 0
        while match.round.turn == seat and not match.round.over:
            view = match.view(seat)
            started = ticks_us()
            move = finish(bots.think(level, view))
            total += ticks_diff(ticks_us(), started)
            if not whole_turn:
                break
            match.apply(seat, move)
        times.append(total)
    return times


def finish(slices: "Any") -> "Any":
    try:
        while True:
            next(slices)
    except StopIteration as stop:
        return stop.value
