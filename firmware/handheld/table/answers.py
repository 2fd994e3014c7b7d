"""What ends a showing of the table: a key of the person's, or the work that goes on behind it."""

from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

# The kinds of answer, and the value that each has.
PRESS = const(0)  # the stop that the person chose
THROW = const(1)  # the tile that they pressed twice
SORT = const(2)
MENU = const(3)
CARRY_MELD = const(4)
BOT_MOVE = const(5)  # the move
HINT = const(6)  # the coach's advice


class Answer:
    def __init__(self, kind: int, value: "Any" = None) -> None:
        self.kind = kind
        self.value = value
