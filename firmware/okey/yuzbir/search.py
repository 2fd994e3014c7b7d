"""The exact search, in three kernels: `load` a hand, `list_melds` in it, `search` their layouts.

The search minimises *loss*: the numbers of the tiles left out, and what each joker falls short of
13 by. It takes the highest tile still held, and tries each meld that this tile can head, then
leaving it out. What is still held is all that matters to the rest, so the least loss that each
such *state* has been shown to have is remembered, as in a dynamic program over the numbers.

Each tile has a *place*, the highest tile the lowest, with twins side by side. A state is one word,
and so is a meld, whose tiles and jokers are simply subtracted from it:

    bits 29-28: jokers    27-5: a bit for each place    4-0: a state's debts, or a meld's loss

A meld names the first of twins, but takes the second while that is held. Melds have 3 to 5 tiles,
since longer series split into such. They come from a table of *patterns*, each the neighbours that
a tile needs (bits 0-3: the four numbers below it; 4-6: the three colours before it) and jokers.

The kernels allocate nothing: all that they know lies in one array, `work`.
"""

from okey.native import const, micropython, ptr8, ptr32
from okey.tiles import FACE, FALSE_JOKER
from okey.yuzbir.melds import WILD
from okey.yuzbir.tables import PATTERNS

FIRST_PLACE = const(5)
JOKERS = const(28)
PLACES = const((1 << JOKERS) - (1 << FIRST_PLACE))
_LOSS = const(31)
# A state's debts, all of which a layout must settle.
OWES_TILE = const(8)  # to meld the tile that was taken
OWES_THROW = const(16)  # to leave a tile out
NO_LAYOUT = const(1023)  # more than any loss

# Where things lie in `work`.
BEST = const(0)  # the least loss so far
TOTAL = const(1)  # the hand's worth with no loss
_DEPTH = const(2)
_SECONDS = const(3)  # the places of second twins
_OWED = const(4)  # the bits of a meld that settle OWES_TILE
_JOKER_LOSS = const(5)  # for a joker left out
_NEIGHBOURS = const(6)  # [7]: their place bits, for the tile being listed
WILD_TILES = const(13)  # a byte for each joker
TILES = const(16 - FIRST_PLACE)  # [place]: the tile, and its played face << 8
_HEADS = const(40 - FIRST_PLACE)  # [place]: where the melds that it heads are listed
PATH = const(64)  # [depth]: the states of the best layout, down to one with no place held
_STATES = const(88)  # [depth]
_LOSSES = const(112)  # [depth]: the loss on the way to that state
_NEXT = const(136)  # [depth]: the meld to try next
_MEMO = const(160)  # [hash of a state]: the rest of the state << 10 | the least loss it can have
_MEMO_BITS = const(8)
_MEMO_SIZE = const(1 << _MEMO_BITS)
_BY_FACE = const(_MEMO)  # [played face]: a byte for each tile, then its place bit; until the search
_MELDS = const(_MEMO + _MEMO_SIZE)  # for each face: its melds, the tile alone, and 0
MOST_MELDS = const(609)  # a test proves that no hand lists more
WORDS = const(_MELDS + MOST_MELDS)

_ROW = const(16)
_ROW_JOKERS = const(14)


@micropython.viper
def load(work: ptr32, hand: ptr8, size: int, joker: int) -> int:
    """Give each tile its place, and make the hand the first state. Counts the places."""
    for face in range(64):
        work[_BY_FACE + face] = 0
    state = 0
    total = 0
    for at in range(size):
        face = hand[at] & FACE
        if face == joker:
            face = WILD
            state += 1 << JOKERS
            total -= 1  # WILD's number is 14
        elif face == FALSE_JOKER:
            face = joker
        total += face & 15
        work[_BY_FACE + face] = work[_BY_FACE + face] << 8 | hand[at]
    work[WILD_TILES] = work[_BY_FACE + WILD]
    work[TOTAL] = total

    seconds = 0
    place = FIRST_PLACE
    rank = 14 * 4
    while rank > 4:
        rank -= 1
        face = (rank & 3) << 4 | rank >> 2
        tiles = work[_BY_FACE + face]
        if tiles:
            work[_BY_FACE + face] = 1 << place
            if tiles >> 8:
                seconds |= 2 << place
            while tiles:
                work[TILES + place] = face << 8 | tiles & 255
                state |= 1 << place
                tiles >>= 8
                place += 1
    work[_SECONDS] = seconds
    work[_STATES] = state
    return place - FIRST_PLACE


