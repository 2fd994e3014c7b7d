"""A session of Okey 101: its buttons, the moves that they make, and the rack that follows them."""

from handheld.match.session import PERSON, Session
from handheld.table.rack import AT_REST
from handheld.tasks import load
from handheld.yuzbir.chances import Chances
from handheld.yuzbir.game import GAME
from handheld.yuzbir.tally import Tally
from handheld.yuzbir.thinking import think
from okey.moves import DISCARD, DRAW, KIND, PASS, TAKE
from okey.native import ON_DEMAND, TYPE_CHECKING, const
from okey.tiles import FACE
from okey.yuzbir.laying import fits
from okey.yuzbir.match import Match, pack
from okey.yuzbir.melds import played_face, split, tiles_in
from okey.yuzbir.moves import PUT_BACK, UNDO
from okey.yuzbir.rules import BY_PAIRS, FULL_HAND, JOKER_FINISH, PAIRS_FINISH, Rules
from okey.yuzbir.runs import read_run

if ON_DEMAND:
    from handheld.yuzbir.arranging import arrange
    from okey.yuzbir.hint import hint
    from okey.yuzbir.opinion import ask_expert

if TYPE_CHECKING:
    from typing import Any

    from handheld.storage.store import Store
    from handheld.tasks import Task
    from okey.yuzbir.reasons import Hint, Opinion
    from okey.yuzbir.view import View

    Move = int | bytes  # as in okey/yuzbir/moves.py

ROW = const(15)
SLOTS = const(30)
# The cursor's stops: the buttons above the rack, from left to right.
TOTAL = const(30)  # shows the rack's totals, and sorts it when pressed
RECALL = const(31)  # Undo; or with nothing laid, Return, which gives back the tile taken
LAY_OFF = const(32)
LAY = const(33)  # opens, or lays new melds
OFFER = const(34)
STOCK = const(35)

NEW_MELDS = const(0)  # the kind of a move that is bytes

# Bits of `lesson`: what a guided round has still to teach.
GUIDED = const(1)
SORTING = const(2)


def make_match(players: int, rounds: int, house: int, seed: bytes) -> Match:
    return Match(Rules(rounds, house), seed)


def kind_of(move: "Move") -> int:
    return move & KIND if isinstance(move, int) else NEW_MELDS


def _opinion_of(view: "View", patient: bool) -> "Task[Opinion]":
    """This is a task of its own, so that its code leaves RAM with it."""
    ask = yield from load(ask_expert)
    return (yield ask(think, view, patient))


