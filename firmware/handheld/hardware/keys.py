"""Keys: pin interrupts in, a queue of debounced presses and auto-repeats out.

A press counts as soon as its line has stayed closed for some microseconds, which a dip picked up
from another wire does not, so debouncing adds no delay. Each key then goes round

    UP -> CLOSING -> DOWN <-> OPENING -> UP

and stays in CLOSING and OPENING until its contacts have had time to settle. A flash write holds
interrupts back, and then a whole press arrives as one late edge, with the line open again. Only
`flash_busy` tells that from a dip.
"""

from time import ticks_add, ticks_diff, ticks_ms

from machine import Pin, disable_irq, enable_irq

from handheld.hardware import roles
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType

# Entering CLOSING is a press.
_UP = const(0)
_CLOSING = const(1)
_DOWN = const(2)
_OPENING = const(3)

# A key's next state. The handler, `thumb.debouncer`, looks it up here at each edge and each poll.
# fmt: off
RULES = bytes((
    # Still settling:   Settled:
    # open    closed    open      closed        From:
    _UP,      _CLOSING, _UP,      _CLOSING,     # UP
    _CLOSING, _CLOSING, _OPENING, _DOWN,        # CLOSING
    _OPENING, _DOWN,    _OPENING, _DOWN,        # DOWN
    _OPENING, _DOWN,    _UP,      _CLOSING,     # OPENING
    #                                           While the flash is busy, from:
    _CLOSING, _CLOSING, _CLOSING, _CLOSING,     # UP
    _CLOSING, _CLOSING, _OPENING, _DOWN,        # CLOSING
    _OPENING, _DOWN,    _OPENING, _DOWN,        # DOWN
    _OPENING, _DOWN,    _OPENING, _CLOSING,     # OPENING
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
        flash_busy: memoryview,
        states: memoryview,
        queue: memoryview,
    ) -> None:
        """The last five come from `thumb.debouncer`."""
        self.board = board
        self.roles: bytes = board.KEY_ROLES  # by key
        self.last = -1  # the key behind the latest role handed out
        self.repeated = False  # whether that was an auto-repeat
        self.active_at = ticks_ms()
        self.changed = changed  # one byte, which the handler sets when a key changes state
        self.flash_busy = flash_busy  # one byte, to be kept at 1 while a file is being written
        self._pins = pins
        self._handler = handler
        self._states = states
        self._queue = queue
        self._tail = 0
        self._repeats_left = 0
        self._repeat_at = 0
        for key in range(len(pins)):
            states[key] = _DOWN  # so a key that is down already, or bouncing, is no press
        self._arm(self.active_at)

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
        self.changed[0] = 0
        if not 0 <= ticks_diff(now, self._armed_at) < _REARM_MS:
            self._arm(now)  # again and again, so that a handler that is lost comes back
        states = self._states
        if any(states):
            for key in range(len(states)):
                if states[key] != _UP:
                    self._look(self._pins[key])
                    if states[key] in (_CLOSING, _OPENING):
                        limit = min(limit, _SETTLE_MS)
        if self._queue[self._tail]:
            return 0
        return min(limit, ticks_diff(self._repeat_at, now)) if self._repeats_left else limit

    def look_at_all(self) -> None:
        """Notice any key that is down although no edge has told of it."""
        for pin in self._pins:
            self._look(pin)

    def _look(self, pin: Pin) -> None:
        interrupts = disable_irq()
        try:
            self._handler(pin)
        finally:
            enable_irq(interrupts)

    def _arm(self, now: int) -> None:
        self._armed_at = now
        for pin in self._pins:
            # Hard, because a bouncing contact overflows the queue of soft handlers.
            pin.irq(self._handler, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)
        self.look_at_all()  # setting a handler forgets an edge that was waiting

    def _take(self) -> int:
        """Remove the oldest press from the queue, and give its key."""
        key = self._queue[self._tail] - 1
        self._queue[self._tail] = 0
        self._tail = (self._tail + 1) % len(self._queue)
        return key
