"""An exact search for a finish in this turn, by any order of lays and swaps.

Each set of swaps is tried in turn. After it, every tile needs a *way* out of the hand: a new meld,
a run of lay-offs at one end of a meld on the table, or the throw. A way is `(kind, played faces)`,
where the kind is a shape, a lay-off without its tile, or DISCARD. A joker stands in only for a
face that is no longer held, because the two could always change places. A closed hand is searched
as if it were open, and the new melds of each finish are then tried as its opening.
"""

from okey.moves import DISCARD, TAKE
from okey.native import TYPE_CHECKING, const
from okey.tiles import SECOND_COPY
from okey.yuzbir.laying import after, copy, held_faces, room
from okey.yuzbir.melds import FIRST, WILD, fit, played_face
from okey.yuzbir.moves import ADD_HIGH, ADD_LOW, GROUP, INDEX, PAIR, SERIES, SHAPE, SIZE, SWAP
from okey.yuzbir.rules import BY_MELDS, BY_PAIRS, FULL_HAND
from okey.yuzbir.search import BEST
from okey.yuzbir.solver import meld_value, solve

if TYPE_CHECKING:
    from okey.yuzbir.solver import Slices
    from okey.yuzbir.view import View

    Way = tuple[int, bytes]
    Ways = dict[int, list[Way]]
    Plan = tuple[Way, ...]
    Swaps = tuple[int, ...]

_JOKER = b"\x0e"  # WILD, as bytes
_LONGEST = const(5)  # a longer series splits into shorter ones
# In the bytes of a new meld, which begin with its worth so that they sort by it.
_SHAPE_AT = const(1)
_FACES_AT = const(2)


def finishing_move(view: "View") -> "Slices[int | bytes]":
    """The take or the lay that leads to a finish in this turn, or else 0."""
    if view.drawn:
        return (yield from _finishing_lay(view))
    if view.offer and (yield from _finishing_lay(after(view, TAKE))):
        return TAKE
    return 0


def _finishing_lay(view: "View") -> "Slices[int | bytes]":
    """The next lay of a finish, which ends with a joker if it can; or else 0."""
    found: int | bytes | None = None  # b"" once only an opening may have been lacking
    for how in (view.opened[0],) if view.opened[0] else (BY_PAIRS, BY_MELDS):
        if not (view.opened[0] or (yield from _may_open(view, view, how))):
            continue
        for swaps, can_swap in (yield from _sets_of_swaps(view, how)):
            # A joker can do all that a tile can, so only an opening is ever better for no swap.
            if can_swap and (view.opened[0] or found is None):
                continue
            state = _after_swaps(view, how, swaps)
            swap = swaps[0] if swaps else 0
            if swap and not (view.opened[0] or (yield from _may_open(view, state, how))):
                found = found or b""
                continue
            hand, ways = yield from _ways(state)
            if _JOKER in hand and _may_throw(state, hand, WILD):
                lay = yield from _search(view, swap, state, ways, hand[:-1], (DISCARD,))
                if lay:
                    return lay
            if hand and not found:
                lay = yield from _search(view, swap, state, ways, hand, ())
                found = found if lay is None else lay
            ways.clear()  # The heap would otherwise hold these beside the next set's.
    return found or 0


def _search(
    view: "View", swap: int, state: "View", ways: "Ways", hand: bytes, spent: tuple[int, ...]
) -> "Slices[int | bytes | None]":
    """Give each tile a way. `spent` has the kind of each lay-off and throw that is already made.

    Returns the first lay, or b"" if no finish has an opening, or None if there is no finish.
    """
    lay = None
    lacks = bytearray(b"\1" * 64)  # by face; a new set for each hand would take longer
    stack: list[tuple[bytes, tuple[int, ...], Plan]] = [(hand, spent, ())]
    while stack:
        yield
        hand, spent, plan = stack.pop()
        if hand:
            jokers = hand.count(_JOKER)
            for face in hand:
                lacks[face] = 0
            for kind, faces in ways[hand[0]]:
                if kind in spent:
                    faces = faces[spent.count(kind) :]
                lacking = 0
                for face in faces:  # most ways fail here, far sooner than in `_without`
                    lacking += lacks[face]
                if faces and lacking <= jokers and (rest := _without(hand, faces)) is not None:
                    more = (kind,) * len(faces) if kind >= DISCARD else ()
                    stack.append((rest, spent + more, plan + ((kind, faces),)))
            for face in hand:
                lacks[face] = 1
        elif DISCARD in spent:
            if swap and view.opened[0]:
                return swap
            if lay := (yield from _first_lay(view, state, plan)):
                break
    return lay