@micropython.viper
def list_melds(work: ptr32, losses: ptr8, owed: int, debts: int) -> int:
    """List the melds that each face heads, and make ready to search. Counts the words listed.

    `losses` gives the loss, up to 31, for leaving out each played face. With `losses[0]` at 0 a
    joker loses nothing in a meld. `owed` is the played face that OWES_TILE is about.
    """
    table = ptr8(PATTERNS)
    state = work[_STATES]
    jokers = state >> JOKERS
    firsts = state & PLACES ^ work[_SECONDS]
    end = _MELDS
    for place in range(FIRST_PLACE, JOKERS):
        if not firsts >> place & 1:
            continue
        face = work[TILES + place] >> 8
        held = 0
        for step in range(7):
            other = face - step - 1 if step < 4 else face - (step - 3 << 4)
            if other > 0 and (step >= 4 or step + 1 < face & 15) and work[_BY_FACE + other]:
                work[_NEIGHBOURS + step] = work[_BY_FACE + other]
                held |= 1 << step
        work[_HEADS + place] = end
        row = 0
        while table[row + _ROW_JOKERS] <= jokers:
            needed = table[row]
            if needed & held == needed:
                meld = table[row + _ROW_JOKERS] << JOKERS | 1 << place
                meld |= table[row + (face & 15)] * losses[0]
                step = _NEIGHBOURS
                while needed:
                    if needed & 1:
                        meld |= work[step]
                    needed >>= 1
                    step += 1
                work[end] = meld
                end += 1
            row += _ROW
        work[end] = 1 << place | losses[face]
        work[end + 1] = 0
        end += 2

    work[_OWED] = 3 << JOKERS if owed == WILD else work[_BY_FACE + owed]
    work[_JOKER_LOSS] = losses[WILD]
    for at in range(_MEMO, _MELDS):
        work[at] = 0
    work[_STATES] = state | debts
    work[_LOSSES] = 0
    work[_NEXT] = _MELDS
    work[_DEPTH] = 0
    return end - _MELDS


@micropython.viper
def search(work: ptr32, steps: int) -> bool:
    """Search on for some steps, and say whether it is done. The hand must hold a numbered tile."""
    depth = work[_DEPTH]
    state = work[_STATES + depth]
    at = work[_NEXT + depth]
    while steps:
        steps -= 1
        gone = PLACES & ~state
        while work[at] & gone:
            at += 1
        meld = work[at]
        if not meld:
            # Every way on from this state is tried, and none loses less than the best layout.
            key = state >> 3
            slot = _MEMO + ((key ^ key >> 7 ^ key >> 13 ^ key >> 20) & _MEMO_SIZE - 1)
            work[slot] = key >> 7 << 10 | work[BEST] - work[_LOSSES + depth]
            if not depth:
                return True
            depth -= 1
            state = work[_STATES + depth]
            at = work[_NEXT + depth]
            continue

        at += 1
        loss = work[_LOSSES + depth] + (meld & _LOSS)
        rest = state - (meld & ~_LOSS) - (meld & (state & work[_SECONDS]) >> 1)
        if rest < 0 or loss >= work[BEST]:
            continue  # too few jokers, or too much lost already
        if not work[at]:
            rest &= ~OWES_THROW
        elif meld & work[_OWED]:
            rest &= ~OWES_TILE

        if not rest & PLACES:
            if rest >> JOKERS:
                loss += (rest >> JOKERS) * work[_JOKER_LOSS]
                rest &= ~OWES_THROW
            if loss < work[BEST] and not rest & _LOSS:
                work[BEST] = loss
                for step in range(depth + 1):
                    work[PATH + step] = work[_STATES + step]
                work[PATH + depth + 1] = rest
            continue

        key = rest >> 3
        known = work[_MEMO + ((key ^ key >> 7 ^ key >> 13 ^ key >> 20) & _MEMO_SIZE - 1)]
        if known >> 10 == key >> 7 and loss + (known & NO_LAYOUT) >= work[BEST]:
            continue
        work[_NEXT + depth] = at
        depth += 1
        work[_STATES + depth] = rest
        work[_LOSSES + depth] = loss
        state = rest
        place = FIRST_PLACE
        while not rest >> place & 1:
            place += 1
        at = work[_HEADS + place]
    work[_DEPTH] = depth
    work[_NEXT + depth] = at
    return False
