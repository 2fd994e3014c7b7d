"""The coach's throw in 101: the expert's if something visible favours it, or else the plainest."""

from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE
from okey.yuzbir import reasons
from okey.yuzbir.laying import fits, wanted
from okey.yuzbir.melds import FIRST, WILD, left_by, played_face, without
from okey.yuzbir.moves import SERIES, SHAPE, SIZE
from okey.yuzbir.reasons import Reason
from okey.yuzbir.rules import BY_MELDS, BY_PAIRS, FINE_A_NUMBER, FINES, LAST_DRAW, PENALTY, SEATS
from okey.yuzbir.solver import best_melds, best_pairs

if TYPE_CHECKING:
    from okey.yuzbir.solver import Slices
    from okey.yuzbir.view import View

_LOW = const(6)  # the highest number that counts as low
_ONE_MELD = const(30)  # the points that one good draw may add
_NEXT = const(1)  # the seat that may take the throw


def advise(view: "View", favourite: int) -> "Slices[tuple[int, Reason]]":
    """The tile to throw, given the expert's, and the reason for it."""
    if len(view.hand) == 1:
        return favourite, Reason(reasons.LAST_TILE, favourite)
    costly = wanted(view.melds)
    safe = [tile for tile in view.hand if not costly[played_face(tile, view.joker)]]
    if not safe:
        return favourite, Reason(reasons.FORCED, favourite)
    if view.opened[0]:
        return _from_open_hand(view, favourite, safe)
    return (yield from _from_closed_hand(view, favourite, safe))


def cost(view: "View", tiles: bytes) -> int:
    """What these tiles would cost if they were left in this open hand."""
    faces = [played_face(tile, view.joker) for tile in tiles]
    times = 2 if view.opened[0] == BY_PAIRS else 1
    return sum([PENALTY if face == WILD else (face & 15) * times for face in faces])


def _from_open_hand(view: "View", favourite: int, safe: list[int]) -> tuple[int, Reason]:
    highest = max(safe, key=lambda tile: (_number(view, tile), tile == favourite))
    if view.rules.house & LAST_DRAW and not view.stock:
        return highest, Reason(reasons.LAST_THROW, highest)
    if favourite != highest and favourite in safe:
        number = _number(view, favourite)
        kept = without(view.hand, favourite)
        higher = [tile for tile in safe if _number(view, tile) > number]
        if view.stock >= SEATS and all(_is_one_short(view, tile, kept) for tile in higher):
            return favourite, Reason(reasons.PROMISING, highest)
        if reason := _why_low(view, favourite, safe):
            return favourite, reason
    for tile in view.hand:
        if tile not in safe and tile & FACE != view.joker and not fits(view, tile):
            return highest, Reason(reasons.MUST_WAIT, tile)
    risks_fine = view.rules.house & FINES and not view.opened[_NEXT]
    kind = reasons.RISKS_FINE if risks_fine else reasons.COSTLIEST
    return highest, Reason(kind, highest, cost(view, bytes((highest,))))


def _from_closed_hand(
    view: "View", favourite: int, safe: list[int]
) -> "Slices[tuple[int, Reason]]":
    value, melds = yield from best_melds(view.hand, view.joker, 0, True)
    yield
    pairs = _pairs_one_short(view)
    yield
    if favourite in safe:
        if view.rules.house & LAST_DRAW and not view.stock:
            return favourite, Reason(reasons.LAST_THROW, favourite)
        # Danger from the next seat may excuse any throw once no draw is sure. Before that, it is
        # the only excuse for breaking a pair that the hand needs.
        if view.stock < SEATS or _breaks_pair(view, favourite, pairs):
            if reason := _why_low(view, favourite, safe):
                return favourite, reason
        if view.melds and not view.stock:
            return favourite, Reason(reasons.FITS_NO_MELD, favourite)
        if reason := (yield from _why_not_needed(view, favourite, value, pairs)):
            return favourite, reason
    loose = left_by(view.hand, melds)
    # Another layout of the same value may leave a melded tile over, so those are tried too.
    ranked = sorted([(_rank(view, tile, loose, pairs), tile) for tile in safe])
    for _, tile in ranked:
        if reason := (yield from _why_not_needed(view, tile, value, pairs, True)):
            return tile, reason
    _, tile = ranked[0]
    return tile, Reason(reasons.AVOIDS, tile)


