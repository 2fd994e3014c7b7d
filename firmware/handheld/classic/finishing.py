"""The question whether to finish: two short choices on the felt, with the rack still in view."""

from assets import words

from handheld.gfx import art, colours, tile_art
from handheld.hardware import roles
from handheld.ui.screen import Screen, direction
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.table.scene import Scene
    from handheld.ui.chrome import Chrome


class Choice:
    def __init__(self, word: int, label: str, reason: str, tile: int) -> None:
        self.word = word  # the answer
        self.label = label
        self.reason = reason  # the message while it is selected
        self.tile = tile  # the one that it throws


class FinishQuestion(Screen):
    asks = True

    def __init__(
        self, chrome: "Chrome", scene: "Scene", choices: list[Choice], selected: int
    ) -> None:
        super().__init__(chrome)
        self._scene = scene
        self.choices = choices
        self.selected = selected

    def items(self) -> list[int]:
        return [choice.word for choice in self.choices]

    def key(self, role: int, repeat: bool) -> int | None:
        self.selected = (self.selected + direction(role)) % len(self.choices)
        if role == roles.OK:
            return self.choices[self.selected].word
        return super().key(role, repeat)

    def draw(self, canvas: "Canvas") -> None:
        scene, chosen = self._scene, self.choices[self.selected]
        room = scene.bottom - scene.top
        canvas.box(0, scene.top, canvas.width, room, colours.FELT, 0)
        scene.draw_bars(canvas, ((roles.OK, words.CHOOSE), (roles.BACK, words.BACK)))
        row = min(34, room // 2)
        y = scene.top + (room - row * len(self.choices)) // 2
        for choice in self.choices:
            self._draw_choice(canvas, choice, y, row, choice is chosen)
            y += row
        scene.draw_rack(canvas, scene.session.underlines(), [chosen.tile])
        scene.draw_line(chosen.reason, colours.WHITE)
        scene.draw_cursor(canvas, [chosen.tile])

    def _draw_choice(self, canvas: "Canvas", choice: Choice, y: int, row: int, lit: bool) -> None:
        chrome = self.chrome
        left, width = chrome.left, canvas.width - 2 * chrome.left
        canvas.box(left, y + 1, width, row - 2, colours.GOLD if lit else colours.NIGHT, 5)
        ink = colours.NIGHT if lit else colours.WHITE
        font, line = (art.SMALL, art.SMALL_LINE) if row < 26 else (art.BODY, art.BODY_LINE)
        chip = left + width - tile_art.CHIP_WIDTH - 3
        canvas.text(font, choice.label, left + 7, y + (row - line) // 2, chip - left - 7, ink)
        joker = self._scene.round.joker
        tile_art.draw_chip(canvas, choice.tile, chip, y + row // 2 - 9, joker, colours.IVORY)
