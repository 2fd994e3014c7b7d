"""One thing for a learner to do at the table. The menu key skips it."""

from time import ticks_ms

from assets import words

from handheld.classic.session import INDICATOR, underlines
from handheld.gfx import colours
from handheld.hardware import roles
from handheld.ui.screen import CLOSED, IDLE, Screen, direction, remaining
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.classic.scene import ClassicScene
    from handheld.gfx.canvas import Canvas
    from handheld.tasks import Task
    from handheld.ui.chrome import Chrome

_SAY_MS = const(1100)


class Lesson(Screen):
    def __init__(
        self, chrome: "Chrome", view: "ClassicScene", word: int, target: int, tiles: bytes
    ) -> None:
        """`target` is where to press ok or, below 0, how many tiles to bring into melds."""
        super().__init__(chrome)
        self.view, self._word, self.target, self.tiles = view, word, target, tiles
        self._said = self._said_at = 0
        view.rack.settle([])

    def mended(self) -> bool:
        melds = underlines(self.view.rack.slots, self.view.round.indicator, False)
        return sum(length for _, length in melds) >= -self.target > 0

    def key(self, role: int, repeat: bool) -> int | None:
        rack = self.view.rack
        if role == roles.MENU or self._said == words.WELL_DONE:
            return CLOSED
        self._said = 0
        if direction(role):
            rack.move(direction(role), role <= roles.RIGHT, [INDICATOR] * (self.target >= 0))
        elif role == roles.BACK and rack.carrying:
            rack.put_back()
        elif role == roles.OK and self.target < 0 and not rack.carrying:
            rack.lift()
        elif role == roles.OK:
            done = rack.cursor == self.target or self.mended()
            rack.carrying, self._said_at = 0, ticks_ms()
            self._said = words.WELL_DONE if done else words.NOT_YET
            self.chrome.device.beep("turn" if done else "refuse")
        return None

    def work(self) -> "Task[int]":
        while True:
            left = remaining(self._said_at, _SAY_MS) if self._said else IDLE
            if not left and self._said == words.WELL_DONE:
                return CLOSED
            if not left:
                self._said, self.stale = 0, True
            yield left

    def draw(self, canvas: "Canvas") -> None:
        view, text = self.view, self.chrome.text
        word = (
            words.CHOOSE
            if self.target >= 0
            else words.PUT_DOWN
            if view.rack.carrying
            else words.LIFT
        )
        view.draw(canvas, ((roles.OK, word), (roles.MENU, words.SKIP)), (view.rack.tile(),))
        if self._said:
            view.draw_line(text[self._said], colours.WHITE)
        else:
            view.draw_line(text[self._word], colours.GOLD, self.tiles)
        view.draw_cursor(canvas, (view.rack.tile(),))
