"""What a hand waits for after each discard, gathered from the layouts of one search.

A face that would fill a hole of a best layout is an out for the discard of any tile that the
layout leaves over. A layout with 1 or 2 slots of *slack* (room % 3) may widen its melds by as much.
With room for another meld, any tile left over is a *seed*, and its neighbours are outs too.

A set of played faces is two words: `face >> 5` picks the word and `face & 31` the bit. There is a
row of five words for each place in `layouts.faces`, and one more for discarding nothing:

    words 0, 1: the set of outs    words 2, 3, 4: masks of the seeds, by slack
"""

from array import array

from okey.native import const, micropython, ptr8, ptr16, ptr32
from okey.solver.layouts import chosen, faces, layers, list_melds, load, search
from okey.tables import SERIES_REACH

NO_DISCARD = const(15)

_GROUP = const(16)
_NUMBERS = const(0x3FFE)
_HIGH_ONE = const(0x4000)
_ROW = const(5)
_SEEDS = const(2)

found = array("I", (0, 0))  # the set being worked on
keeps = array("H", (0,))  # mask of the discards that keep the distance, whose rows are in use
_rows = array("I", bytes(4 * _ROW * 16))


def find(hand: bytes | bytearray, indicator: int, pairs: bool = True) -> int:
    """Fill the rows and return the distance, or without `pairs` the meld distance."""
    pair_distance = load(hand, indicator)
    bound = pair_distance + 1 if pairs else 15
    list_melds(3)
    distance = search(bound, None)
    keeps[0] = 0
    if 0 < distance < bound:
        search(distance + 1, credit_layout)
    if pairs and distance >= pair_distance:
        distance = pair_distance
        credit_pairs()
    return distance


@micropython.viper
def add_reach(meld: int, slack: int) -> int:
    """Add to `found` what could fill the holes of a partial meld, or of a seed (shape 0)."""
    words = ptr32(found)
    number = meld >> 15 & 15
    colour = meld >> 19 & 3
    shape = meld >> 21 & 31
    if shape < _GROUP:
        reach = ptr8(SERIES_REACH)
        at = (slack << 4 | shape) << 1
        window = reach[at] | reach[at + 1] << 8
        places = window << number >> 4
        if shape == 0 and number == 1:
            places |= window << 10 & _NUMBERS  # a lone 1 may as well be high
        if places & _HIGH_ONE:
            places |= 2
        words[colour >> 1] |= (places & _NUMBERS) << ((colour & 1) << 4)
        if shape:
            return 0
    shape &= 15
    if slack or shape & (shape - 1) == 0:  # a group of three waits only to use up slack
        missing = 15 ^ (shape << 1 | 1) << colour
        words[0] |= (missing & 1 | (missing & 2) << 15) << number
        words[1] |= (missing >> 2 & 1 | (missing & 8) << 13) << number
    return 0


@micropython.viper
def _credit(discards: int, seeds: int, twins: int, slack: int) -> int:
    """Add `found` to the rows of these discards, with whichever seeds each of them leaves."""
    rows = ptr32(_rows)
    low = ptr32(found)[0]
    high = ptr32(found)[1]
    kept = ptr16(keeps)
    fresh = discards & ~kept[0]
    kept[0] |= discards
    row = 0
    bit = 1
    while bit <= discards:
        if discards & bit:
            if fresh & bit:
                for word in range(row, row + _ROW):
                    rows[word] = 0
            rows[row] |= low
            rows[row + 1] |= high
            rows[row + _SEEDS + slack] |= seeds & (twins | ~bit)
        bit <<= 1
        row += _ROW
    return 0


@micropython.viper
def credit_layout(depth: int, room: int, left: int, twins: int) -> int:
    """The search's visitor: a layout's outs go to the tiles that it leaves over."""
    path = ptr32(chosen)
    slack = room
    while slack >= 3:  # the chip has no divide instruction
        slack -= 3
    ptr32(found)[0] = ptr32(found)[1] = 0
    for place in range(depth):
        add_reach(path[place], slack)
    _credit(left | 1 << NO_DISCARD, left if room >= 3 else 0, twins, slack)
    return 0


@micropython.viper
def credit_pairs() -> int:
    """Toward seven pairs any single tile may go, and the hand waits for the twins of the rest."""
    listed = ptr8(faces)
    words = ptr32(found)
    singles = ptr16(layers)[0] ^ ptr16(layers)[1]
    words[0] = words[1] = 0
    for place in range(15):
        if singles >> place & 1:
            words[listed[place] >> 5] |= 1 << (listed[place] & 31)
    _credit(1 << NO_DISCARD, 0, 0, 0)
    for place in range(15):
        if singles >> place & 1:
            words[listed[place] >> 5] ^= 1 << (listed[place] & 31)
            _credit(1 << place, 0, 0, 0)
            words[listed[place] >> 5] ^= 1 << (listed[place] & 31)
    return 0


@micropython.viper
def select(place: int) -> int:
    """Put in `found` the outs after discarding this place; return 0 if that costs distance."""
    if not ptr16(keeps)[0] >> place & 1:
        return 0
    rows = ptr32(_rows)
    listed = ptr8(faces)
    row = place * _ROW
    ptr32(found)[0] = rows[row]
    ptr32(found)[1] = rows[row + 1]
    slack = 2
    done = 0
    while slack >= 0:  # more slack reaches further, so each seed counts once, at its most
        seeds = rows[row + _SEEDS + slack] & ~done
        done |= seeds
        place = 0
        while seeds:
            if seeds & 1:
                add_reach(listed[place] << 15, slack)
            seeds >>= 1
            place += 1
        slack -= 1
    return 1


@micropython.viper
def weigh(weights: ptr8) -> int:
    """The sum of `weights[face]` over `found`."""
    members = total = 0
    for word in range(2):
        members = ptr32(found)[word]
        face = word << 5
        while members:
            if members & 15 == 0:
                members >>= 4
                face += 4
                continue
            if members & 1:
                total += weights[face]
            members >>= 1
            face += 1
    return total


@micropython.viper
def neighbours(face: int) -> int:
    """How many of the faces held could share a meld of three with this one."""
    words = ptr32(found)
    listed = ptr8(faces)
    words[0] = words[1] = 0
    add_reach(face << 15, 0)
    place = count = 0
    while listed[place]:
        count += words[listed[place] >> 5] >> (listed[place] & 31) & 1
        place += 1
    return count


@micropython.viper
def most_useless(weights: object) -> int:
    """The discard that keeps the weightiest outs; of equals, the one with the fewest neighbours."""
    listed = ptr8(faces)
    place = best = 0
    while listed[place]:
        if int(select(place)):
            face = listed[place]
            rank = int(weigh(weights)) << 10 | (15 - int(neighbours(face))) << 6 | face
            if rank > best:
                best = rank
        place += 1
    return best & 0x3F
