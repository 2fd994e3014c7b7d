"""What the levels above `easy` share: laying all that goes down, and throwing what is free."""

from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE
from okey.yuzbir.laying import fits, held_faces, next_lay_off, towards, wanted
from okey.yuzbir.melds import WILD, tiles_in
from okey.yuzbir.opening import opening
from okey.yuzbir.rules import BY_MELDS, BY_PAIRS
from okey.yuzbir.solver import NUMBERS, best_melds, best_pairs

if TYPE_CHECKING:
    from okey.yuzbir.solver import Slices
    from okey.yuzbir.view import View

_PAIR_BYTES = const(3)  # in a move: its shape, and its two tiles


def lays(view: "View") -> "Slices[int | bytes]":
    """The next lay of a seat that opens as soon as it can, or else 0."""
    if view.opened[0]:
        return (yield from lay_all(view))
    return (yield from opening(view, False)) or (yield from opening(view, True))


def lay_all(view: "View", losses: bytes = NUMBERS) -> "Slices[int | bytes]":
    """An open seat's next lay: swaps, then melds, pairs and lay-offs, and its jokers last."""
    hand, joker, owed = view.hand, view.joker, view.must_lay
    move: int | bytes = next_lay_off(view, True)
    if move or len(hand) == 1:
        return move
    yield
    if view.opened[0] == BY_MELDS:
        move = (yield from best_melds(hand, joker, 0, True, losses))[1]
        if owed and owed & FACE not in [tile & FACE for tile in tiles_in(move)]:
            move = b"" if fits(view, owed) else (yield from best_melds(hand, joker, owed, True))[1]
        if move:
            return move
        yield
    pairs = best_pairs(hand, joker, owed, True)[1] if BY_PAIRS in view.opened else b""
    if owed:
        return _lay_tile_taken(view, pairs[:_PAIR_BYTES])
    yield
    # Pairs with a joker come after the lay-offs, which may take their other tile for nothing.
    move = _twins(pairs, joker) or next_lay_off(view) or pairs
    if move:
        return move
    # A joker left in the hand costs 101. It goes where it lets the highest tile follow, if it can.
    held = held_faces(view)
    place = held.find(bytes((WILD,)))
    if place < 0:
        return 0
    for _, _, tile in sorted(zip([face & 15 for face in held], held, hand), reverse=True):
        yield
        if move := towards(view, tile):
            return move
    return (fits(view, hand[place]) or [0])[0]


def _lay_tile_taken(view: "View", pair: bytes) -> int | bytes:
    """With its twin, or on the table as it is, before any way that may spend a joker."""
    if _twins(pair, view.joker):
        return pair
    places = fits(view, view.must_lay)
    if places and view.must_lay & FACE != view.joker:
        return next_lay_off(view)  # which puts the tile taken first
    if move := pair or towards(view, view.must_lay):
        return move
    return places[0] if places else 0


def _twins(pairs: bytes, joker: int) -> bytes:
    """The move that lays only those of these pairs that have no joker."""
    move = b""
    for at in range(0, len(pairs), _PAIR_BYTES):
        pair = pairs[at : at + _PAIR_BYTES]
        if joker not in [tile & FACE for tile in tiles_in(pair)]:
            move += pair
    return move


def choose(view: "View", worths: list[int]) -> int:
    """The tile least worth keeping, of those whose throw costs nothing."""
    costly = wanted(view.melds)
    held = held_faces(view)
    return min(zip([costly[face] for face in held], worths, held, view.hand))[3]


def mates(face: int) -> list[tuple[int, int]]:
    """Each two faces with which this one makes a meld of three."""
    number = face & 15
    twos = [(face ^ 16, face ^ 32), (face ^ 16, face ^ 48), (face ^ 32, face ^ 48)]
    for one, other in ((-2, -1), (-1, 1), (1, 2)):
        if number + one > 0 and number + other < 14:
            twos.append((face + one, face + other))
    return twos
