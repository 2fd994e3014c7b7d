"""Hands laid out for people: a best arrangement by melds, or by pairs.

A sort should not bring on a garbage collection, so this prefers loops to comprehensions, and keeps
the tiles not yet laid out in `_pool`: by played face, and a second copy `_SECOND` further on.
"""

from array import array

from okey.melds import is_meld as is_meld
from okey.melds import is_pair as is_pair
from okey.melds import stands_for as stands_for
from okey.native import const, micropython, ptr8, ptr32
from okey.near import pair_off
from okey.round import HAND
from okey.solver import WILD, meld_distance, played_face, unseen_counts, waits, without
from okey.solver.discards import most_useless, neighbours
from okey.solver.layouts import (
    BITS,
    CHOSEN,
    COUNT,
    FACE_SHIFT,
    FACES,
    GROUP,
    JOKERS,
    KIND_SHIFT,
    SHAPE_SHIFT,
    load,
    search,
    work,
)
from okey.solver.waits import credit
from okey.tables import KIND_HOLES, KIND_SLOTS
from okey.tiles import FACE, joker_face

_HOLE = const(0)
_SECOND = const(64)

# `_best` has a row for some of the layouts of most merit: the first found, and each later one that
# can spare a face that none before it could. A row is its melds, and then these.
_DEPTH = const(4)
_ROOM = const(5)
_SPARE = const(6)  # mask of the faces that it or an earlier row leaves over
_ROW = const(7)
# Before the rows.
_MERIT = const(0)
_LAST = const(1)  # where the last row starts
_FIRST = const(2)

# A layout's merit. Each outweighs the next.
_FREES_A_JOKER = const(256)
_COMPLETE_SLOT = const(8)  # of a meld that has no hole, once the jokers are in
_NEAR_SLOT = const(1)  # of a meld with one hole

_best = array("I", bytes(4 * (_FIRST + 16 * _ROW)))
_pool = bytearray(2 * _SECOND)
_ranked = array("I", range(HAND + 1))  # `rank << 16 | played face << 8 | tile`


def by_melds(
    hand: bytes | bytearray, indicator: int, piles: "tuple[bytes, ...]" = ()
) -> tuple[list[bytes], list[bytes], bytes]:
    """A best layout as `(complete, near, loose)`: melds, near-melds, and the rest, worst last.

    The near-melds are those with most outs, but that of 15 tiles a good throw stays loose.
    Tiles on the `piles` are no outs.
    """
    hand = _fill_pool(hand, indicator)
    distance = meld_distance(hand, indicator)
    work[waits.KEEPS] = _best[_MERIT] = 0
    search(distance + 1, _prefer)
    unseen = unseen_counts(hand, indicator, piles)
    useless = most_useless(unseen) if distance else 0
    row = _FIRST
    if useless and _best[_best[_LAST] + _SPARE] & work[BITS + useless]:
        while not _best[row + _SPARE] & work[BITS + useless]:
            row += _ROW

    melds = []
    for at in range(row, row + _best[row + _DEPTH]):
        others = _best[at] >> SHAPE_SHIFT & 15  # a bit for each tile after the first
        if others & others - 1 or _pool[WILD]:  # two tiles alone are paired off afresh below
            melds.append(_slots(_best[at]))
    wild = _take_all(WILD)
    loose = _by_use(useless)
    for meld in melds:
        while wild and _HOLE in meld:
            meld[meld.index(_HOLE)] = wild.pop()
    room = _best[row + _ROOM]
    if wild and loose and room >= 3:
        melds.append([loose.pop(0)] + wild)
        wild.clear()
    elif wild:
        _widen(melds, wild, room, indicator)

    complete: list[bytes] = []
    near: list[bytes] = []
    for meld in melds:
        if _HOLE not in meld:
            complete.append(bytes(meld))
        elif len(meld) - meld.count(_HOLE) <= 2:  # it may make a better near-meld with others
            for tile in meld:
                if tile != _HOLE:
                    loose.insert(0, tile)
        else:
            slots = bytes(meld)
            tiles = slots.replace(b"\0", b"")
            unbroken = max(slots.split(b"\0"), key=len)
            if len(unbroken) > 2:  # people see 3 5 6 7 as a meld and a spare tile
                complete.append(unbroken)
                loose[:0] = list(tiles.replace(unbroken, b""))
            else:
                near.append(tiles)
    _join(complete, indicator)

    joker = joker_face(indicator)
    twos, left = pair_off(loose, joker, unseen, True)
    if useless and len(hand) > HAND and not (left and left[-1] == loose[-1]):
        # The best throw has gone into a near-meld, and yet one tile has to go. A loose tile goes
        # in its place if that keeps as many outs, or if people would not part the two, as in 5 6.
        most_outs = 0 if _is_in_a_row(loose[-1], twos, joker) else _outs_without(useless, unseen)
        throw = _best_throw(left, joker, unseen)
        if throw and _outs_without(played_face(throw, joker), unseen) >= most_outs:
            left = bytearray(without(left, throw))
        else:
            throw = loose.pop()
            twos, left = pair_off(loose, joker, unseen, True)
        left.append(throw)
    for okey in wild:
        left.append(okey)
    if near:
        twos = near + twos
    return complete, twos, bytes(left)


