"""The places on the classic table, as layout.py works them out."""

from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.gfx.tile_art import TileSize
    from handheld.table.scene import Point

WITH_A_FACE = const(58)  # the least width of a small card that has one


class Card:
    """A seat's name and score, over its face and its pile."""

    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        self.x = x
        self.y = y
        self.width = width
        self.height = height


class Layout:
    def __init__(
        self,
        *,
        cards: list[Card],  # by seat
        size: "TileSize",  # of the tiles that the cursor can choose
        offer: "Point",
        stock: "Point",
        indicator: "Point",
        okey: "Point",
        is_roomy: bool,  # or else cards and indicator are small, and nothing has a label
    ) -> None:
        self.cards = cards
        self.size = size
        self.offer = offer
        self.stock = stock
        self.indicator = indicator
        self.okey = okey
        self.is_roomy = is_roomy
