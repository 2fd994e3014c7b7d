"""The racks that are shown when a round of 101 is over."""

from handheld.table.laying_out import laid_out
from handheld.yuzbir.arranging import longest_first
from handheld.yuzbir.session import ROW
from okey.native import TYPE_CHECKING
from okey.tiles import FACE
from okey.yuzbir.arrange import by_melds

if TYPE_CHECKING:
    from okey.yuzbir.round import Round
    from okey.yuzbir.solver import Slices


def left_with(round_: "Round", seat: int) -> "Slices[bytearray]":
    """A seat's hand by melds, to be looked at after its round."""
    complete, _, _ = yield from by_melds(round_.hands[seat], round_.joker)
    loose = [tile for tile in round_.hands[seat] if bytes((tile,)) not in b"".join(complete)]
    loose.sort(key=lambda tile: (tile & 15, tile & FACE, tile))
    return laid_out(longest_first(complete), bytes(loose), ROW)


def as_many_as_fit(melds: list[bytes]) -> bytearray:
    """Melds from the table, which others may have added to."""
    upper = lower = b""
    for tiles in melds:
        if len(upper) + len(tiles) <= ROW:
            upper += tiles + b"\0"
        elif len(lower) + len(tiles) <= ROW:
            lower += tiles + b"\0"
    return bytearray(b"".join([(row + bytes(ROW))[:ROW] for row in (upper, lower)]))
