"""Times the solver and the bots on the chip. Times are in microseconds."""

import gc
from time import ticks_diff, ticks_us

from okey import bots
from okey.native import TYPE_CHECKING
from okey.packing import pack, unpack

if TYPE_CHECKING:
    from collections.abc import Callable


def _clock_cost() -> int:
    started = ticks_us()
    return ticks_diff(ticks_us(), started)


def time_hands(function: "Callable", hands: list[str]) -> list[int]:
    clock_cost = min(_clock_cost() for _ in range(5))
    times = []
    for text in hands:
        tiles = bytes.fromhex(text)
        indicator, hand = tiles[0], tiles[1:]
        started = ticks_us()
        function(hand, indicator)
        times.append(ticks_diff(ticks_us(), started) - clock_cost)
    return times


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


def time_decisions(level: int, positions: list[str]) -> list[tuple[int, int]]:
    """For each position, the whole decision and its longest slice."""
    times = []
    for text in positions:
        match = unpack(bytes.fromhex(text))
        view = match.view(match.round.turn)
        __import__(bots.module_for(level, view))  # as the game's loader does, in its own slice
        gc.collect()  # the garbage of unpacking is not the bot's
        longest = 0
        started = last = ticks_us()
        for _ in bots.think(level, view):
            now = ticks_us()
            longest = max(longest, ticks_diff(now, last))
            last = now
        now = ticks_us()
        times.append((ticks_diff(now, started), max(longest, ticks_diff(now, last))))
    return times


def time_packing(text: str) -> tuple[int, int]:
    data = bytes.fromhex(text)
    gc.collect()
    started = ticks_us()
    match = unpack(data)
    unpacked = ticks_us()
    pack(match)
    return ticks_diff(ticks_us(), unpacked), ticks_diff(unpacked, started)


def answers(function: "Callable", hands: list[str]) -> list[int]:
    return [function(tiles[1:], tiles[0]) for tiles in map(bytes.fromhex, hands)]
