"""A hand of 101 laid out on a rack."""

from handheld.match.session import PERSON
from handheld.table.laying_out import laid_around
from handheld.table.rack import AT_REST
from handheld.yuzbir.session import ROW
from okey.native import TYPE_CHECKING
from okey.yuzbir import arrange as arrangements
from okey.yuzbir.laying import fits
from okey.yuzbir.melds import left_by, split
from okey.yuzbir.rules import BY_PAIRS, FULL_HAND
from okey.yuzbir.solver import best_pairs

if TYPE_CHECKING:
    from handheld.table.laying_out import Standing
    from handheld.table.rack import Rack
    from okey.yuzbir.solver import Slices
    from okey.yuzbir.view import View


def arrange(rack: "Rack", view: "View", by_pairs: bool, standing: "Standing") -> "Slices[None]":
    """An opening comes before any other melds. The cursor stays on its tile."""
    is_open = view.opened[PERSON] > 0
    first = b""
    if view.drawn and not is_open:
        first, by_pairs = yield from _opening(view, by_pairs)
    complete, near, loose = yield from _sorted_out(view, by_pairs, first)
    yield
    if is_open:  # the tile to be rid of comes last, and is now the highest
        loose = bytes(reversed(loose))
    complete = longest_first([tiles for _, tiles in split(first)] + complete)
    tile = rack.tile()
    will_draw = len(view.hand) <= FULL_HAND
    rack.slots[:] = laid_around(standing, view.joker, complete + near, loose, ROW, will_draw)
    rack.by_pairs = by_pairs
    rack.carrying = AT_REST
    if tile:
        rack.cursor = rack.find(tile)


def _opening(view: "View", by_pairs: bool) -> "Slices[tuple[bytes, bool]]":
    """An opening and its kind. It is of the other kind only if that alone lays the tile taken."""
    move = yield from arrangements.thrifty_opening(view, by_pairs)
    if view.must_lay and not move:
        other = yield from arrangements.thrifty_opening(view, not by_pairs)
        if other:
            return other, not by_pairs
    return move, by_pairs


def _sorted_out(
    view: "View", by_pairs: bool, first: bytes
) -> "Slices[tuple[list[bytes], list[bytes], bytes]]":
    """The complete melds, the near ones and the loose tiles that `first` leaves."""
    hand, joker, owed = left_by(view.hand, first), view.joker, view.must_lay
    is_open = view.opened[PERSON] > 0
    if first or (is_open and fits(view, owed)):
        owed = 0
    if by_pairs:
        return arrangements.by_pairs(hand, joker, owed)
    needed = 0 if first or is_open else view.needs[0]
    complete, near, loose = yield from arrangements.by_melds(hand, joker, owed, needed)
    if is_open and BY_PAIRS in view.opened:  # pairs can be laid too
        hand = b"".join(near) + loose
        _, pairs = best_pairs(hand, joker)
        _, near, loose = yield from arrangements.by_melds(left_by(hand, pairs), joker)
        complete += [tiles for _, tiles in split(pairs)]
    return complete, near, loose


def longest_first(melds: list[bytes]) -> list[bytes]:
    """Of equal length, the highest comes first."""
    return sorted(melds, key=lambda run: (-len(run), -max([tile & 15 for tile in run]), run))
