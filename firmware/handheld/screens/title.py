"""The first screen when there is no match to resume."""

from handheld.gfx import art, colours
from handheld.screens.menu import Menu
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.screens.menu import Item


class Title(Menu):
    closable = False

    def note(self) -> str:
        return self.battery_note()

    def items(self) -> "list[Item]":
        text = self.app.text
        first = [self.link(text.NEW_MATCH, "new_match"), self.link(text.LEARN, "guide")]
        return first + self.common_links()

    def draw(self, canvas: "Canvas") -> None:
        chrome = self.app.chrome
        top = chrome.bar if chrome.corner_keys else 0
        canvas.box(0, top, canvas.width, chrome.bottom - top, colours.FELT, 0)
        chrome.draw_hints(self.hints(), top, self.note())
        row = 20 if chrome.compact else 25
        items = self.items()
        menu_top = chrome.bottom - min(len(items), 3 if chrome.compact else 5) * row - 3
        self._draw_logo(canvas, (top + menu_top) // 2, 36 if chrome.compact else 52)
        self.draw_items(canvas, items, menu_top, row)

    def _draw_logo(self, canvas: "Canvas", middle: int, height: int) -> None:
        """Four tiles on a strip of rack, one in each colour."""
        left, y = canvas.width // 2 - 79, middle - height // 2
        canvas.box(left - 12, y + height - 18, 182, 21, colours.WOOD, 4)
        canvas.box(left - 12, y + height - 1, 182, 4, colours.WOOD_DARK, 2)
        for colour, letter in enumerate(art.LOGO):
            x = left + 40 * colour
            canvas.box(x, y + height - 12, 38, 11, colours.IVORY_EDGE, 5)
            canvas.box(x, y, 38, height - 3, colours.IVORY, 5)
            canvas.sprite(letter, x + 19, y + height // 8 - 1, colour)
            if height > 40:
                canvas.sprite(art.TALL_TILE[-4 + colour], x + 19, y + 37, colour)


SCREEN = Title
