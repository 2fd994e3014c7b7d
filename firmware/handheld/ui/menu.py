"""A list to choose from. It answers with the word of the item chosen."""

from assets import words

from handheld.gfx import colours
from handheld.gfx.canvas import RIGHT
from handheld.hardware import roles
from handheld.ui.screen import CLOSED, Screen, direction
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from handheld.gfx.canvas import Canvas
    from handheld.ui.chrome import Chrome, Hints

    # A word to choose; or a label, a value, and what changes that value by a step of -1 or 1.
    Item = int | tuple[str, str, Callable[[int], object]]

_PADDING = const(7)  # beside an item's text
_SCROLL_BAR = const(4)


def on_or_off(is_on: bool) -> int:
    """A word."""
    return words.OFF_ON + 1 if is_on else words.OFF_ON


def cycled(values: "Sequence[Any]", value: object, step: int) -> "Any":
    return values[(values.index(value) + step) % len(values)]


class Menu(Screen):
    closable = True

    def __init__(self, chrome: "Chrome", title: str = "", items: "Sequence[Item]" = ()) -> None:
        super().__init__(chrome)
        self.title = title
        self.selected = 0
        self._first = 0  # of the items in view
        self._items = items

    def items(self) -> "Sequence[Item]":
        return self._items

    def hints(self) -> "Hints":
        word = words.CHOOSE if isinstance(self.items()[self.selected], int) else words.CHANGE
        if self.closable:
            return (roles.OK, word), (roles.BACK, words.BACK)
        return ((roles.OK, word),)

    def note(self) -> str:
        percent = self.chrome.device.battery_percent()
        return "" if percent is None else self.chrome.text[words.BATTERY] % percent

    def key(self, role: int, repeat: bool) -> "Any":
        if role in (roles.BACK, roles.MENU):
            return CLOSED if self.closable else None
        items = self.items()
        item = items[self.selected]
        # Where up and down move through the list, left and right change a value.
        is_sideways = role in (roles.LEFT, roles.RIGHT) and self.chrome.device.has(roles.DOWN)
        if isinstance(item, int):
            if role == roles.OK:
                return item
            # In a menu with values, one press too many would go on to change the next line's.
            if not (is_sideways and tuple in map(type, items)):
                self.move(direction(role))
        elif role != roles.OK and not is_sideways:
            self.move(direction(role))
        elif not repeat:
            _, _, change = item
            change(direction(role) or 1)
        return None

    def move(self, step: int) -> None:
        self.selected = (self.selected + step) % len(self.items())

    def draw(self, canvas: "Canvas") -> None:
        chrome = self.chrome
        chrome.draw_page(self.title, self.hints(), self.note())
        row = self.row()
        spare = (chrome.bottom - chrome.top) % row
        self.draw_items(canvas, chrome.top + min(6, spare // 2), row)

    def row(self) -> int:
        """The height of an item."""
        return self.chrome.line + (4 if self.chrome.compact else 6)

    def draw_items(self, canvas: "Canvas", top: int, row: int) -> None:
        """As many as fit from `top` down, scrolled so that the selected one is among them."""
        chrome, items = self.chrome, self.items()
        shown = min(len(items), (chrome.bottom - top) // row)
        self.selected = min(self.selected, len(items) - 1)
        first = max(min(self._first, self.selected), self.selected - shown + 1)
        self._first = min(first, len(items) - shown)
        left = chrome.left
        width = canvas.width - 2 * left
        if shown < len(items):
            width -= _SCROLL_BAR
            self._draw_scroll_bar(canvas, top + 2, shown * row - 4, shown, len(items))
        text_end = left + width - _PADDING
        for index in range(self._first, self._first + shown):
            item = items[index]
            if isinstance(item, int):
                label, value = chrome.text[item], ""
            else:
                label, value, _ = item
            if index == self.selected:
                plate, ink, value_ink = colours.GOLD, colours.NIGHT, colours.NIGHT
            else:
                plate, ink, value_ink = colours.FELT_DARK, colours.WHITE, colours.GOLD
            canvas.box(left, top + 1, width, row - 2, plate, 5)
            y = top + (row - chrome.line) // 2
            x = canvas.text(chrome.font, label, left + _PADDING, y, width - 2 * _PADDING, ink) + 4
            if value:
                canvas.text(chrome.font, value, x, y, text_end - x, value_ink, RIGHT)
            top += row

    def _draw_scroll_bar(
        self, canvas: "Canvas", top: int, height: int, shown: int, count: int
    ) -> None:
        x = canvas.width - _SCROLL_BAR - 1
        canvas.box(x, top, 3, height, colours.FELT_DARK, 0)
        y = top + height * self._first // count
        canvas.box(x, y, 3, height * shown // count, colours.MIST, 0)
