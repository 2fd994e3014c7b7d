"""A session of the classic game."""

from handheld.classic.game import GAME
from handheld.match.session import PERSON, Session
from handheld.table.rack import runs
from handheld.tasks import load
from okey import bots
from okey.match import Match, pack
from okey.melds import is_meld, is_pair
from okey.moves import DISCARD, DRAW, FINISH, KIND, TAKE, TILE
from okey.native import ON_DEMAND, TYPE_CHECKING, const
from okey.round import HAND
from okey.rules import OPEN_PILES, Rules

if ON_DEMAND:
    from handheld.classic.arranging import arrange
    from okey.coach.hint import hint
    from okey.coach.opinion import preferences

if TYPE_CHECKING:
    from handheld.tasks import Task
    from okey.coach import Hint
    from okey.view import View

ROW = const(11)
SLOTS = const(22)
# The cursor's stops on the table.
OFFER = const(22)
STOCK = const(23)
INDICATOR = const(24)
PILES = const(25)  # the person's own pile, under the house rule that opens the piles

_PAIRS_TO_UNDERLINE = const(3)


def make_match(players: int, points: int, house: int, seed: bytes) -> Match:
    return Match(Rules(players, points, house), seed)


class ClassicSession(Session):
    game = GAME
    row = ROW
    offer_stop = OFFER
    stock_stop = STOCK
    match: Match

    def pack(self) -> bytes:
        return super().pack() + pack(self.match)

    def stops(self) -> list[int]:
        """The piles come first, since the cursor goes to the last stop unasked."""
        if self.match.rules.house & OPEN_PILES:
            return [PILES] + self._moves_on_the_table()
        return self._moves_on_the_table()

    def place_cursor(self) -> None:
        if self._moves_on_the_table():
            super().place_cursor()

    def is_meld(self, tiles: bytes) -> bool:
        return len(tiles) > 2 and is_meld(tiles, self.match.round.indicator)

    def underlines(self) -> list[tuple[int, int]]:
        return underlines(self.rack.slots, self.match.round.indicator, self.rack.by_pairs)

    def _moves_on_the_table(self) -> list[int]:
        stops = [OFFER, STOCK] if self.must_draw() else []
        if self.is_persons_turn() and self.match.round.can_show(PERSON):
            stops.append(INDICATOR)
        return stops

    def must_draw(self) -> bool:
        return self.is_persons_turn() and len(self.match.round.hands[PERSON]) == HAND

    def may_throw(self) -> bool:
        return len(self.match.round.hands[PERSON]) > HAND

    def think(self) -> "Task[int]":
        view = self.match.view(self.match.round.turn)
        return (yield _decide(self.level_in_turn(), view))

    def hint(self) -> "Task[Hint]":
        view = self.match.view(PERSON)
        preferred = yield _ask_expert(view)
        advise = yield from load(hint)
        return (yield advise(view, preferred))

    def arrange(self, by_pairs: bool) -> "Task[None]":
        arrange_rack = yield from load(arrange)
        arrange_rack(self.rack, self.match.round, by_pairs, self.standing_melds())

    def follow(self, seat: int, move: int) -> "Task[None]":
        if seat != PERSON:
            return
        if move in (DRAW, TAKE):
            self.rack.add(self.match.round.hands[PERSON][-1])
            if self.auto_arranges():
                yield self.arrange(self.rack.by_pairs)
        elif move & KIND in (DISCARD, FINISH):
            self.rack.remove(move & TILE)
        self.rack.settle(self._moves_on_the_table())

    def finish_kinds(self) -> tuple[bool, bool]:
        return self.match.round.by_joker, self.match.round.by_pairs


def _decide(level: int, view: "View") -> "Task[int]":
    yield bots.module_for(level, view)  # a reference, so that the loader imports the bot
    return (yield bots.think(level, view))


def _ask_expert(view: "View") -> "Task[dict[int, int]]":
    """This is a task of its own, so that the bot leaves RAM with it."""
    weigh = yield from load(preferences)
    return (yield weigh(view))


def underlines(slots: bytes | bytearray, indicator: int, by_pairs: bool) -> list[tuple[int, int]]:
    """`(first slot, length)` of each complete meld, and of pairs in a hand that goes for them."""
    melds, pairs = [], []
    for slot, run in runs(slots, ROW):
        if len(run) > 2 and is_meld(run, indicator):
            melds.append((slot, len(run)))
        elif len(run) == 2 and is_pair(run, indicator):
            pairs.append((slot, 2))
    return melds + pairs if by_pairs or len(pairs) >= _PAIRS_TO_UNDERLINE else melds