def by_pairs(hand: bytes | bytearray, indicator: int) -> tuple[list[bytes], list[bytes], bytes]:
    """The same for seven pairs. There are no near-pairs: the singles are all loose."""
    load(_fill_pool(hand, indicator), indicator)
    wild = _take_all(WILD)
    complete = []
    for face in range(_SECOND):
        if _pool[_SECOND + face]:
            complete.append(bytes((_take(_pool, face), _take(_pool, face))))
    loose = _by_use(indicator & FACE)  # the indicator's twin can never be paired
    loose += wild
    for joker in wild:
        if len(complete) < 7 and joker in loose:
            loose.remove(joker)
            complete.append(bytes((loose.pop(0), joker)))
    return complete, [], bytes(loose)


@micropython.viper
def _prefer(depth: int, room: int, left: int, twins: int) -> int:
    """The search's visitor: note a layout's outs, and keep it in `_best` if it has most merit."""
    credit(depth, room, left, twins)
    words = ptr32(work)
    best = ptr32(_best)
    jokers = words[JOKERS]  # those not yet in a meld
    merit = 1
    groups = 0
    for place in range(depth):
        meld = words[CHOSEN + place]
        digit = 3 * (meld >> KIND_SHIFT)
        holes = KIND_HOLES >> digit & 7
        slots = KIND_SLOTS >> digit & 7
        if meld & GROUP << SHAPE_SHIFT:
            groups += 1
        if holes <= jokers:
            jokers -= holes
            merit += slots * _COMPLETE_SLOT
        elif holes == 1:
            merit += slots * _NEAR_SLOT

    # The jokers that are left go into the room.
    if jokers and room == 2 and groups == depth == 3:
        return 0  # three full groups have no place for one; another layout splits a group
    if jokers > room:
        merit += _FREES_A_JOKER
    elif room < 3:
        merit += jokers * _COMPLETE_SLOT  # they lengthen melds
    elif jokers == 2:
        merit += 3 * _COMPLETE_SLOT  # they make a meld of any lone tile

    if merit > best[_MERIT]:
        best[_MERIT] = merit
        row = _FIRST
    elif merit == best[_MERIT] and left & ~best[best[_LAST] + _SPARE]:
        left |= best[best[_LAST] + _SPARE]
        row = best[_LAST] + _ROW
    else:
        return 0
    for place in range(depth):
        best[row + place] = words[CHOSEN + place]
    best[row + _DEPTH] = depth
    best[row + _ROOM] = room
    best[row + _SPARE] = left
    best[_LAST] = row
    return 0


def _fill_pool(hand: bytes | bytearray, indicator: int) -> bytearray:
    """Returns the hand sorted: the search's choice among equals follows the order of the tiles."""
    hand = bytearray(hand)
    _sort_into(_pool, hand, len(hand), joker_face(indicator))
    return hand


