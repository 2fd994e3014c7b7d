"""One thing for a learner to do at the table. It answers DONE, or CLOSED to go back to its card."""

from time import ticks_ms

from assets import words

from handheld.classic.session import INDICATOR, underlines
from handheld.gfx import colours
from handheld.hardware import roles
from handheld.table.rack import AT_REST
from handheld.ui.screen import CLOSED, IDLE, Screen, direction, remaining
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.classic.scene import ClassicScene
    from handheld.gfx.canvas import Canvas
    from handheld.tasks import Task
    from handheld.ui.chrome import Chrome, Hints

_SAY_MS = const(1100)


class Lesson(Screen):
    def __init__(
        self,
        chrome: "Chrome",
        scene: "ClassicScene",
        word: int,
        tiles: bytes,
        target: int | None = None,
        melded: int = 0,
    ) -> None:
        """The task is to press ok at `target` or, with none, to bring `melded` tiles into melds."""
        super().__init__(chrome)
        self.scene = scene
        self.tiles = tiles
        self.target = target
        self._word = word
        self._melded = melded
        self._verdict = 0  # WELL_DONE or NOT_YET, while it shows
        self._judged_at = 0
        scene.rack.settle([])

    def is_done(self) -> bool:
        rack = self.scene.rack
        if self.target is not None:
            return rack.cursor == self.target
        melds = underlines(rack.slots, self.scene.round.indicator, False)
        return sum([length for _, length in melds]) >= self._melded

    def key(self, role: int, repeat: bool) -> int | None:
        rack = self.scene.rack
        if role == roles.BACK and not rack.carrying:
            self._verdict = 0
            return CLOSED
        if role == roles.MENU or self._verdict == words.WELL_DONE:
            return words.DONE
        self._verdict = 0
        if direction(role):
            stops = [] if self.target is None else [INDICATOR]
            rack.move(direction(role), role in (roles.LEFT, roles.RIGHT), stops)
        elif role == roles.BACK:
            rack.put_back()
        elif role == roles.OK and self.target is None and not rack.carrying:
            rack.lift()
        elif role == roles.OK:
            rack.carrying = AT_REST
            self._verdict = words.WELL_DONE if self.is_done() else words.NOT_YET
            self._judged_at = ticks_ms()
            self.chrome.device.beep("turn" if self.is_done() else "refuse")
        return None

    def work(self) -> "Task[int]":
        while True:
            left = remaining(self._judged_at, _SAY_MS) if self._verdict else IDLE
            if left == 0:
                if self._verdict == words.WELL_DONE:
                    return words.DONE
                self._verdict = 0
                self.stale = True
            yield left

    def draw(self, canvas: "Canvas") -> None:
        scene, text = self.scene, self.chrome.text
        action = words.CHOOSE
        if self.target is None:
            action = words.PUT_DOWN if scene.rack.carrying else words.LIFT
        hints: Hints = (roles.OK, action), (roles.BACK, words.BACK), (roles.MENU, words.SKIP)
        scene.draw(canvas, hints, (scene.rack.tile(),))
        if self._verdict:
            scene.draw_line(text[self._verdict], colours.WHITE)
        else:
            scene.draw_line(text[self._word], colours.GOLD, self.tiles)
        scene.draw_cursor(canvas, (scene.rack.tile(),))
