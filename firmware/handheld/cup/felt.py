"""Each table of the cup has a felt of its own, which is laid by changing the palette."""

from handheld.cup.tables import NO_TABLE
from handheld.gfx import colours
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.gfx.glass import Glass

# By table, as 0xRRGGBB.
_FELTS = (
    0x603C28,  # coffee
    0x44641C,  # tea leaves
    0x145888,  # the Bosphorus
    0x086878,  # the Aegean
    0x7C2434,  # claret
    0x485464,  # silver
    0x702C6C,  # plum
)
# The colours that a felt gives, each with its percentage of the felt's light.
_SHADES = (colours.FELT, 100), (colours.FELT_DARK, 70), (colours.NIGHT, 32)


def lay_felt(glass: "Glass", table: int) -> None:
    """NO_TABLE has the usual green."""
    palette = bytearray(colours.STANDARD)
    if table != NO_TABLE:
        for colour, percent in _SHADES:
            palette[2 * colour : 2 * colour + 2] = _rgb565(_FELTS[table], percent)
    if palette != colours.PALETTE:
        colours.PALETTE[:] = palette
        glass.forget()


def _rgb565(rgb: int, percent: int) -> bytes:
    red, green, blue = [level * percent // 100 for level in rgb.to_bytes(3, "big")]
    return (red >> 3 << 11 | green >> 2 << 5 | blue >> 3).to_bytes(2, "big")