@micropython.viper
def _sort_into(pool: ptr8, tiles: ptr8, size: int, joker: int) -> int:
    """Sort the tiles in place, and make them the whole of the pool."""
    for at in range(2 * _SECOND):
        pool[at] = 0
    for at in range(size):
        tile = tiles[at]
        for later in range(at + 1, size):
            other = tiles[later]
            if other < tile:
                tiles[later] = tile
                tile = other
        tiles[at] = tile
        face = tile & FACE
        if face == joker or face == WILD:
            face ^= joker ^ WILD  # see `played_face`
        if pool[face]:
            face += _SECOND
        pool[face] = tile
    return 0


@micropython.viper
def _take(pool: ptr8, face: int) -> int:
    tile = pool[face]
    pool[face] = pool[_SECOND + face]
    pool[_SECOND + face] = 0
    return tile


def _take_all(face: int) -> list[int]:
    tiles = []
    while _pool[face]:
        tiles.append(_take(_pool, face))
    return tiles


def _slots(meld: int) -> list[int]:
    """Take a partial meld's tiles out of the pool, and lay them out with their holes."""
    face, shape = meld >> FACE_SHIFT & FACE, meld >> SHAPE_SHIFT & 31
    step = 16 if shape & GROUP else 1
    shape = (shape & 15) << 1 | 1
    slots = []
    while shape:
        if shape & 1:
            slots.append(_take(_pool, face - 13 if face & 15 == 14 else face))
        elif step == 1:
            slots.append(_HOLE)
        face += step
        shape >>= 1
    if len(slots) == 2:
        slots.insert(0 if step == 1 and face & 15 == 15 else 2, _HOLE)  # nothing follows a high 1
    return slots


def _by_use(worst: int) -> list[int]:
    """Empty the pool: the tiles with most neighbours in the hand come first."""
    tiles = [0] * _rank(worst)
    for at in range(len(tiles)):
        tiles[at] = _ranked[at] & 0xFF
    return tiles


@micropython.viper
def _rank(worst: int) -> int:
    """Move the pool's tiles to `_ranked`, in order, and return how many there were."""
    words = ptr32(work)
    pool = ptr8(_pool)
    ranked = ptr32(_ranked)
    count = 0
    for place in range(words[COUNT]):
        face = words[FACES + place] >> FACE_SHIFT
        while pool[face]:
            rank = 16 if face == worst else 15 - int(neighbours(place))
            entry = rank << 16 | face << 8 | int(_take(_pool, face))
            at = count
            while at and ranked[at - 1] > entry:
                ranked[at] = ranked[at - 1]
                at -= 1
            ranked[at] = entry
            count += 1
    return count


def _widen(melds: list[list[int]], wild: list[int], room: int, indicator: int) -> None:
    """Fill the room with jokers, at the end or the start of melds that can take them."""
    for meld in melds:
        for at in (14, 14, 0, 0):
            if wild and room and is_meld(bytes(meld[:at] + wild[-1:] + meld[at:]), indicator):
                meld.insert(at, wild.pop())
                room -= 1


def _is_in_a_row(tile: int, twos: list[bytes], joker: int) -> bool:
    for low, high in twos:
        if tile in (low, high):
            return played_face(high, joker) - played_face(low, joker) == 1
    return False


def _best_throw(loose: bytearray, joker: int, unseen: bytearray) -> int:
    """The best of these tiles to throw, or 0 if each costs distance.

    It narrows the solver's throws to these, so `_outs_without` then works for no other face.
    """
    places = 0
    for tile in loose:
        places |= work[BITS + played_face(tile, joker)]
    work[waits.KEEPS] &= places
    face = most_useless(unseen)
    for tile in loose:
        if played_face(tile, joker) == face:
            return tile
    return 0


def _outs_without(face: int, unseen: bytearray) -> int:
    place = 0
    while work[BITS + face] >> place > 1:
        place += 1
    waits.select(place)
    return waits.weigh(unseen)


def _join(melds: list[bytes], indicator: int) -> None:
    """Order melds by their first tile, and join the pieces of a long series again."""
    if len(melds) < 2:
        return
    joker = joker_face(indicator)
    ranked = []
    while melds:
        meld = melds.pop()
        ranked.append((played_face(meld[0], joker), meld))
    ranked.sort()
    end = -1
    for first, meld in ranked:
        if first == end + 1 and is_meld(melds[-1] + meld, indicator):
            melds[-1] += meld
        else:
            melds.append(meld)
        end = first + len(meld) - 1
