"""A match in play. It alone changes the match, and keeps the rack in step. A game subclasses it."""

from handheld.storage.record import counted
from handheld.storage.state import CUP_MATCH, KIND, MATCH
from handheld.table.rack import Rack
from handheld.tasks import load
from okey.native import ON_DEMAND, TYPE_CHECKING, const

if ON_DEMAND:
    from handheld.match.statistics import record_round

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from handheld.game import Game
    from handheld.storage.store import Store
    from handheld.tasks import Task

PERSON = const(0)  # the seat of whoever holds the device
# The cast has three people at each level, numbered from the easiest. The player comes after them.
PEOPLE_A_LEVEL = const(3)
YOU = const(12)
UNSAVED = const(0)  # the part of a deal that is played again


class Session:
    game: "Game"
    row: int  # the rack's slots to a row
    # The cursor's stops that every game has. Their numbers follow those of the rack's slots.
    offer_stop: int
    stock_stop: int

    def __init__(
        self, store: "Store", part: int, match: "Any", bots: bytes, lesson: int = 0
    ) -> None:
        """`lesson` says how far a guided round has come, and is 0 in any other."""
        self.store = store
        self.part = part
        self.match = match
        self.cast = bytes((YOU,)) + bots  # by seat
        self.lesson = lesson
        self.rack = self._new_rack()
        self.is_open = True  # until the player leaves it

    def pack(self) -> bytes:
        """unpacking.py reads this. A game adds its match."""
        rack = self.rack
        flags = rack.by_pairs | rack.carrying << 1
        table = bytes((flags, self.lesson, rack.cursor, rack.fresh))
        return table + rack.slots + counted(self.cast[1:])

    def is_persons_turn(self) -> bool:
        return self.match.round.turn == PERSON and not self.match.round.over

    def level_in_turn(self) -> int:
        return self.cast[self.match.round.turn] // PEOPLE_A_LEVEL

    def play(self, moves: "Sequence[Any]") -> "Task[None]":
        """Make moves for the seat in turn. The caller saves before it shows anything of them."""
        seat = self.match.round.turn
        for move in moves:
            self.match.apply(seat, move)
        yield self.follow(seat, moves[-1])
        if self.match.round.over and self.part & KIND in (MATCH, CUP_MATCH) and not self.lesson:
            record = yield from load(record_round)
            record(self)

    def deal(self, match: "Any" = None) -> None:
        """Go on to the next round, or to another match. The table fills the rack."""
        if match:
            self.match = match
        else:
            self.match.next_round()
        self.rack = self._new_rack()
        self.store.save()

    def leave(self) -> None:
        """Stop playing, and keep the match in the save."""
        self.store.state.parts[self.part] = self.pack()
        self._close()

    def discard(self) -> None:
        """Stop playing, and take the match out of the save."""
        self.store.state.parts.pop(self.part, None)
        self._close()

    def _new_rack(self) -> Rack:
        rack = Rack(self.row)
        rack.is_meld = self.is_meld
        return rack

    def _close(self) -> None:
        self.is_open = False
        if self.store.session is self:
            self.store.session = None
        self.store.save()

    # A game may change these.

    def find_chances(self) -> "Task[None]":
        """Work out what the person could do, when a round begins or is resumed."""
        yield from ()

    def read_rack(self) -> None:
        """Take note of how the rack lies, after any change to it."""

    def auto_arranges(self) -> bool:
        """Whether the rack is arranged after every draw."""
        return self.lesson > 0 or self.store.state.settings.auto_arrange

    def sorts_new_hand(self) -> bool:
        return self.auto_arranges() or (
            self.store.state.settings.sorts_new_hands and not self.lesson
        )

    def standing_melds(self) -> list[tuple[int, bytes]]:
        """The underlined runs with their first slots. A sort leaves them where they are."""
        slots = self.rack.slots
        return [(first, bytes(slots[first : first + size])) for first, size in self.underlines()]

    def sorts_pairs_first(self) -> bool:
        """What the first press of the sort key arranges for."""
        return self.rack.by_pairs

    def sort(self, by_pairs: bool) -> "Task[None]":
        """Arrange the rack because the person has asked for it."""
        yield self.arrange(by_pairs)

    def place_cursor(self) -> None:
        """Put the cursor on what is likeliest to be wanted."""
        stops = self.stops()
        if stops:
            self.rack.cursor = stops[-1]

    # A game must supply these.

    def stops(self) -> list[int]:
        """What the person can choose on the table now, from left to right."""
        raise NotImplementedError

    def is_meld(self, tiles: bytes) -> bool:
        """Whether these tiles, in this order, are a series or a group."""
        raise NotImplementedError

    def underlines(self) -> list[tuple[int, int]]:
        """The first slot and the length of each meld or pair that counts on the rack."""
        raise NotImplementedError

    def must_draw(self) -> bool:
        """Whether it is the person's turn, and they have yet to draw or take."""
        raise NotImplementedError

    def may_throw(self) -> bool:
        raise NotImplementedError

    def think(self) -> "Task[Any]":
        """The move of the bot in turn."""
        raise NotImplementedError

    def hint(self) -> "Task[Any]":
        """The coach's advice for the person."""
        raise NotImplementedError

    def arrange(self, by_pairs: bool) -> "Task[None]":
        raise NotImplementedError

    def follow(self, seat: int, move: "Any") -> "Task[None]":
        """Bring the rack up to date with a move that has just been made."""
        raise NotImplementedError

    def finish_kinds(self) -> tuple[bool, bool] | None:
        """Whether the round ended with the okey thrown, and by pairs. None if it is not counted."""
        raise NotImplementedError
