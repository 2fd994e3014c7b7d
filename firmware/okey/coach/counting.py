"""What a player could count from their own seat. It needs the solver, and no bot."""

from okey import solver
from okey.moves import TAKE, TILE
from okey.native import TYPE_CHECKING
from okey.solver import WILD, played_face, waits, without
from okey.solver.discards import most_useless
from okey.tiles import FACE, joker_face

if TYPE_CHECKING:
    from okey.view import View


def left_by(view: "View", move: int) -> bytes:
    """The 14 tiles after a move. A take is followed by the throw that keeps the most outs."""
    if move != TAKE:
        return without(view.hand, move & TILE) if move & TILE else view.hand
    indicator = view.indicator
    hand = view.hand + bytes((view.offer,))
    if not waits.find(hand, indicator):
        return without(hand, solver.finishing_tiles(hand, indicator)[0])
    face = played_face(most_useless(solver.live_counts(view)), joker_face(indicator))
    return without(hand, min(tile for tile in hand if tile & FACE == face))


def outs_of(view: "View", hand: bytes) -> dict[int, int]:
    """By printed face that would bring 14 tiles nearer, the copies that can still come."""
    counts, joker = solver.live_counts(view), joker_face(view.indicator)
    return {face: counts[played_face(face, joker)] for face in solver.outs(hand, view.indicator)}


def outs_by_throw(view: "View", counts: bytearray) -> dict[int, int]:
    """By played face whose throw keeps the distance, the `counts` of the outs that it leaves."""
    waits.find(view.hand, view.indicator)
    found = {}
    for place, face in enumerate(waits.faces()):
        if waits.select(place):
            found[face] = waits.weigh(counts) + counts[WILD]
    return found


def dead_waits(view: "View", hand: bytes, other: bytes) -> bytes:
    """The faces that only the first of two hands waits for, and of which no copy can come."""
    shared = solver.outs(other, view.indicator)
    dead = [face for face, copies in outs_of(view, hand).items() if not copies]
    return bytes(sorted(face for face in dead if bytes((face,)) not in shared))


def neighbours(view: "View", tile: int, others: bytes) -> bytes:
    """Those of the others that could share a meld of three with a tile, okeys apart."""
    joker = joker_face(view.indicator)
    face = played_face(tile, joker)
    near = b""
    for other in others:
        mate = played_face(other, joker)
        low, high = min(face, mate), max(face, mate)
        if low >> 4 == high >> 4:
            fits = 0 < high - low < 3 or (low & 15 == 1 and high & 15 > 11)
        else:
            fits = low & 15 == high & 15
        if fits and WILD not in (face, mate):
            near += bytes((other,))
    return near


def in_a_meld(view: "View", tile: int) -> bool:
    """Whether a tile makes a meld with two others of the hand, okeys apart."""
    joker = joker_face(view.indicator)
    face = played_face(tile, joker)
    near = {played_face(other, joker) for other in neighbours(view, tile, view.hand)}
    if len([other for other in near if other & 15 == face & 15]) > 1:
        return True
    numbers = {other & 15 for other in near} | {face & 15}
    if 1 in numbers:
        numbers.add(14)
    return any(low + 1 in numbers and low + 2 in numbers for low in numbers)


def has_twin(view: "View", tile: int) -> bool:
    return [other & FACE for other in view.hand].count(tile & FACE) > 1


def is_loose(view: "View", tile: int) -> bool:
    """Whether it is in no meld, or its twin could take its place there."""
    return has_twin(view, tile) or not in_a_meld(view, tile)


def kept_by_next_player(view: "View") -> bytes:
    """The tiles that the next player took, and of whose face they have thrown none."""
    thrown = [tile & FACE for tile in view.piles[1] + view.taken[2 % len(view.taken)]]
    return bytes(tile for tile in view.taken[1] if tile & FACE not in thrown)
