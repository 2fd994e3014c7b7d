"""One round of 101, from the deal to its end. Only a legal move changes it."""

from okey.moves import DISCARD, DRAW, KIND, PASS, TAKE, TILE, IllegalMove
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE, FALSE_JOKER, joker_face
from okey.yuzbir.melds import (
    WILD,
    fit,
    is_costly,
    lay,
    make_meld,
    played_face,
    points,
    split,
    without,
)
from okey.yuzbir.moves import ADD_LOW, INDEX, PAIR, PUT_BACK, SHAPE, SWAP, UNDO
from okey.yuzbir.rules import (
    BY_MELDS,
    BY_PAIRS,
    FINE_A_NUMBER,
    FINES,
    FULL_HAND,
    HAND_FINISH,
    JOKER_FINISH,
    LAST_DRAW,
    MOST_AN_END,
    OPENING_PAIRS,
    OPENING_POINTS,
    PAIRS_FINISH,
    PENALTY,
    RAISING,
    SEATS,
)
from okey.yuzbir.view import View

if TYPE_CHECKING:
    from okey.yuzbir.rules import Rules

# `Round.log` holds the moves that stand; an undo or a put-back shortens it.
#     a throw                the tile
#     a draw, take or pass   LOG_KIND | kind >> 8
#     a lay-off or swap      LOG_KIND | kind >> 8, the meld's index, the tile
#     new melds              LOG_MELDS | the move's length, the move
LOG_KIND = const(0x80)
LOG_MELDS = const(0xC0)