def _may_open(view: "View", state: "View", how: int) -> "Slices[bool]":
    """Whether a closed hand might open with the tiles that the swaps in `state` leave it."""
    held = held_faces(view)
    if how == BY_PAIRS:
        most_pairs = len(held) - len(set(held)) + held.count(_JOKER)
        return most_pairs >= view.needs[1] and min(view.opened[1:]) != BY_PAIRS  # which would void
    value = yield from meld_value(bytes(_unswapped(view, state)), view.indicator)
    # Melds of all 21 tiles open at any value, and leave out one number.
    return value >= min(view.needs[0], _numbers(held.replace(_JOKER, b"")) - 13)


def _sets_of_swaps(view: "View", how: int) -> "Slices[list[tuple[Swaps, bool]]]":
    """Each set of swaps, the longest first, and whether more remain after it.

    A lay-off that completes a group, so that a swap can follow, counts as one. A set is kept as its
    moves, since its view would take five times the heap.
    """
    sets: list[Swaps] = [()]
    # Two orders of the same swaps leave the same melds, so each table is followed only once.
    tables = [view.melds]
    found: list[tuple[Swaps, bool]] = []
    for swaps in sets:
        state = _after_swaps(view, how, swaps)
        can_swap = False
        for index, tiles in enumerate(state.table):
            if bytes((view.joker,)) in tiles or bytes((view.joker | SECOND_COPY,)) in tiles:
                yield
                meld = state.melds[index]
                held = zip(held_faces(state), state.hand)
                fitting = [(fit(meld, face), tile) for face, tile in held if face != WILD]
                fitting = [lay for lay in fitting if lay[0]]
                for kind, tile in fitting:
                    can_swap = can_swap or kind == SWAP
                    if kind == SWAP or (meld & SHAPE == GROUP and len(fitting) > 1):
                        move = kind | tile | index << INDEX
                        melds = after(state, move).melds
                        if melds not in tables:
                            tables.append(melds)
                            sets.append(swaps + (move,))
        found.insert(0, (swaps, can_swap))
    return found


def _after_swaps(view: "View", how: int, swaps: "Swaps") -> "View":
    """The view of a hand that has opened in this way, and made these swaps."""
    state = copy(view)
    state.opened[0] = how
    for move in swaps:
        state = after(state, move)
    return state


def _ways(view: "View") -> "Slices[tuple[bytes, Ways]]":
    """The hand in the order to search it, or b"" if it cannot finish; and each face's ways."""
    held = held_faces(view)
    plain, jokers = held.replace(_JOKER, b""), held.count(_JOKER)
    ways: Ways = {face: [] for face in held + _JOKER}
    ease = bytearray(64)  # by face, its ways that need no joker
    # By the tiles that it uses, the dearest meld: its worth, its shape and its faces. Two jokers
    # allow hundreds, and the heap has no room for a tuple of each.
    new_melds: dict[int, bytes] = {}

    def note(kind: int, faces: bytes, rest: bytes | None) -> None:
        if rest is None:
            return
        if kind < PAIR:
            used = _tiles_used(held, faces)
            meld = bytes((_numbers(faces), kind)) + faces
            new_melds[used] = max(meld, new_melds.get(used, meld))
        elif faces[-1] in ways:
            ways[faces[-1]].append((kind, faces))
        if kind > DISCARD and len(faces) <= jokers:
            ways[WILD].append((kind, faces))
        if rest.count(_JOKER) == jokers:
            for face in faces if kind < PAIR else faces[-1:]:
                ease[face] += 1

    def note_runs(kind: int, face: int, step: int, longest: int) -> None:
        faces = b""
        rest: bytes | None = held
        while rest and 0 < face & 15 < WILD and len(faces) < longest:
            added = bytes((face,))
            faces += added
            rest = _without(rest, added)
            face += step
            if kind != SERIES or len(faces) > 2:
                note(kind, faces, rest)

    for face in ways if BY_PAIRS in view.opened else ():
        pair = bytes((face, face))
        note(PAIR, pair, _without(held, pair))
    for index, meld in enumerate(view.melds):
        yield
        first = meld >> FIRST & 0x3F
        low, high = ADD_LOW | index << INDEX, ADD_HIGH | index << INDEX
        if meld & SHAPE == SERIES:
            note_runs(low, first - 1, -1, room(view, low))
            note_runs(high, first + (meld & SIZE), 1, room(view, high))
        elif meld & SIZE == 3:
            for face in range(first, 64, 16):
                if fit(meld, face):
                    note_runs(high, face, 0, 1)

    # The solver soon sees whether new melds could take all but one of the tiles with no way yet.
    losses = bytearray(64)
    for face in plain:
        losses[face] = 0 if ways[face] else 1
    work = yield from solve(view.hand, view.joker, 0, False, bytes(losses))
    if work and work[BEST] > 1:
        return b"", ways

    for face in set(plain):
        if _may_throw(view, held, face):
            ways[face].append((DISCARD, bytes((face,))))
    if view.opened[0] == BY_MELDS:
        for face in {face - below for face in plain for below in range(jokers + 1)}:
            yield
            note_runs(SERIES, face, 1, _LONGEST)
        numbers = [face & 15 for face in plain]
        for number in set(numbers):
            four = bytes(range(number, 64, 16))
            for left_out in range(5) if numbers.count(number) + jokers > 2 else ():
                faces = four[:left_out] + four[left_out + 1 :]
                note(GROUP, faces, _without(held, faces))
            yield
    dearest_first = sorted(new_melds.values(), reverse=True)
    new_melds.clear()
    while dearest_first:
        cheapest = dearest_first.pop()
        faces = cheapest[_FACES_AT:]
        way = cheapest[_SHAPE_AT], faces
        for face in faces:
            if face in ways:
                ways[face].append(way)
    yield
    # The tiles that are hardest to place come first, so that most searches end at once.
    ranks = sorted([(ease[face], len(ways[face]), face) for face in plain])
    return bytes([face for _, _, face in ranks]) + _JOKER * jokers, ways


