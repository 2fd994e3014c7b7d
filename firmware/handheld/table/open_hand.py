"""A hand laid open on a rack, after its round."""

from handheld.gfx import art, colours
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.table.shelf import Shelf


class Hand:
    def __init__(
        self,
        shelf: "Shelf",
        slots: bytes | bytearray,
        underlines: list[tuple[int, int]],
        stands_for: dict[int, int],
    ) -> None:
        """`stands_for` has the face that each okey in a meld plays as, by slot."""
        self.shelf = shelf
        self.slots = slots
        self.underlines = underlines
        self.stands_for = stands_for

    def draw(self, canvas: "Canvas", count: int = 99) -> None:
        """With only the first `count` tiles laid yet."""
        filled = [slot for slot, tile in enumerate(self.slots) if tile][:count]
        end = filled[-1] + 1 if filled else 0
        hidden = list(self.slots[end:]) + [self.slots[slot] for slot in self.stands_for]
        underlines = [(first, size) for first, size in self.underlines if first + size <= end]
        self.shelf.draw(canvas, self.slots, underlines, 0, hidden)
        for slot, face in self.stands_for.items():
            if slot < end:
                self._draw_okey(canvas, slot, face)

    def _draw_okey(self, canvas: "Canvas", slot: int, face: int) -> None:
        size = self.shelf.size
        x, y = self.shelf.position(slot)
        centre = x + size.width // 2
        canvas.box(x, y, size.width, size.height, colours.JOKER, 2)
        canvas.sprite(size.sheet, face & 15, centre, y, colours.WHITE)  # gold would read as yellow
        canvas.sprite(art.SMALL, art.STARS, centre, y + size.height * 2 // 3, colours.GOLD)
