"""What every screen is, and the arithmetic of waiting."""

from time import ticks_diff, ticks_ms

from handheld.hardware import roles
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from handheld.gfx.canvas import Canvas
    from handheld.tasks import Task
    from handheld.ui.chrome import Chrome

IDLE = const(-1)
CLOSED = const(0)  # the answer of a screen that was left with nothing chosen


def remaining(start: int | None, duration: int) -> int:
    """The ms left of a wait. No start, or one too old for the tick counter, is long past."""
    elapsed = duration if start is None else ticks_diff(ticks_ms(), start)
    return duration - elapsed if 0 <= elapsed < duration else 0


def direction(role: int) -> int:
    """-1 for left and up, 1 for right and down, otherwise 0."""
    return 0 if role > roles.DOWN else 1 if role & 1 else -1


class Screen:
    """`draw` describes the whole screen each time; the glass works out what changed."""

    serial = -1  # the shell numbers each turn that a screen has on the glass
    asks = False  # if it does, presses count only from when it is on the glass

    def __init__(self, chrome: "Chrome") -> None:
        self.chrome = chrome
        self.stale = True  # set to be drawn again

    def enter(self) -> None:
        """It is about to take the place of another screen."""

    def key(self, role: int, repeat: bool) -> "Any":
        """Return an answer, which closes the screen, or None to be drawn again."""
        return CLOSED if role in (roles.BACK, roles.MENU) else None

    def work(self) -> "Task[Any]":
        """The task that runs while the screen shows. What it returns is an answer too."""
        while True:
            yield IDLE

    def draw(self, canvas: "Canvas") -> None:
        raise NotImplementedError
