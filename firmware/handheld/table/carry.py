"""Carries a whole meld along the rack."""

from assets import words

from handheld.gfx import colours
from handheld.hardware import roles
from handheld.table.placings import placings
from handheld.table.rack import AT_REST, MOVED, run_at
from handheld.ui.screen import CLOSED, Screen, direction
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Container
    from typing import Protocol

    from handheld.gfx.canvas import Canvas
    from handheld.table.rack import Rack
    from handheld.table.shelf import Shelf
    from handheld.ui.chrome import Chrome, Hints

    class Backdrop(Protocol):
        """A table's scene, or a puzzle's."""

        rack: Rack
        shelf: Shelf

        def draw(self, canvas: Canvas, hints: Hints, hidden: Container[int], /) -> None: ...
        def draw_line(self, text: str, colour: int, /) -> None: ...


class Carry(Screen):
    def __init__(self, chrome: "Chrome", scene: "Backdrop") -> None:
        super().__init__(chrome)
        self._scene = scene
        rack = scene.rack
        rack.carrying = MOVED
        self._first, self._run = run_at(rack.slots, rack.row, rack.cursor)
        self._placings = placings(rack.slots, rack.row, self._first, self._run)

    def key(self, role: int, repeat: bool) -> int | None:
        rack, step = self._scene.rack, direction(role)
        if not step:
            if role != roles.OK:
                rack.put_back()
            rack.carrying = AT_REST
            return CLOSED
        firsts = [first for first, _ in self._placings]
        if role <= roles.RIGHT:
            index = (firsts.index(self._first) + step) % len(firsts)
        else:
            other_row = (self._first + rack.row) % len(rack.slots)
            index = firsts.index(min(firsts, key=lambda first: abs(first - other_row)))
        tile = rack.tile()
        self._first, rack.slots[:] = self._placings[index]
        rack.cursor = rack.find(tile)
        return None

    def draw(self, canvas: "Canvas") -> None:
        scene = self._scene
        hints = (roles.OK, words.PUT_DOWN), (roles.BACK, words.CANCEL)
        scene.draw(canvas, hints, list(self._run))
        scene.draw_line(self.chrome.text[words.CARRY_IT], colours.WHITE)
        scene.shelf.draw_cursor(canvas, self._run, self._first, scene.rack.fresh, True)
