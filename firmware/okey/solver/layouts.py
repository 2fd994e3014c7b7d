"""The exact search, in three kernels: `load` a hand, `list_melds` in it, `search` its layouts.

A *layout* lays tiles into the 14 slots of a winning hand. A slot left empty is a *hole*, and slots
not yet given to a meld are *room*. Distance is the fewest holes, less the jokers.

Faces here are *played* faces: a false joker is the face that it plays as. The distinct faces held
are numbered, so that any set of them is a 15-bit mask.

A *partial meld* is two or more held faces that fit one meld of 3 to 5 slots (longer series split
into such pieces). Its *shape* says which faces follow its first: bits 0 to 3 for the next four
numbers of a series, or 16 and bits 0 to 2 for the next three colours of a group. Its *kind* ranks
its holes and slots, densest first. It is one word:

    bits 29-26: kind    25-21: shape    20-15: first face    14-0: mask of its faces

The kernels share the buffers below and allocate nothing. Whoever calls `load` must be done with
them before yielding, since the screen uses the solver between a bot's slices.
"""

from array import array

from okey.native import const, micropython, ptr8, ptr16, ptr32
from okey.tables import (
    BUCKET_START,
    FIRST_STEP,
    HOLES_AFTER,
    HOLES_WITH,
    KIND_HOLES,
    KIND_SLOTS,
    LONE_HOLES,
    MOST_MELDS,
    SHAPE_KIND,
)

_FACE = const(0x3F)
_FALSE_JOKER = const(0x0E)
_HIGH_ONE = const(14)  # the place above 13, where a 1 counts again
_MASK = const(0x7FFF)
_GROUP = const(16)
_KINDS = const(9)

faces = bytearray(16)  # the distinct faces in the order of their mask bits, then 0
face_bit = array("H", bytes(2 * 64))  # [face]: its mask bit, or 0 if it is not held
layers = array("H", (0, 0))  # masks of the faces held at least once, and twice
jokers = bytearray(1)
chosen = array("I", bytes(4 * 4))  # the partial melds of the layout being visited
steps = array("I", (0,))  # layouts scored since the hand was loaded: the measure of work

_numbers_in = array("H", bytes(2 * 4))  # [colour]: a bit for each number held
_colours_of = bytearray(16)  # [number]: a bit for each colour held
_melds = array("I", bytes(4 * (MOST_MELDS + 1)))  # by kind, then an end mark
_kind_end = array("H", bytes(2 * _KINDS))
_shape_mask = array("H", bytes(2 * 16))
_stack = array("I", bytes(4 * 8))


@micropython.viper
def load(hand: object, indicator: int) -> int:
    """Make this the hand that the other kernels work on, and return its pair distance."""
    size = int(len(hand))  # type: ignore[arg-type]
    if size > 15:
        raise ValueError("more than 15 tiles")
    tiles = ptr8(hand)
    listed = ptr8(faces)
    bits = ptr16(face_bit)
    numbers_in = ptr16(_numbers_in)
    colours_of = ptr8(_colours_of)

    count = 0
    while listed[count]:  # forget the last hand
        face = listed[count]
        bits[face] = 0
        colours_of[face & 15] = 0
        count += 1
    numbers_in[0] = numbers_in[1] = numbers_in[2] = numbers_in[3] = 0

    joker = (indicator & _FACE) + 1
    if joker & 15 == _HIGH_ONE:
        joker -= 13
    count = twice = pairs = wild = 0
    while size:
        size -= 1
        face = tiles[size] & _FACE
        if face == joker:
            wild += 1
            continue
        if face == _FALSE_JOKER:
            face = joker
        if bits[face]:
            twice |= bits[face]
            pairs += 1
        else:
            bits[face] = 1 << count
            listed[count] = face
            count += 1
            numbers_in[face >> 4] |= 1 << (face & 15)
            colours_of[face & 15] |= 1 << (face >> 4)
    listed[count] = 0
    ptr16(layers)[0] = (1 << count) - 1
    ptr16(layers)[1] = twice
    ptr8(jokers)[0] = wild
    ptr32(steps)[0] = 0
    return 7 - pairs - wild if pairs + wild < 7 else 0