def _pairs_one_short(view: "View") -> int:
    """The hand's pairs, if a draw is sure and one more would open it; or else 0."""
    pairs, _ = best_pairs(view.hand, view.joker, 0, True)
    return pairs if view.stock >= SEATS and pairs + 1 == view.needs[1] else 0


def _breaks_pair(view: "View", tile: int, pairs: int) -> bool:
    """Whether this throw parts twins that the hand needs. `pairs` is from `_pairs_one_short`."""
    return pairs > 0 and _has_twin(view, tile)


def _rank(view: "View", tile: int, loose: bytes, pairs: int) -> tuple[bool, bool, bool, int]:
    """The plainest throw is loose, in none of those `pairs`, has no loose neighbour, and is low."""
    is_melded = bytes((tile,)) not in loose
    breaks_pair = _breaks_pair(view, tile, pairs)
    return is_melded, breaks_pair, _neighbours(view, tile, loose) > 0, _number(view, tile)


def _why_not_needed(
    view: "View", tile: int, value: int, pairs: int, any_will_do: bool = False
) -> "Slices[Reason | None]":
    """Why a closed hand, whose melds make `value`, can best spare this tile. With `any_will_do`, it
    is reason enough that the melds do not need it."""
    kept, joker = without(view.hand, tile), view.joker
    yield
    if pairs and value + _ONE_MELD < view.needs[0]:
        if best_pairs(kept, joker)[0] == pairs:
            return Reason(reasons.GOES_FOR_PAIRS, tile, pairs)
    value_kept, melds = yield from best_melds(kept, joker)
    if value_kept < value:
        return None
    if _breaks_pair(view, tile, pairs):
        return Reason(reasons.UNMELDED, tile) if any_will_do else None
    if _has_twin(view, tile):
        return Reason(reasons.SPARE, tile)
    if not _neighbours(view, tile, kept):
        return Reason(reasons.LONELY, tile)
    loose = left_by(kept, melds)
    if not _neighbours(view, tile, loose):
        return Reason(reasons.NEIGHBOURS_MELDED, tile)
    if _number(view, tile) <= min([_number(view, other) for other in loose]):
        return Reason(reasons.LOWEST_LOOSE, tile)
    return Reason(reasons.UNMELDED, tile) if any_will_do else None


def _why_low(view: "View", tile: int, safe: list[int]) -> Reason | None:
    """Why to throw a lower tile and keep a higher one: the next seat might open with either."""
    highest = max(safe, key=lambda other: _number(view, other))
    number = _number(view, tile)
    if view.opened[_NEXT] or number == _number(view, highest):
        return None
    if view.rules.house & FINES:
        return Reason(reasons.BIGGER_FINE, highest, FINE_A_NUMBER * _number(view, highest))
    return Reason(reasons.LOW_GIFT, tile, seat=_NEXT) if number <= _LOW else None


def _is_one_short(view: "View", tile: int, kept: bytes) -> bool:
    """Whether one more tile would let the `kept` tiles lay this one, in a new meld or on a series.

    Either way a tile has to be left to throw.
    """
    if view.opened[0] == BY_MELDS and _neighbours(view, tile, kept) and len(kept) > 2:
        return True
    if len(kept) < 2:
        return False
    face = played_face(tile, view.joker)
    for meld in view.melds:
        low = meld >> FIRST & FACE
        if meld & SHAPE == SERIES and low >> 4 == face >> 4:
            if face in (low - 2, low + (meld & SIZE) + 1):
                return True
    return False


def _neighbours(view: "View", tile: int, hand: bytes) -> int:
    """How many tiles of a hand could share a meld of three with this one, okeys apart."""
    face = played_face(tile, view.joker)
    count = 0
    for other in hand:
        mate = played_face(other, view.joker)
        if mate != WILD and mate != face and (mate & 15 == face & 15 or abs(mate - face) < 3):
            count += 1
    return count


def _has_twin(view: "View", tile: int) -> bool:
    return [other & FACE for other in view.hand].count(tile & FACE) > 1


def _number(view: "View", tile: int) -> int:
    return played_face(tile, view.joker) & 15
