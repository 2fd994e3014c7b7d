"""Keys: pin interrupts in, a queue of debounced presses and auto-repeats out.

A press counts at its first edge, so debouncing adds no delay. Each key then goes round

    UP -> CLOSING -> DOWN <-> OPENING -> UP

and stays in CLOSING and OPENING until its contacts have had time to settle. A flash write holds
interrupts back, and then a whole press arrives as one late edge. That counts too, since any edge
of a key that was seen to be at rest is a press.
"""

from time import ticks_add, ticks_diff, ticks_ms

from machine import Pin, disable_irq, enable_irq

from handheld.hardware import roles
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType

# The odd states are those that settle. Entering CLOSING is a press.
_UP = const(0)
_CLOSING = const(1)
_DOWN = const(2)
_OPENING = const(3)
_NO_EDGE = const(4)  # added to a state when it is `poll` that calls the handler

# A key's next state. The interrupt handler, `thumb.debouncer`, looks it up here.
# fmt: off
RULES = bytes((
    # Still settling:   Settled:
    # open    closed    open      closed        At an edge in:
    _CLOSING, _CLOSING, _CLOSING, _CLOSING,     # UP
    _CLOSING, _CLOSING, _OPENING, _DOWN,        # CLOSING
    _OPENING, _DOWN,    _OPENING, _DOWN,        # DOWN
    _OPENING, _DOWN,    _OPENING, _CLOSING,     # OPENING
    #                                           With no edge:
    _UP,      _UP,      _UP,      _UP,          # UP
    _CLOSING, _CLOSING, _OPENING, _DOWN,        # CLOSING
    _OPENING, _DOWN,    _OPENING, _DOWN,        # DOWN
    _OPENING, _DOWN,    _UP,      _CLOSING,     # OPENING
))
# fmt: on

_SETTLE_MS = const(20)
_REARM_MS = const(3500)
_REPEAT_DELAY_MS = const(350)
_REPEAT_MS = const(80)
_MOST_REPEATS = const(125)  # ten seconds: a direction held for longer is stuck


class Keys:
    def __init__(
        self,
        board: "ModuleType",
        pins: list[Pin],
        handler: "Callable[[Pin], None]",
        changed: memoryview,
        states: memoryview,
        queue: memoryview,
    ) -> None:
        """The last four come from `thumb.debouncer`."""
        self.board = board
        self.roles: bytes = board.KEY_ROLES  # by key
        self.last = -1  # the key behind the latest role handed out
        self.repeated = False  # whether that was an auto-repeat
        self.active_at = ticks_ms()
        self.changed = changed  # its first byte is for `wait_for_interrupt` to test
        self._pins = pins
        self._handler = handler
        self._states = states
        self._queue = queue
        self._tail = self._repeats_left = self._repeat_at = 0
        for key in range(len(pins)):
            states[key] = _DOWN  # so a key that is down already, or bouncing, is no press
        self._since = ticks_add(self.active_at, -_REARM_MS)  # the handlers were set: overdue
        self.poll(self.active_at, 0)

    def is_down(self, key: int) -> bool:
        return self._pins[key]() == self.board.KEY_LEVEL

    def pending(self) -> bool:
        return self._queue[self._tail] != 0

    def discard(self) -> None:
        """Forget every press so far. A key that is still down does not repeat."""
        while self.pending():
            self._take()
        self._repeats_left = 0

    def next_role(self, now: int) -> int:
        """The role of the next press or auto-repeat, or -1."""
        if self.pending():
            self.last = self._take()
            self.repeated = False
            self._repeats_left = _MOST_REPEATS if self.roles[self.last] <= roles.DOWN else 0
            self._repeat_at = ticks_add(now, _REPEAT_DELAY_MS)
        elif self._repeats_left and ticks_diff(now, self._repeat_at) >= 0:
            # Repeats are made here and never queued, so a slow screen cannot overshoot.
            if not self.is_down(self.last) or self.roles[self.last] > roles.DOWN:
                self._repeats_left = 0
                return -1
            self.repeated = True
            self._repeats_left -= 1
            self._repeat_at = ticks_add(now, _REPEAT_MS)
        else:
            return -1
        self.active_at = now
        return self.roles[self.last]

    def poll(self, now: int, limit: int) -> int:
        """Settle the keys. Returns the ms until they next need attention, `limit` at most."""
        states = self._states
        if not 0 <= ticks_diff(now, self._since) < _REARM_MS:
            self._since = now
            for pin in self._pins:  # again and again, so that a handler that is lost comes back
                # Hard, because a bouncing contact overflows the queue of soft handlers.
                pin.irq(self._handler, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)
        self.changed[0] = 0
        if any(states):
            for key in range(len(states)):
                if states[key]:
                    interrupts = disable_irq()
                    try:
                        states[key] += _NO_EDGE
                        self._handler(self._pins[key])
                    finally:
                        enable_irq(interrupts)
                    if states[key] & 1:
                        limit = min(limit, _SETTLE_MS)
        if self._queue[self._tail]:
            return 0
        return min(limit, ticks_diff(self._repeat_at, now)) if self._repeats_left else limit

    def _take(self) -> int:
        """Remove the oldest press from the queue, and give its key."""
        key = self._queue[self._tail] - 1
        self._queue[self._tail] = 0
        self._tail = (self._tail + 1) % len(self._queue)
        return key
