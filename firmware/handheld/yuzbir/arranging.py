"""A hand of 101 laid out on a rack."""

from handheld.table.laying_out import laid_out
from handheld.yuzbir.session import ROW
from okey.native import TYPE_CHECKING
from okey.tiles import FACE
from okey.yuzbir import arrange as arrangements
from okey.yuzbir.laying import fits
from okey.yuzbir.melds import split, tiles_in, without
from okey.yuzbir.opening import opening
from okey.yuzbir.rules import BY_MELDS, BY_PAIRS, FULL_HAND
from okey.yuzbir.solver import best_melds, best_pairs

if TYPE_CHECKING:
    from handheld.table.rack import Rack
    from okey.yuzbir.round import Round
    from okey.yuzbir.solver import Slices
    from okey.yuzbir.view import View


def arrange(rack: "Rack", view: "View", by_pairs: bool, move: bytes) -> "Slices[None]":
    """For the most points or pairs, after the melds of `move`. The cursor stays on its tile."""
    hand, joker, owed, opened = view.hand, view.joker, view.must_lay, view.opened[0]
    if not (move or opened) and view.drawn:
        # An opening may need less than the most: to hold the tile taken, or all 21.
        move = yield from opening(view, by_pairs)
        if owed and not move and (move := (yield from opening(view, not by_pairs))):
            by_pairs = not by_pairs
    hand = _rest(hand, move)
    if move or (opened and fits(view, owed)):
        owed = 0
    if by_pairs:
        complete, near, loose = arrangements.by_pairs(hand, joker, owed)
    else:
        complete, near, loose = yield from arrangements.by_melds(hand, joker, owed)
        if opened and BY_PAIRS in view.opened:  # pairs can be laid too
            hand = b"".join(near) + loose
            pairs = best_pairs(hand, joker)[1]
            _, near, loose = yield from arrangements.by_melds(_rest(hand, pairs), joker)
            complete += [tiles for _, tiles in split(pairs)]
    yield
    if opened:  # the tile to be rid of comes last, and is now the highest
        loose = bytes(reversed(loose))
    tile = rack.tile()
    complete = [tiles for _, tiles in split(move)] + complete
    rack.slots[:] = _laid_out(complete, near, loose, len(view.hand) <= FULL_HAND)
    rack.by_pairs, rack.carrying = by_pairs, 0
    if tile:
        rack.cursor = rack.find(tile)


def arrangement_to_lay(view: "View") -> "Slices[int]":
    """BY_MELDS or BY_PAIRS, if arranging the hand so would give new melds to lay; or else 0."""
    hand, joker, opened = view.hand, view.joker, view.opened[0]
    if not opened:
        if (yield from opening(view, False)):
            return BY_MELDS
        return BY_PAIRS if (yield from opening(view, True)) else 0
    if opened == BY_MELDS and (yield from best_melds(hand, joker, 0, True))[0]:
        return opened
    return opened if BY_PAIRS in view.opened and best_pairs(hand, joker, 0, True)[0] else 0


def left_with(round_: "Round", seat: int) -> "Slices[bytearray]":
    """A seat's hand by melds, to be looked at after its round."""
    complete, _, _ = yield from arrangements.by_melds(round_.hands[seat], round_.joker)
    loose = [tile for tile in round_.hands[seat] if bytes((tile,)) not in b"".join(complete)]
    return _laid_out(
        complete, [], bytes(sorted(loose, key=lambda tile: (tile & 15, tile & FACE))), False
    )


def as_many_as_fit(melds: list[bytes]) -> bytearray:
    """Melds from the table, which others may have added to."""
    rows = [b"", b""]
    for tiles in melds:
        row = len(rows[0]) + len(tiles) > ROW
        if len(rows[row]) + len(tiles) <= ROW:
            rows[row] += tiles + b"\0"
    return _slots(rows)


def _laid_out(complete: list[bytes], near: list[bytes], loose: bytes, spare: bool) -> bytearray:
    """The longest melds come first, and of equals the highest."""
    complete = sorted(complete, key=lambda run: (-len(run), -max([t & 15 for t in run]), run))
    return laid_out(complete + near, loose, ROW, spare)


def _slots(rows: list[bytes]) -> bytearray:
    return bytearray(b"".join([(row + bytes(ROW))[:ROW] for row in rows]))


def _rest(hand: bytes, move: bytes) -> bytes:
    for tile in tiles_in(move):
        hand = without(hand, tile)
    return hand
