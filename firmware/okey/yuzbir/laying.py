"""Lay-offs and swaps for a seat's view, and the view after a move. It needs no solver."""

from okey.moves import TAKE, TILE
from okey.native import TYPE_CHECKING
from okey.yuzbir.melds import ACCEPTS, FIRST, WILD, fit, lay, played_face
from okey.yuzbir.moves import ADD_HIGH, ADD_LOW, GROUP, INDEX, PAIR, SERIES, SHAPE, SIZE, SWAP
from okey.yuzbir.rules import BY_MELDS, BY_PAIRS, FULL_HAND, MOST_AN_END, TWO_AN_END
from okey.yuzbir.view import View

if TYPE_CHECKING:
    from collections.abc import Iterator


def wanted(melds: list[int]) -> bytearray:
    """By played face, 1 if throwing it costs 101: a joker, or a tile that some meld accepts."""
    faces = bytearray(64)
    faces[WILD] = 1
    for meld in melds:
        accepts = meld >> ACCEPTS
        if meld & SHAPE == GROUP:
            face, step = meld >> FIRST & 15, 16
        else:
            face, step = (meld >> FIRST & 0x3F) - 1, 1
            accepts = accepts and accepts >> (face & 15)
        while accepts:
            if accepts & 1:
                faces[face] = 1
            accepts >>= 1
            face += step
    return faces


def held_faces(view: View) -> bytes:
    """The hand as played faces, in its order."""
    joker = view.joker
    return bytes([played_face(tile, joker) for tile in view.hand])


def room(view: View, end: int) -> int:
    """How many more tiles this turn may add at `ADD_LOW or ADD_HIGH | index << INDEX`."""
    return MOST_AN_END - view.added.count(end) if view.rules.house & TWO_AN_END else FULL_HAND


def fits(view: View, tile: int) -> list[int]:
    """Every lay-off and swap of a tile that the table accepts; a joker may have two on a series."""
    face = played_face(tile, view.joker)
    moves = []
    for index, meld in enumerate(view.melds):
        kind = fit(meld, face)
        if kind:
            moves.append(kind | tile | index << INDEX)
            if face == WILD and fit(meld, face, ADD_LOW) != kind:
                moves.append(ADD_LOW | tile | index << INDEX)
    return [move for move in moves if room(view, move & ~TILE)]


def copy(view: View) -> View:
    """A copy to change, in the phase of laying."""
    return View(
        view.rules,
        view.indicator,
        view.hand,
        view.stock,
        view.scores,
        view.piles,
        view.taken,
        view.opened,
        view.table,
        view.melds,
        True,
        view.must_lay,
        view.needs,
        view.lays,
        view.held,
        view.owners,
        view.added,
        view.joker_layers,
    )


def after(view: View, move: int | bytes) -> View:
    """A new view, after a take or a legal lay."""
    view = copy(view)
    if isinstance(move, int) and move == TAKE:
        pile = view.piles[-1]
        view.piles[-1] = pile[:-1]
        view.hand += pile[-1:]
        view.taken[0] += pile[-1:]
        view.must_lay = pile[-1]
        view.held[0] += 1
        return view
    view.hand = lay(view, view.hand, move)
    view.lays += 1
    view.held[0] = len(view.hand)
    view.owners += [0] * (len(view.melds) - len(view.owners))
    if not view.opened[0]:
        view.opened[0] = BY_PAIRS if view.melds[-1] & SHAPE == PAIR else BY_MELDS
    return view


def next_lay_off(view: View, only_swaps: bool = False) -> int:
    """The best next swap or lay-off of a tile that is no joker, or 0. One tile stays in the hand.

    Swaps come first, then the tile taken, then the highest. A tile goes where the next one held
    can follow it; or else on a group, which then accepts no more.
    """
    held = held_faces(view)
    accepted = wanted(view.melds)
    owed = played_face(view.must_lay, view.joker)
    best, best_rank = 0, -1
    for tile, face in zip(view.hand, held):
        if face == WILD or not accepted[face]:
            continue
        for index, meld in enumerate(view.melds):
            # Neither the colour nor the number is the meld's: spare the call.
            differs = meld >> FIRST ^ face
            kind = 0 if differs & 0x30 and differs & 15 else fit(meld, face)
            if kind == SWAP or (kind and not only_swaps and len(held) > 1):
                rank = (kind == SWAP) << 7 | (face == owed) << 6 | (face & 15) << 2
                if meld & SHAPE == GROUP:
                    rank |= 1
                elif face & 15 < 13 or kind == ADD_LOW:
                    rank |= (bytes((face - 1 if kind == ADD_LOW else face + 1,)) in held) << 1
                if rank > best_rank and room(view, kind | index << INDEX):
                    best, best_rank = kind | tile | index << INDEX, rank
    return best


def lay_offs(view: View) -> "Iterator[int]":
    """The moves that swap and lay off all that fits, jokers apart, for a seat that has opened."""
    while move := next_lay_off(view):
        yield move
        view = after(view, move)


def can_lay_alone(view: View, tile: int) -> bool:
    """Whether an open hand can lay this tile off, or in a pair."""
    if fits(view, tile) or towards(view, tile):
        return True
    face = played_face(tile, view.joker)
    mates = [other for other in held_faces(view) if face == WILD or other in (face, WILD)]
    return BY_PAIRS in view.opened and len(mates) > 1 and len(view.hand) > 2


def towards(view: View, tile: int) -> int:
    """The next lay-off on the way to laying this tile on a series, or 0 if there is no way.

    Held tiles and then jokers fill the gap; the way with the fewest jokers is chosen.
    """
    held = held_faces(view)
    face = played_face(tile, view.joker)
    ways = []
    for index, meld in enumerate(view.melds):
        low = meld >> FIRST & 0x3F
        if meld & SHAPE != SERIES or (low ^ face) & 0x30 or face == WILD:
            continue
        kind = ADD_LOW if face < low else ADD_HIGH
        steps = range(low - 1, face - 1, -1) if face < low else range(low + (meld & SIZE), face + 1)
        places = [held.find(bytes((step,))) for step in steps]
        jokers = places.count(-1)
        most = min(len(held) - 1, room(view, kind | index << INDEX))
        if 0 < len(places) <= most and jokers <= held.count(bytes((WILD,))):
            place = places[0] if places[0] >= 0 else held.find(bytes((WILD,)))
            ways.append((jokers, len(places), kind | view.hand[place] | index << INDEX))
    return min(ways)[2] if ways else 0
