"""What every table shows of its seats: a card for each, and the top of its pile."""

from handheld.gfx import colours
from handheld.match.session import PERSON
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from handheld.gfx.canvas import Canvas

PARTNER_SIGN = "∞"  # two rings


def is_partner(round_: "Any", seat: int) -> bool:
    return seat != PERSON and round_.rules.are_partners(PERSON, seat)


def draw_card(
    canvas: "Canvas", round_: "Any", seat: int, x: int, y: int, width: int, height: int
) -> int:
    """The seat in turn has a gold rim. Returns the colour for the seat's name."""
    ground = colours.PARTNER if is_partner(round_, seat) else colours.NIGHT
    if seat != round_.turn:
        canvas.box(x, y, width, height, ground, 4)
        return colours.WHITE
    rim = 2 if height > 44 else 1
    canvas.box(x, y, width, height, colours.GOLD, 4)
    canvas.box(x + rim, y + rim, width - 2 * rim, height - 2 * rim, ground, 4 - rim)
    return colours.GOLD


def top_of_pile(pile: bytes | bytearray, in_flight: int) -> int:
    """The tile that shows, or 0. One that is still sliding there does not show yet."""
    for tile in reversed(pile[-2:]):
        if tile != in_flight:
            return tile
    return 0
