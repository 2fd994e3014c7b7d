"""What one seat may know. It is all that a bot is given."""

from okey.native import TYPE_CHECKING
from okey.tiles import joker_face
from okey.yuzbir.rules import FULL_HAND, OPENING_PAIRS, OPENING_POINTS, SEATS

if TYPE_CHECKING:
    from collections.abc import Sequence

    from okey.yuzbir.rules import Rules


class View:
    """A copy of a seat's own tiles and of what has been face up, with no way back to the round.

    Seats are numbered from this one, in order of play. `stock` is a count, and `held` is the count
    of each seat's tiles. `drawn` says that this seat is to lay and throw; if not, `offer` is the
    tile that it may take. `needs` is the points and the pairs that would open it, and `lays` counts
    those that it has made in this turn. The rest is as in a Round.
    """

    def __init__(
        self,
        rules: "Rules",
        indicator: int,
        hand: bytes,
        stock: int,
        scores: "Sequence[int]",
        piles: "Sequence[bytes]",
        taken: "Sequence[bytes]",
        opened: "Sequence[int]",
        table: "Sequence[bytes]",
        melds: "Sequence[int]",
        drawn: bool,
        must_lay: int = 0,
        needs: tuple[int, int] = (OPENING_POINTS, OPENING_PAIRS),
        lays: int = 0,
        held: "Sequence[int]" = (FULL_HAND,) * SEATS,
        owners: "Sequence[int]" = (),
        added: tuple[int, ...] = (),
        joker_layers: "dict[int, int] | None" = None,
    ) -> None:
        self.rules = rules
        self.indicator = indicator
        self.joker = joker_face(indicator)
        self.hand = hand
        self.stock = stock
        self.scores = tuple(scores)
        self.piles = list(piles)
        self.taken = list(taken)
        self.opened = list(opened)
        self.table = list(table)
        self.melds = list(melds)
        self.drawn = drawn
        self.must_lay = must_lay
        self.needs = needs
        self.lays = lays
        self.held = list(held)
        self.owners = list(owners)
        self.added = added
        self.joker_layers = joker_layers or {}
        self.offer = piles[-1][-1] if piles[-1] and not drawn else 0
