"""A hand laid open on a rack, after its round."""

from handheld.gfx import art, colours
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.table.shelf import Shelf


class Hand:
    def __init__(
        self,
        view: "Shelf",
        slots: bytes | bytearray,
        underlines: list[tuple[int, int]],
        stands_for: dict[int, int],
    ) -> None:
        """`stands_for` has the face of each joker in a meld, by slot."""
        self.view = view
        self.slots = slots
        self.underlines = underlines
        self.stands_for = stands_for

    def draw(self, canvas: "Canvas", count: int = 99) -> None:
        """With only the first `count` tiles laid yet."""
        view, size = self.view, self.view.size
        filled = [slot for slot, tile in enumerate(self.slots) if tile][:count]
        hidden = list(self.slots[filled[-1] + 1 :]) + [self.slots[slot] for slot in self.stands_for]
        lines = [line for line in self.underlines if line[0] + line[1] - 1 <= filled[-1]]
        view.draw(canvas, self.slots, lines, 0, hidden)
        for slot, face in self.stands_for.items():
            if slot <= filled[-1]:
                x, y = view.position(slot)
                canvas.box(x, y, size.width, size.height, colours.JOKER, 3)
                x += size.width // 2
                canvas.sprite(size.sheet, face & 15, x, y, colours.WHITE)
                canvas.sprite(art.SMALL, art.STARS, x, y + size.height * 2 // 3, colours.GOLD)