def _first_lay(view: "View", state: "View", plan: "Plan") -> "Slices[int | bytes]":
    """The first lay of a plan that follows the swaps in `state`, or b"" if it has no opening."""
    tiles = _unswapped(view, state)
    held = [played_face(tile, view.joker) for tile in tiles]

    def tile_for(face: int) -> int:
        place = held.index(face if face in held else WILD)
        del held[place]
        return tiles.pop(place)

    melds = [way for way in plan if way[0] < DISCARD]
    if not view.opened[0]:
        melds = yield from _opening(view, state.opened[0], bytes(held), melds)
    elif not melds:
        for kind, faces in plan:
            if kind > DISCARD:
                return kind | tile_for(faces[0])
    move = b""
    for kind, faces in melds:
        move += bytes((kind | len(faces),)) + bytes([tile_for(face) for face in faces])
    return move


def _opening(view: "View", how: int, hand: bytes, melds: "list[Way]") -> "Slices[list[Way]]":
    """Enough of these melds to open from this hand, cut short where they wait for a swap."""
    tries = [[way for way in melds if (way[0] == PAIR) == (how == BY_PAIRS)]]
    while tries:
        yield
        melds = tries.pop()
        laid = b"".join([faces for _, faces in melds])
        worth = len(melds) if how == BY_PAIRS else _numbers(laid)
        if worth < view.needs[how - BY_MELDS] and len(laid) < FULL_HAND:
            continue
        if _without(hand, laid) is not None:
            return melds
        for at, (kind, faces) in enumerate(melds):
            for cut in range(len(faces)):
                face = faces[cut : cut + 1]
                if laid.count(face) > hand.count(face):
                    low, high = faces[:cut], faces[cut + 1 :]
                    pieces = (low + high,) if kind == GROUP else (low, high)
                    kept = [(kind, piece) for piece in pieces if len(piece) > 2]
                    tries.append(melds[:at] + kept + melds[at + 1 :])
    return []


def _may_throw(view: "View", held: bytes, face: int) -> bool:
    return face != played_face(view.must_lay, view.joker) or held.count(bytes((face,))) > 1


def _unswapped(view: "View", state: "View") -> list[int]:
    return [tile for tile in view.hand if bytes((tile,)) in state.hand]


def _without(hand: bytes, faces: bytes) -> bytes | None:
    """The hand less these faces, and less a joker for each that it lacks; None if it runs short."""
    for at in range(len(faces)):
        given = faces[at : at + 1]
        if given not in hand:
            given = _JOKER
            if given not in hand:
                return None
        hand = hand.replace(given, b"", 1)
    return hand


def _tiles_used(hand: bytes, faces: bytes) -> int:
    """A bit for each place in the hand that a meld takes, and above those its count of jokers."""
    used = 0
    for at in range(len(faces)):
        place = hand.find(faces[at : at + 1])
        used += 1 << (place if place >= 0 else len(hand))
    return used


def _numbers(faces: bytes) -> int:
    return sum([face & 15 for face in faces])