class Round:
    """Seat s + 1 plays after seat s. Hands, piles and `taken` are bytes by seat, oldest tile first.

    `table` has each meld's tiles, `melds` its packed form and `owners` its seat. By seat, `opened`
    is 0, BY_MELDS or BY_PAIRS, `openings` the points or pairs opened with, and `penalties` the
    count of costly throws. `drawn` says that the player in turn is to lay and throw, `must_lay` is
    the tile that they took and still owe the table, and `lays` has an entry for each lay to undo.

    Under TWO_AN_END, `added` has this turn's lay-offs, each without its tile. Under FINES, `fines`
    has `(seat that pays, points, tile, seat that gained the tile)` for each: PENALTY for a joker
    that was swapped, and any other sum for a discard that was opened with. `joker_layers` is the
    seat that laid each joker on the table, by tile.
    """

    def __init__(self, rules: "Rules", deck: bytes, dealer: int, scores: list[int]) -> None:
        """`deck` is the indicator, the hands from the starter's on, then the stock from its top."""
        self.rules = rules
        self.deck = deck
        self.dealer = dealer
        self.scores = scores
        self.indicator = deck[0]
        self.joker = joker_face(deck[0])
        self.turn = (dealer + 1) % SEATS
        self.hands = [b""] * SEATS
        self.piles = [b""] * SEATS
        self.taken = [b""] * SEATS
        dealt = 1
        for place in range(SEATS):
            size = FULL_HAND if place else FULL_HAND + 1
            self.hands[(self.turn + place) % SEATS] = deck[dealt : dealt + size]
            dealt += size
        self.stock_count = len(deck) - dealt
        self.table: list[bytes] = []
        self.melds: list[int] = []
        self.owners: list[int] = []
        self.opened = [0] * SEATS
        self.openings = [0] * SEATS
        self.penalties = [0] * SEATS
        self.lays: list[tuple] = []
        self.added: tuple[int, ...] = ()
        self.fines: tuple[tuple[int, int, int, int], ...] = ()
        self.joker_layers: dict[int, int] = {}
        self.log = bytearray()
        self.drawn = True
        self.must_lay = self.finish_tile = self.doubles = 0
        self.over = self.void = False
        self.winner = -1

    def needs(self, seat: int) -> tuple[int, int]:
        """The points, and the pairs, that would open this seat."""
        least = [0, OPENING_POINTS, OPENING_PAIRS]
        if self.rules.house & RAISING:
            for other, how in enumerate(self.opened):
                if other != seat and not self.rules.are_partners(seat, other):
                    least[how] = max(least[how], self.openings[other] + 1)
        return least[BY_MELDS], least[BY_PAIRS]

    def fined(self, seat: int) -> int:
        """The points that this seat has run up so far, by costly throws and under FINES."""
        total = self.penalties[seat] * PENALTY
        for payer, fine, _, _ in self.fines:
            if payer == seat:
                total += fine
        return total

    def view(self, seat: int) -> View:
        scores, piles, taken, opened = self.scores, self.piles, self.taken, self.opened
        held = [len(hand) for hand in self.hands]
        drawn = self.drawn and seat == self.turn
        return View(
            self.rules,
            self.indicator,
            self.hands[seat],
            self.stock_count,
            scores[seat:] + scores[:seat],
            piles[seat:] + piles[:seat],
            taken[seat:] + taken[:seat],
            opened[seat:] + opened[:seat],
            self.table,
            self.melds,
            drawn,
            self.must_lay if drawn else 0,
            self.needs(seat),
            len(self.lays) if drawn else 0,
            held[seat:] + held[:seat],
            [(owner - seat) % SEATS for owner in self.owners],
            self.added if drawn else (),
            {tile: (layer - seat) % SEATS for tile, layer in self.joker_layers.items()},
        )

    def refusal(self, seat: int, move: int | bytes) -> str | None:
        """Why this seat may not make this move now, or None if it may."""
        if self.over:
            return "the round is over"
        if seat != self.turn:
            return "out of turn"
        if isinstance(move, int) and move in (DRAW, TAKE, PASS):
            if self.drawn:
                return "must discard first"
            if self.stock_count:
                return "the stock is not empty" if move == PASS else None
            return "the stock is empty" if move == DRAW else None
        if not self.drawn:
            return "must draw or take first"
        if not isinstance(move, int):
            return self._melds_refusal(seat, move)
        if move == UNDO:
            return None if self.lays else "nothing to undo"
        if move == PUT_BACK:
            if self.lays:
                return "must undo the lays first"
            return None if self.must_lay else "no tile was taken"

        hand, kind, index = self.hands[seat], move & KIND, move >> INDEX
        if move & ~TILE != DISCARD and not (
            ADD_LOW <= kind <= SWAP and 0 <= index < len(self.melds)
        ):
            return "no such move"
        if without(hand, move & TILE) == hand:
            return "tile not held"
        if kind == DISCARD:
            return "must lay the tile taken" if self.must_lay else None
        if not self.opened[seat]:
            return "must open first"
        if fit(self.melds[index], played_face(move, self.joker), kind) != kind:
            return "the tile does not fit"
        if self.added.count(move & ~TILE) == MOST_AN_END:
            return "two tiles an end in one turn"
        return None if len(hand) > 1 or kind == SWAP else "must keep a tile to throw"

    def apply(self, seat: int, move: int | bytes) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        reason = self.refusal(seat, move)
        if reason:
            raise IllegalMove(reason)
        if not isinstance(move, int) or ADD_LOW <= move & KIND <= SWAP:
            self._lay(seat, move)
        elif move & KIND == DISCARD:
            self._throw(seat, move & TILE)
        elif move == UNDO:
            self._undo(seat)
        elif move == PUT_BACK:
            self.piles[seat - 1] += self.taken[seat][-1:]
            self.taken[seat] = self.taken[seat][:-1]
            self.hands[seat] = self.hands[seat][:-1]
            self.must_lay = 0
            self.drawn = False
            self.log[-1:] = b""
        else:
            if move == DRAW:
                self.hands[seat] += bytes((self.deck[-self.stock_count],))
                self.stock_count -= 1
            elif move == TAKE:
                pile = self.piles[seat - 1]
                self.piles[seat - 1] = pile[:-1]
                self.hands[seat] += pile[-1:]
                self.taken[seat] += pile[-1:]
                self.must_lay = pile[-1]
            self.over = move == PASS
            self.drawn = not self.over
            self.log.append(LOG_KIND | move >> 8)

    def _melds_refusal(self, seat: int, move: bytes) -> str | None:
        hand, opened = self.hands[seat], self.opened[seat]
        parts = split(move)
        value = pairs = 0
        for shape, tiles in parts:
            for tile in tiles:
                rest = without(hand, tile)
                if rest == hand:
                    return "tile not held"
                hand = rest
            meld = make_meld(shape, tiles, self.joker)
            if not meld:
                return "not a valid meld"
            value += points(meld)
            pairs += shape == PAIR
        if not parts:
            return "no such move"
        if not hand:
            return "must keep a tile to throw"
        if opened:
            if value and opened == BY_PAIRS:
                return "opened by pairs"
            return "nobody has opened by pairs" if pairs and BY_PAIRS not in self.opened else None
        if value and pairs:
            return "cannot open with melds and pairs"
        least_points, least_pairs = self.needs(seat)
        if pairs:
            return "too few pairs to open" if pairs < least_pairs else None
        return "too few points to open" if value < least_points and len(hand) > 1 else None

    def _lay(self, seat: int, move: int | bytes) -> None:
        hand, melds, count = self.hands[seat], self.melds, len(self.melds)
        # What the lay overwrites: a meld that grows, or nothing, at the table's end.
        index = move >> INDEX if isinstance(move, int) else count
        before = self.table[index : index + 1], melds[index : index + 1]
        house = self.added, self.fines, self.joker_layers
        taken = self.must_lay
        self.lays.append((hand, taken, self.opened[seat], len(self.log), index, before, house))
        self.hands[seat] = lay(self, hand, move)
        if self.rules.house & FINES:
            self._fine(seat, hand, taken)
        if isinstance(move, int):
            self.log.extend(bytes((LOG_KIND | move >> 8 & 15, index, move & TILE)))
            return
        self.log.append(LOG_MELDS | len(move))
        self.log.extend(move)
        self.owners += [seat] * (len(melds) - count)
        if not self.opened[seat]:
            self.opened[seat] = BY_PAIRS if move[0] & SHAPE == PAIR else BY_MELDS
            self.openings[seat] = sum(map(points, melds[count:])) or len(melds) - count
            self.over = self.void = min(self.opened) == BY_PAIRS

    def _fine(self, seat: int, before: bytes, taken: int) -> None:
        """Note the fines for a lay by a seat that held `before`, and owed the table `taken`."""
        if taken and not self.opened[seat]:
            number = (self.joker if taken & FACE == FALSE_JOKER else taken) & 15
            self.fines += (((seat - 1) % SEATS, FINE_A_NUMBER * number, taken, seat),)
        layers = dict(self.joker_layers)  # an undo brings back the old one
        for tile in list(layers):
            if without(self.hands[seat], tile) != self.hands[seat]:
                layer = layers.pop(tile)
                if layer != seat and not self.rules.are_partners(seat, layer):
                    self.fines += ((layer, PENALTY, tile, seat),)
        for tile in before:
            if tile & FACE == self.joker and without(self.hands[seat], tile) == self.hands[seat]:
                layers[tile] = seat
        self.joker_layers = layers

    def _undo(self, seat: int) -> None:
        hand, self.must_lay, self.opened[seat], logged, index, before, house = self.lays.pop()
        self.hands[seat] = hand
        self.added, self.fines, self.joker_layers = house
        end = index + 1 if before[0] else len(self.melds)
        self.table[index:end], self.melds[index:end] = before
        del self.owners[len(self.melds) :]
        self.log[logged:] = b""
        if not self.opened[seat]:
            self.openings[seat] = 0

    def _throw(self, seat: int, tile: int) -> None:
        face = played_face(tile, self.joker)
        self.hands[seat] = without(self.hands[seat], tile)
        if self.hands[seat]:
            self.piles[seat] += bytes((tile,))
            self.penalties[seat] += is_costly(self.melds, face)
            self.turn = (seat + 1) % SEATS
            self.over = bool(self.rules.house & LAST_DRAW) and not self.stock_count
        else:
            self.over = True
            self.winner = seat
            self.finish_tile = tile
            if face == WILD:
                self.doubles |= JOKER_FINISH
            if self.opened[seat] == BY_PAIRS:
                self.doubles |= PAIRS_FINISH
            # Only a player who had not opened begins a turn's lays with 22 tiles.
            if self.opened.count(0) == SEATS - 1 and self.lays and len(self.lays[0][0]) > FULL_HAND:
                self.doubles |= HAND_FINISH
        self.drawn = False
        self.lays.clear()
        self.added = ()
        self.log.append(tile)
