"""A classic hand laid out on a rack."""

from handheld.classic.session import ROW, SLOTS
from handheld.match.session import PERSON
from handheld.table.laying_out import laid_around, laid_out
from handheld.table.rack import AT_REST
from okey import arrange as arrangements
from okey import solver
from okey.melds import is_meld
from okey.native import TYPE_CHECKING
from okey.round import HAND
from okey.solver import waits
from okey.solver.discards import most_useless
from okey.tiles import FACE, joker_face

if TYPE_CHECKING:
    from handheld.table.laying_out import Standing
    from handheld.table.rack import Rack
    from okey.round import Round
    from okey.view import View


def arrange(rack: "Rack", round_: "Round", by_pairs: bool, standing: "Standing") -> None:
    """A cursor that is on the rack lands on the loosest tile."""
    view = round_.view(PERSON)
    groups, loose = _sorted_out(view.hand, view.indicator, by_pairs, view.piles)
    rack.slots[:] = laid_around(standing, round_.joker, groups, loose, ROW, False)
    rack.by_pairs = by_pairs
    rack.carrying = AT_REST
    if rack.cursor < SLOTS:
        throw = 0 if by_pairs else _best_throw(view, loose)
        rack.cursor = rack.find(throw or (loose or groups[-1])[-1])


def _best_throw(view: "View", loose: bytes) -> int:
    """The best throw, if it lies loose; or else 0. Unlike a sort by melds, it minds pairs too."""
    if len(view.hand) <= HAND or not waits.find(view.hand, view.indicator):
        return 0
    face = most_useless(solver.unseen_counts(view.hand, view.indicator, view.piles))
    printed = solver.played_face(face, joker_face(view.indicator))
    copies = [tile for tile in loose if tile & FACE == printed]
    return copies[-1] if copies else 0


def goes_for_pairs(hand: bytes | bytearray, indicator: int) -> bool:
    """Whether pairs came closer to winning. A hand that wins both ways scores as pairs."""
    pairs = solver.pair_distance(hand, indicator)
    return not pairs or pairs < solver.meld_distance(hand, indicator)


def arranged(hand: bytes | bytearray, indicator: int, by_pairs: bool) -> bytearray:
    """Complete melds or pairs, then near ones, a gap after each; the loose tiles at the end."""
    groups, loose = _sorted_out(hand, indicator, by_pairs)
    return laid_out(groups, loose, ROW)


def _sorted_out(
    hand: bytes | bytearray, indicator: int, by_pairs: bool, piles: "tuple[bytes, ...]" = ()
) -> tuple[list[bytes], bytes]:
    if by_pairs:
        complete, near, loose = arrangements.by_pairs(hand, indicator)
        # They lie in order, so that a match for the tile on offer is quick to find.
        loose = bytes(sorted(loose[:-1], key=lambda tile: (tile & FACE, tile))) + loose[-1:]
    else:
        complete, near, loose = arrangements.by_melds(hand, indicator, piles)
        loose = _lengthen(complete, loose[:-1], indicator) + loose[-1:]
    return complete + near, loose


def _lengthen(melds: list[bytes], tiles: bytes, indicator: int) -> bytes:
    """People lay a tile on a meld that it fits, even if the win has no need of it there.

    Returns the tiles that fit none.
    """
    left = b""
    for tile in tiles:
        one = bytes((tile,))
        for index, meld in enumerate(melds):
            longer = meld + one if is_meld(meld + one, indicator) else one + meld
            if is_meld(longer, indicator):
                melds[index] = longer
                break
        else:
            left += one
    return left