@micropython.viper
def list_melds(most_holes: int) -> int:
    """List the hand's partial melds that have few enough holes, densest first; return how many."""
    listed = ptr8(faces)
    bits = ptr16(face_bit)
    numbers_in = ptr16(_numbers_in)
    colours_of = ptr8(_colours_of)
    melds = ptr32(_melds)
    ends = ptr16(_kind_end)
    starts = ptr8(BUCKET_START)
    shape_mask = ptr16(_shape_mask)
    shape_kind = ptr8(SHAPE_KIND)
    first_step = ptr8(FIRST_STEP)
    kind_holes = ptr8(KIND_HOLES)

    for kind in range(_KINDS):
        ends[kind] = starts[kind]
    for colour in range(4):
        bits[colour << 4 | _HIGH_ONE] = bits[colour << 4 | 1]
        numbers_in[colour] |= (numbers_in[colour] & 2) << 13

    index = 0
    while listed[index]:
        face = listed[index]
        shape_mask[0] = 1 << index
        index += 1
        # Series step through the numbers (faces 1 apart), then groups through the colours (16).
        following = numbers_in[face >> 4] >> ((face & 15) + 1) & 15
        group = 0
        while True:
            shape = 0
            while shape != following:
                shape = (shape - following) & following  # the next subset
                second = face + (first_step[shape] << (group >> 2))
                mask = shape_mask[shape & (shape - 1)] | bits[second]
                shape_mask[shape] = mask
                kind = shape_kind[group | shape]
                melds[ends[kind]] = kind << 26 | (group | shape) << 21 | face << 15 | mask
                ends[kind] += 1
            if group:
                break
            following = colours_of[face & 15] >> ((face >> 4) + 1)
            group = _GROUP

    count = kind = 0
    while kind < _KINDS and kind_holes[kind] <= most_holes:  # close the gaps between the buckets
        index = starts[kind]
        while index < ends[kind]:
            melds[count] = melds[index]
            count += 1
            index += 1
        ends[kind] = count
        kind += 1
    melds[count] = _KINDS << 26
    return count


@micropython.viper
def search(bound: int, visit: object) -> int:
    """Return the meld distance if it is below `bound`, and otherwise `bound`.

    With a visitor, call `visit(depth, room, left, twins)` instead for every layout below the
    bound. Its melds are the first `depth` of `chosen`; it leaves over a copy of the faces in
    `left`, and both copies of those in `twins`.
    """
    at = gone = 0  # viper keeps the first three locals in registers
    melds = ptr32(_melds)
    ends = ptr16(_kind_end)
    path = ptr32(chosen)
    stack = ptr32(_stack)
    lone_holes = ptr8(LONE_HOLES)
    holes_with = ptr8(HOLES_WITH)
    holes_after = ptr8(HOLES_AFTER)
    kind_holes = ptr8(KIND_HOLES)
    kind_slots = ptr8(KIND_SLOTS)
    once = ptr16(layers)[0]
    twice = ptr16(layers)[1]
    wild = ptr8(jokers)[0]
    limit = bound + wild  # in holes
    depth = holes = scored = 0
    room = 14

    while depth >= 0:
        scored += 1
        score = holes + lone_holes[room]
        if score < limit:
            if visit:
                visit(depth, room, once ^ gone, twice)  # type: ignore[operator]
            elif score > wild:
                limit = score
            else:
                limit = wild
                break

        # Find the next meld worth trying, backing up as needed. The search never goes back in
        # the list, but stays on the meld just taken: the hand may hold it twice.
        while depth >= 0:
            while melds[at] & gone:
                at += 1
            meld = melds[at]
            kind = meld >> 26
            if holes + holes_with[kind << 4 | room] < limit:
                path[depth] = meld
                stack[depth << 1] = gone | twice << 15
                stack[depth << 1 | 1] = at << 8 | holes << 4 | room
                depth += 1
                gone |= meld & _MASK & ~twice
                twice &= ~meld
                holes += kind_holes[kind]
                room -= kind_slots[kind]
                break
            if holes + holes_after[kind << 4 | room] < limit:
                at = ends[kind]
                continue
            depth -= 1
            if depth >= 0:
                saved = stack[depth << 1]
                gone = saved & _MASK
                twice = saved >> 15
                saved = stack[depth << 1 | 1]
                at = (saved >> 8) + 1
                holes = saved >> 4 & 15
                room = saved & 15
    ptr32(steps)[0] += scored
    return limit - wild
