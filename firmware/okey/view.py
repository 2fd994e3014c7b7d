"""What one seat may know. It is all that a bot is given."""

from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

    from okey.rules import Rules


class View:
    """A copy of a seat's own tiles and of what has been face up, with no way back to the round.

    `scores`, `piles` and `taken` list the seats from this one, in order of play. `stock` is a
    count. `offer` is the tile that may be taken: 0 if there is none, or the hand holds fifteen.
    `held_by_others` is the faces that other seats took or showed, and have not thrown since.
    """

    def __init__(
        self,
        rules: "Rules",
        indicator: int,
        hand: bytes | bytearray,
        stock: int,
        scores: "Sequence[int]",
        piles: "Sequence[bytes | bytearray]",
        taken: "Sequence[bytes | bytearray]",
        can_show: bool = False,
        held_by_others: bytes = b"",
    ) -> None:
        self.rules = rules
        self.indicator = indicator
        self.hand = bytes(hand)
        self.stock = stock
        self.scores = tuple(scores)
        self.piles = tuple(map(bytes, piles))
        self.taken = tuple(map(bytes, taken))
        self.can_show = can_show
        self.held_by_others = held_by_others
        self.offer = piles[-1][-1] if piles[-1] and len(hand) == 14 else 0
