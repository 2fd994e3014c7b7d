"""The exact search, in three kernels: `load` a hand, `list_melds` in it, `search` its layouts.

A *layout* lays tiles into the 14 slots of a winning hand. A slot left empty is a *hole*, and slots
not yet given to a meld are *room*. Distance is the fewest holes, less the jokers.

Faces here are *played* faces: a false joker is the face that it plays as. The distinct faces held
are numbered by their *place*, so that any set of them is a 15-bit mask.

A *partial meld* is two or more held faces that fit one meld of 3 to 5 slots (longer series split
into such pieces). Its *shape* says which faces follow its first: bits 0 to 3 for the next four
numbers of a series, or 16 and bits 0 to 2 for the next three colours of a group. Its *kind* ranks
its holes and slots, densest first. It is one word, and so is a lone face, with kind and shape 0:

    bits 29-26: kind    25-21: shape    20-15: first face    14-0: mask of its faces

The kernels allocate nothing, and share one array, `work`, because viper spends 300 cycles on each
buffer that a kernel names. Whoever loads a hand must be done with it before yielding: the screen
uses the solver between a bot's slices.
"""

from array import array

from okey.native import const, micropython, ptr8, ptr32
from okey.tables import KINDS, MOST_MELDS, SHAPES

# Where things lie in `work`. Viper needs its constants in its own module, so the other kernels
# repeat those that they use, and a test holds them equal.
_CHOSEN = const(0)  # the partial melds of the layout being visited, four at most
_COUNT = const(4)  # of distinct faces
_TWICE = const(5)  # mask of the faces held twice
_JOKERS = const(6)
_STEPS = const(7)  # layouts scored since the hand was loaded: the measure of work
_NUMBERS = const(16)  # [colour]: a bit for each number held; then three empty colours
_FACES = const(24)  # [place]: the face as a lone face's word
_ENDS = const(40)  # [kind]: where its partial melds end
_STACK = const(50)  # [depth]: the masks before its meld was taken
_PICKED = const(54)  # [depth]: where its meld lies in the list
_BY_SHAPE = const(64)  # [shape]: the partial melds that start at the face being listed
_BITS = const(80)  # [face]: its mask bit, if it is held
_MELDS = const(256)  # by kind, then an end mark. Words 8-12 and 144-239 belong to `waits`.

# Where things lie in the tables.
_FIRST_STEP = const(24)
_BUCKET = const(40)
_HOLES = const(15)
_AFTER = const(16)
_SLOTS = const(31)

_FACE = const(0x3F)
_FALSE_JOKER = const(0x0E)
_HIGH_ONE = const(14)  # the number above 13, where a 1 counts again
_MASK = const(0x7FFF)
_GROUP = const(16)
_KINDS = const(9)

work = array("I", bytes(4 * (_MELDS + MOST_MELDS + 1)))
steps = memoryview(work)[_STEPS : _STEPS + 1]

_length = len  # a global is found 800 cycles sooner than a builtin


@micropython.viper
def load(hand: object, indicator: int) -> int:
    """Make this the hand that the other kernels work on, and return its pair distance."""
    words = ptr32(work)
    tiles = ptr8(hand)
    size = int(_length(hand))  # type: ignore[arg-type]
    if size > 15:
        raise ValueError("more than 15 tiles")
    joker = (indicator & _FACE) + 1
    if joker & 15 == _HIGH_ONE:
        joker -= 13
    words[_NUMBERS] = words[_NUMBERS + 1] = words[_NUMBERS + 2] = words[_NUMBERS + 3] = 0
    count = twice = pairs = jokers = 0
    while size:
        size -= 1
        face = tiles[size] & _FACE
        if face == joker:
            jokers += 1
            continue
        if face == _FALSE_JOKER:
            face = joker
        colour = _NUMBERS + (face >> 4)
        number = 1 << (face & 15)
        if words[colour] & number:
            twice |= words[_BITS + face]
            pairs += 1
            continue
        words[_BITS + face] = bit = 1 << count
        words[_FACES + count] = face << 15 | bit
        count += 1
        if number == 1 << 1:
            words[_BITS + face + _HIGH_ONE - 1] = bit
            number |= 1 << _HIGH_ONE
        words[colour] |= number
    words[_COUNT] = count
    words[_TWICE] = twice
    words[_JOKERS] = jokers
    words[_STEPS] = 0
    return 7 - pairs - jokers if pairs + jokers < 7 else 0


