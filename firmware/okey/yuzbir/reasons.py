"""Why the coach of 101 advises a move. The words are the screen's. See docs/coach.md."""

from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from okey.yuzbir.view import View

WINS = const(0)  # the turn that begins so ends with the last tile

# To take the tile on offer, or not. It is the reason's tile.
TAKE_TO_OPEN = const(1)
TAKE_TO_FINE = const(2)  # it opens the hand, and `seat` pays `figure` for throwing it
TAKE_TO_SWAP = const(3)  # it frees an okey
TAKE_TO_SHED = const(4)  # the hand then lays `figure` tiles, this one among them
TAKE_TO_LAY = const(5)  # it can be laid, alone
TOO_SHORT = const(6)  # even with it the melds make only `figure` points, and `other` are needed
NO_OPENING = const(7)  # the hand could not open and lay it
NO_PLACE = const(8)  # the open hand could not lay it

# To lay.
OPENS = const(9)  # with `figure` points, where `other` are needed
OPENS_PAIRS = const(10)  # with `figure` pairs, where `other` are needed
SHEDS = const(11)  # tiles that would cost `figure` in the hand
FREES_OKEY = const(12)
FINES_OKEY = const(13)  # it frees an okey, for which `seat` pays
OKEY_IS_WILD = const(14)  # for a lone swap, whose advice already names the okey

# To throw. The reason's tile is the one thrown, unless another is named.
LAST_TILE = const(15)
FORCED = const(16)  # every throw costs 101
RISKS_FINE = const(17)  # as COSTLIEST, although the next seat might open with it under Fines
LAST_THROW = const(18)  # under Last draw, it ends the round
MUST_WAIT = const(19)  # under Two an end, this other tile fits the table but cannot be laid yet
GOES_FOR_PAIRS = const(20)  # it is in none of `figure` pairs, and one more would open the hand
SPARE = const(21)  # the hand keeps its twin
LONELY = const(22)  # it has no twin, and no neighbour
NEIGHBOURS_MELDED = const(23)  # no loose tile is its neighbour
LOWEST_LOOSE = const(24)
UNMELDED = const(25)  # the melds make as much without it
AVOIDS = const(26)  # each tile that the melds could spare would cost 101
COSTLIEST = const(27)  # of the safe throws it would cost most, `figure`, in the hand
PROMISING = const(28)  # this higher tile stays, as each does, because one more would let it be laid
BIGGER_FINE = const(29)  # this higher tile stays: an opening with it would fine you `figure`
LOW_GIFT = const(30)  # `seat` is not open, and it is a low tile
FITS_NO_MELD = const(31)  # the stock is empty, so a closed hand need only throw free of cost

# To wait, although the hand could take or lay.
MAY_IMPROVE = const(32)  # a draw is sure, and melds in the hand can still be made anew
HIDES_MELDS = const(33)  # an opponent is open, and the melds would take more tiles
WAITS_FOR_MELDS = const(34)  # the opening would be by pairs
OPENS_WITHOUT = const(35)  # the hand can open without the tile on offer
SPENDS_OKEY = const(36)  # the turn that takes the tile on offer would lay an okey
HOLDS_BACK = const(37)  # the hand may yet finish in one turn, for double
FINES_LATER = const(38)  # the hand can open at will, and so may fine `seat` for a later throw
KEEPS_OKEY = const(39)  # to throw it last


class Reason:
    def __init__(
        self, kind: int, tile: int = 0, figure: int = 0, other: int = 0, seat: int = 0
    ) -> None:
        """`seat` is counted from the one that is advised."""
        self.kind = kind
        self.tile = tile
        self.figure = figure
        self.other = other
        self.seat = seat


class Opinion:
    def __init__(self, plan: "list[int | bytes]", end: "View", move: int, waiting: int) -> None:
        """`plan` is the turn's take and lays, `end` the view after them, and `move` what follows.

        `waiting` is the draw or the throw that the expert would rather make than the plan, or 0.
        """
        self.plan = plan
        self.end = end
        self.move = move
        self.waiting = waiting


class Hint:
    def __init__(self, moves: "list[int | bytes]", reason: Reason, melds: bytes = b"") -> None:
        """`moves` is one move, or else all those of the Lay off button.

        `melds` are those of the hand that a throw's reason speaks of, as the move that lays them.
        """
        self.moves = moves
        self.reason = reason
        self.melds = melds
