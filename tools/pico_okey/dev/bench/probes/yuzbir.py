"""Times the 101 solver and bots on the chip, after `core.py`. Times are in microseconds."""

import gc
from time import ticks_diff, ticks_us

from okey.bots import run
from okey.yuzbir import solver
from okey.yuzbir.bots import think
from okey.yuzbir.packing import unpack as unpack_101


def meld_value(hand: bytes, indicator: int) -> int:
    return run(solver.meld_value(hand, indicator))


def time_turns(level: int, positions: list[str]) -> list[tuple[int, int]]:
    """For each position, all the thought of a whole turn, and its longest slice."""
    times = []
    for text in positions:
        match = unpack_101(bytes.fromhex(text))
        seat = match.round.turn
        gc.collect()  # the garbage of unpacking is not the bot's
        whole = longest = 0
        while match.round.turn == seat and not match.round.over:
            thought, move = think(level, match.view(seat)), None
            while move is None:
                started = ticks_us()
                try:
                    next(thought)
                except StopIteration as stop:
                    move = stop.value
                spent = ticks_diff(ticks_us(), started)
                whole += spent
                longest = max(longest, spent)
            match.apply(seat, move)
        times.append((whole, longest))
    return times
