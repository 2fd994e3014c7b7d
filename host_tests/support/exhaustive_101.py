"""Whether a seat can finish in this turn, by trying every legal lay in every order.

It knows nothing of the bots' search. A state is the hand and what the table accepts, and the
rules' own `make_meld`, `fit` and `lay` say what may be laid.
"""

from itertools import combinations

from okey.moves import KIND, TAKE
from okey.yuzbir.laying import after, fits, held_faces
from okey.yuzbir.melds import WILD, make_meld, played_face, points
from okey.yuzbir.moves import GROUP, PAIR, SERIES, SWAP
from okey.yuzbir.rules import BY_MELDS, BY_PAIRS, FULL_HAND

NO_FINISH, FINISH, JOKER_FINISH = range(3)


def best_finish(view):
    """The best that a seat can do from here, with a take if it has yet to draw."""
    if not view.drawn:
        view = after(view, TAKE)
    starts = [view] if view.opened[0] else _opened(view)
    stack, seen, best = list(starts), set(), NO_FINISH
    while stack and best < JOKER_FINISH:
        view = stack.pop()
        held = held_faces(view)
        key = (*sorted(held), None, *sorted(view.melds), view.must_lay, *view.opened)
        if (key := (key, *sorted(view.added))) in seen:
            continue
        seen.add(key)
        if len(held) == 1 and not view.must_lay:
            best = max(best, JOKER_FINISH if held[0] == WILD else FINISH)
        for tile in view.hand:
            for move in fits(view, tile):
                if len(held) > 1 or move & KIND == SWAP:
                    stack.append(after(view, move))
        shapes = [SERIES, GROUP] if view.opened[0] == BY_MELDS else []
        shapes += [PAIR] if BY_PAIRS in view.opened else []
        for move, _ in _melds(view.hand, view.joker, shapes):
            if len(move) - 1 < len(held):
                stack.append(after(view, move))
    return best


def _melds(hand, joker, shapes):
    """Every meld of up to five tiles, with its points. Longer ones can be laid in parts."""
    jokers = [tile for tile in hand if played_face(tile, joker) == WILD]
    plain = sorted(set(hand) - set(jokers), key=lambda tile: played_face(tile, joker))
    found = {}
    for shape in shapes:
        mask = {SERIES: 0x30, GROUP: 0x0F, PAIR: 0x3F}[shape]
        for kin in {played_face(tile, joker) & mask for tile in hand}:
            pool = [tile for tile in plain if played_face(tile, joker) & mask == kin]
            for size in {SERIES: (3, 4, 5), GROUP: (3, 4), PAIR: (2,)}[shape]:
                for wild in range(len(jokers) + 1):
                    for tiles in combinations(pool, size - wild):
                        for places in combinations(range(size), wild):
                            laid = list(tiles)
                            for place, tile in zip(places, jokers):
                                laid.insert(place, tile)
                            if meld := make_meld(shape, bytes(laid), joker):
                                found[meld] = bytes([shape | size, *laid]), points(meld)
    return list(found.values())


def _opened(view):
    """The views after each opening."""
    views = []
    for how, shapes in ((BY_MELDS, [SERIES, GROUP]), (BY_PAIRS, [PAIR])):
        if min([how, *view.opened[1:]]) == BY_PAIRS:
            continue
        stack, seen = [(view, 0)], set()
        while stack:
            laid, worth = stack.pop()
            if (key := (*sorted(held_faces(laid)), None, *sorted(laid.melds))) in seen:
                continue
            seen.add(key)
            if worth >= view.needs[how - BY_MELDS] or len(view.hand) - len(laid.hand) == FULL_HAND:
                views.append(laid)
                continue
            for move, value in _melds(laid.hand, view.joker, shapes):
                if len(move) - 1 < len(laid.hand):
                    stack.append((after(laid, move), worth + (value or 1)))
    return views