@micropython.viper
def list_melds(kinds: int) -> int:
    """List the hand's partial melds, densest first, keeping this many kinds."""
    words = ptr32(work)
    shape = 0  # viper keeps the first three locals in registers
    table = ptr8(SHAPES)
    kind = _KINDS
    while kind:
        kind -= 1
        words[_ENDS + kind] = _MELDS + table[_BUCKET + kind]

    place = words[_COUNT]
    while place:
        place -= 1
        words[_BY_SHAPE] = words[_FACES + place]
        face = words[_BY_SHAPE] >> 15
        colour = _NUMBERS + (face >> 4)
        number = face & 15
        # Series step through the numbers, whose faces are 1 apart; then groups step by 16.
        following = words[colour] >> number >> 1 & 15
        group = 0
        while True:
            shape = 0
            while shape ^ following:
                shape = (shape - following) & following  # the next subset
                second = face + (table[_FIRST_STEP + shape] << (group >> 2))
                meld = words[_BY_SHAPE + (shape & (shape - 1))] | words[_BITS + second]
                words[_BY_SHAPE + shape] = meld
                kind = table[group | shape]
                at = words[_ENDS + kind]
                words[at] = (kind << 5 | group | shape) << 21 | meld
                words[_ENDS + kind] = at + 1
            if group:
                break
            group = _GROUP
            following = words[colour + 1] >> number & 1 | (words[colour + 2] >> number & 1) << 1
            following |= (words[colour + 3] >> number & 1) << 2

    end = _MELDS
    kind = 0
    while kind < kinds:  # close the gaps between the buckets
        at = _MELDS + table[_BUCKET + kind]
        stop = words[_ENDS + kind]
        while at ^ stop:
            words[end] = words[at]
            end += 1
            at += 1
        words[_ENDS + kind] = end
        kind += 1
    words[end] = _KINDS << 26
    return 0


@micropython.viper
def search(bound: int, visit: object) -> int:
    """Return the meld distance if it is below `bound`, and otherwise `bound`.

    With a visitor, call `visit(depth, room, left, twins)` instead for every layout below the
    bound. It has `depth` chosen melds, and leaves over a copy of the faces in `left` and both
    copies of those in `twins`. The visitor returns how much to lower the bound by.
    """
    words = ptr32(work)
    table = ptr8(KINDS)
    twice = words[_TWICE]
    allowed = (
        bound + words[_JOKERS]
    )  # a layout counts if it has fewer holes than this still to come
    at = _MELDS
    depth = gone = 0
    room = 14

    while True:
        words[_STEPS] += 1
        margin = allowed - room + (room * 11 >> 5)  # a lone tile seeds every three slots of room
        if margin > 0:
            if visit:
                left = (1 << words[_COUNT]) - 1 ^ gone
                allowed -= int(visit(depth, room, left, twice))  # type: ignore[operator]
            elif margin >= bound:
                return 0
            else:
                bound -= margin
                allowed -= margin

        # Find the next meld worth trying, backing up as needed. The search never goes back in
        # the list, but stays on the meld just taken: the hand may hold it twice.
        while True:
            while words[at] & gone:
                at += 1
            meld = words[at]
            row = meld >> 26 << 5
            if table[row + room] < allowed:
                break
            if table[row + _AFTER + room] < allowed:
                at = words[_ENDS + (row >> 5)]
                continue
            if not depth:
                return bound
            depth -= 1
            saved = words[_STACK + depth]
            gone = saved & _MASK
            twice = saved >> 15
            at = words[_PICKED + depth] + 1
            row = words[_CHOSEN + depth] >> 26 << 5
            allowed += table[row + _HOLES]
            room += table[row + _SLOTS]

        words[_CHOSEN + depth] = meld
        words[_STACK + depth] = gone | twice << 15
        words[_PICKED + depth] = at
        depth += 1
        gone |= meld & _MASK & ~twice
        twice &= ~meld
        allowed -= table[row + _HOLES]
        room -= table[row + _SLOTS]