class YuzbirSession(Session):
    game = GAME
    row = ROW
    offer_stop = OFFER
    stock_stop = STOCK
    match: Match
    chances: Chances  # `find_chances` sets both
    tally: Tally

    def __init__(
        self, store: "Store", part: int, match: Match, bots: bytes, lesson: int = 0
    ) -> None:
        super().__init__(store, part, match, bots, lesson)
        self._tallied: object = None  # the order of the rack that `tally` is for
        self._racks_before: list[bytes] = []  # one for each of this turn's lays, the latest first
        # Undo takes back all that one press laid: this maps the lays after it to those before.
        # It is not saved, so after a power cut Undo goes one lay at a time.
        self._lays_before: dict[int, int] = {}

    def pack(self) -> bytes:
        return super().pack() + pack(self.match)

    def must_draw(self) -> bool:
        return self.is_persons_turn() and not self.match.round.drawn

    def may_throw(self) -> bool:
        return self.is_persons_turn() and self.match.round.drawn

    def is_meld(self, tiles: bytes) -> bool:
        return len(tiles) > 2 and read_run(tiles, self.match.round.joker)[0] > 0

    def underlines(self) -> list[tuple[int, int]]:
        return self.tally.underlines

    def stops(self) -> list[int]:
        round_ = self.match.round
        stops = [TOTAL]
        if self.must_draw():
            stops += OFFER, STOCK
        elif self.may_throw():
            if round_.lays or round_.must_lay:
                stops.append(RECALL)
            if self.chances.lay_offs:
                stops.append(LAY_OFF)
            if self.tally.move:
                stops.append(LAY)
        return stops

    def press_button(self, button: int) -> "list[Any]":
        """The moves that a button makes. Several lay-offs are noted as one press, for Undo."""
        round_ = self.match.round
        lays = len(round_.lays)
        if button == LAY:
            return [self.tally.move]
        if button == LAY_OFF:
            self._lays_before[lays + len(self.chances.lay_offs)] = lays
            return self.chances.lay_offs
        if button == RECALL and lays:
            lays_left = self._lays_before.get(lays, lays - 1)
            return [UNDO] * (lays - lays_left)
        if button == RECALL:
            return [PUT_BACK]
        if button == OFFER:
            return [TAKE]
        return [DRAW if round_.stock_count else PASS]

    def think(self) -> "Task[Move]":
        return (yield from think(self.level_in_turn(), self.match.view(self.match.round.turn)))

    def hint(self) -> "Task[Hint]":
        view = self.match.view(PERSON)
        # A guided round never waits, so that the learner lays what the lesson says.
        opinion = yield _opinion_of(view, patient=not self.lesson)
        advise = yield from load(hint)
        return (yield advise(view, opinion, self.chances.lay_offs))

    def auto_arranges(self) -> bool:
        """A guided round leaves the first sort to the learner."""
        return not self.lesson & SORTING and super().auto_arranges()

    def sorts_pairs_first(self) -> bool:
        """The first press arranges for what can be laid, or else as it last did."""
        if self.chances.arrangement and not self.tally.move:
            return self.chances.arrangement == BY_PAIRS
        return self.rack.by_pairs

    def arrange(self, by_pairs: bool) -> "Task[None]":
        standing = self.standing_melds()
        arrange_rack = yield from load(arrange)
        yield arrange_rack(self.rack, self.match.view(PERSON), by_pairs, standing)
        self.read_rack()

    def sort(self, by_pairs: bool) -> "Task[None]":
        was_on_tile = self.rack.tile() > 0
        # Whoever comes to the total with melds to lay wants another arrangement, and stays there.
        is_browsing = self.rack.cursor == TOTAL and self.tally.move
        yield self.arrange(by_pairs)
        if (self.tally.move and not is_browsing) or (was_on_tile and self.may_throw()):
            self.place_cursor()

    def follow(self, seat: int, move: "Move") -> "Task[None]":
        if seat != PERSON:
            yield self.find_chances()
            return
        rack, round_, kind = self.rack, self.match.round, kind_of(move)
        has_new_tile = self._refill_rack()
        if round_.over:
            return
        # A sort must know which melds still stand, before the chances are found again.
        self.tally = Tally(rack, round_, may_lay=False)
        if kind == NEW_MELDS:
            rack.by_pairs = round_.opened[PERSON] == BY_PAIRS
        if self.auto_arranges() and (has_new_tile or kind == PUT_BACK):
            yield self.arrange(rack.by_pairs)
        is_fresh = kind == TAKE or (has_new_tile and kind not in (UNDO, PUT_BACK))
        rack.fresh = round_.hands[PERSON][-1] if is_fresh else 0
        yield self.find_chances()
        if kind != DISCARD:
            self.place_cursor(rack.fresh)

    def find_chances(self) -> "Task[None]":
        self.chances = Chances(self.match.round)
        if self.may_throw():
            yield self.chances.find_lays()
        self._tallied = None
        self.read_rack()

    def read_rack(self) -> None:
        rack, round_ = self.rack, self.match.round
        if self._tallied != rack.order():
            self._tallied = rack.order()
            self.tally = Tally(rack, round_, self.may_throw())
        if not (round_.over or rack.tile()):
            rack.settle(self.stops())

    def can_lay(self, tile: int) -> bool:
        """Whether a tile may have a part in a lay, besides being thrown."""
        round_ = self.match.round
        if round_.opened[PERSON] and self.chances.fits(tile):
            has_place = len(fits(round_.view(PERSON), tile)) > 0  # an end may have had its two
            if has_place and len(round_.hands[PERSON]) > 1:
                return True
        return len(self.other_lay(tile)) > 0

    def other_lay(self, tile: int) -> bytes:
        """The tile's own meld alone or, for a closed hand, an opening without it; or else b""."""
        round_ = self.match.round
        own = others = b""
        for shape, tiles in split(self.tally.move):
            meld = bytes((shape | len(tiles),)) + tiles
            if bytes((tile,)) in tiles:
                own = meld
            else:
                others += meld
        move = own if round_.opened[PERSON] else others
        return move if own and not round_.refusal(PERSON, move) else b""

    def likeliest_button(self) -> int:
        """The button that the turn goes on with, or 0 if it goes on with a tile."""
        round_, chances = self.match.round, self.chances
        if chances.offer_use:
            return OFFER
        if chances.is_stuck:
            return RECALL
        owed = round_.must_lay & FACE
        in_new_melds = owed in [tile & FACE for tile in tiles_in(self.tally.move)]
        last = self.stops()[-1]
        if owed and round_.opened[PERSON] and not in_new_melds:
            # Any other lay might use up what the tile taken needs.
            if chances.lay_offs and (chances.fits(owed) or not chances.arrangement):
                return LAY_OFF
        elif last in (STOCK, LAY):
            return last
        elif last == LAY_OFF and not chances.arrangement:
            return last  # melds come first, since lay-offs may leave them no tile to throw
        return TOTAL if chances.arrangement else 0

    def place_cursor(self, new_tile: int = 0) -> None:
        rack, round_ = self.rack, self.match.round
        is_okey_to_lay = round_.opened[PERSON] and new_tile & FACE == round_.joker
        button = self.likeliest_button()
        if button:
            rack.cursor = button
        elif round_.must_lay:
            rack.cursor = rack.find(round_.must_lay)
        elif new_tile and (is_okey_to_lay or not self.auto_arranges()):
            rack.cursor = rack.find(new_tile)
        else:
            melded = b"".join([run for _, run in self.standing_melds()])
            loose = [slot for slot in rack.filled() if rack.slots[slot] not in list(melded)]
            safe = [slot for slot in loose if not self.chances.fits(rack.slots[slot])]
            slots = safe or loose or rack.filled()
            if round_.opened[PERSON]:  # the highest costs most to keep
                numbers = [played_face(rack.slots[slot], round_.joker) & 15 for slot in slots]
                slots = [slot for slot, number in zip(slots, numbers) if number == max(numbers)]
            rack.cursor = slots[-1]

    def finish_kinds(self) -> tuple[bool, bool] | None:
        round_ = self.match.round
        if round_.void:
            return None
        return round_.doubles & JOKER_FINISH > 0, round_.doubles & PAIRS_FINISH > 0

    def _refill_rack(self) -> bool:
        """Make the rack hold the hand. Returns whether a tile came that had no place on it."""
        rack, round_ = self.rack, self.match.round
        slots, before = rack.slots, bytes(rack.slots)
        rack.carrying = AT_REST
        rack.unsorted = None
        missing = list(round_.hands[PERSON])
        for slot, tile in enumerate(slots):
            if tile in missing:
                missing.remove(tile)
            else:
                slots[slot] = 0
        has_new_tile = False
        for tile in missing:
            slot = self._slot_before_its_lay(tile)
            if slot < 0:
                has_new_tile = True
                slot = self._slot_clear_of_melds()
            slots[slot] = tile
        lays = len(round_.lays)
        self._racks_before = [before] + self._racks_before[:FULL_HAND] if lays else []
        self._lays_before = {end: start for end, start in self._lays_before.items() if end <= lays}
        return has_new_tile

    def _slot_before_its_lay(self, tile: int) -> int:
        """Where a tile that comes back by Undo used to lie, if that is free; or else -1."""
        for slots in self._racks_before:
            slot = slots.find(bytes((tile,)))
            if slot >= 0 and not self.rack.slots[slot]:
                return slot
        return -1

    def _slot_clear_of_melds(self) -> int:
        """A tile that touched a meld would spoil it."""
        free = [slot for slot in range(SLOTS) if not self.rack.slots[slot]]
        for first, length in self.tally.underlines:
            free = [slot for slot in free if not first - 1 <= slot <= first + length] or free
        return free[-1]
