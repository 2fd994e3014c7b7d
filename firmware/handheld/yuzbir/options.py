"""Lines to leaf through on the table itself, each with its tiles raised and its melds lit."""

from assets import words

from handheld.hardware import roles
from handheld.ui.screen import Screen, direction
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from handheld.gfx.canvas import Canvas
    from handheld.table.scene import Message
    from handheld.ui.chrome import Chrome, Hints
    from handheld.yuzbir.scene import YuzbirScene


class Option:
    def __init__(
        self,
        answer: "Any",
        ok_word: int,
        message: "Message",
        raised: "Sequence[int]" = (),
        lit: "Sequence[int]" = (),
    ) -> None:
        self.answer = answer
        self.ok_word = ok_word
        self.message = message
        self.raised = raised  # tiles on the rack
        self.lit = lit  # melds on the table, by index


class Options(Screen):
    asks = True

    def __init__(
        self,
        chrome: "Chrome",
        scene: "YuzbirScene",
        options: list[Option],
        heading: "Message | None" = None,
    ) -> None:
        """A `heading` stays in view, in the place of the buttons."""
        super().__init__(chrome)
        self.scene = scene
        self.options = options
        self.heading = heading
        self.page = 0

    def key(self, role: int, repeat: bool) -> "Any":
        self.page = (self.page + direction(role)) % len(self.options)
        return self.options[self.page].answer if role == roles.OK else super().key(role, repeat)

    def draw(self, canvas: "Canvas") -> None:
        chrome, scene, pages = self.chrome, self.scene, len(self.options)
        option = self.options[self.page]
        hints: Hints = ((roles.OK, option.ok_word),)
        if pages > 1 and not chrome.corner_keys:
            hints += ((roles.RIGHT, words.MORE if self.heading else words.OTHER_CHOICE),)
        hints += ((roles.BACK, words.BACK),)
        scene.draw(canvas, hints, option.raised, option.lit, buttons=not self.heading)
        if pages > 1 and chrome.corner_keys:
            scene.draw_between_hints("%d/%d" % (self.page + 1, pages))
        message = option.message
        if self.heading:
            scene.draw_two_lines(canvas, self.heading, message)
        else:
            scene.draw_line(message.text, message.colour, message.tiles)
        scene.draw_cursor(canvas, option.raised)
