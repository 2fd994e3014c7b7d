"""What the table accepts from the person's hand, however the rack lies. Each move changes it."""

from handheld.match.session import PERSON
from handheld.tasks import load
from handheld.yuzbir.thinking import think
from okey.moves import DISCARD, KIND, TAKE
from okey.native import ON_DEMAND, TYPE_CHECKING, const
from okey.tiles import FACE
from okey.yuzbir.bots import NORMAL
from okey.yuzbir.laying import after, lay_offs, wanted
from okey.yuzbir.melds import WILD
from okey.yuzbir.moves import PUT_BACK, UNDO

if ON_DEMAND:
    from handheld.yuzbir.unsorted_melds import arrangement_to_lay
    from okey.yuzbir.bots.ordinary import settle

if TYPE_CHECKING:
    from handheld.tasks import Task
    from okey.yuzbir.round import Round
    from okey.yuzbir.view import View


# What taking the tile on offer would let the person do.
LAYS = const(1)
OPENS = const(2)
OPENS_ANYWAY = const(3)  # but the hand can open without it
FINISHES = const(4)


class Chances:
    def __init__(self, round_: "Round") -> None:
        self._round = round_
        # By printed face, 1 for a tile that fits a meld, and for the okey.
        self.wanted = wanted(round_.melds)
        self.wanted[WILD] = self.wanted[round_.joker]
        self.wanted[round_.joker] = 1
        self.lay_offs: list[int] = []  # the moves of the Lay off button
        self.is_stuck = False  # whether the tile taken cannot be laid
        self.arrangement = 0  # BY_MELDS or BY_PAIRS, if the hand so sorted has melds to lay
        self.offer_use = 0  # one of the uses above, once `weigh_offer` has found one
        self.advised = 0  # the lay-off, swap or throw of a hint that the person has gone to

    def fits(self, tile: int) -> bool:
        return self.wanted[tile & FACE] > 0

    def is_costly(self, tile: int) -> bool:
        """Whether throwing it costs 101. The last tile never does."""
        return self.fits(tile) and len(self._round.hands[PERSON]) > 1

    def weigh_offer(self) -> "Task[None]":
        """For a person who has yet to draw: follow what a `normal` bot would do with the offer."""
        view = self._round.view(PERSON)
        move = yield from think(NORMAL, view)
        if move != TAKE:
            return
        while not (isinstance(move, int) and move & KIND in (DISCARD, UNDO, PUT_BACK)):
            view = after(view, move)
            move = yield from think(NORMAL, view)
            yield
        if len(view.hand) == 1:
            self.offer_use = FINISHES
        elif self._round.opened[PERSON]:
            self.offer_use = LAYS
        else:
            find_arrangement = yield from load(arrangement_to_lay)
            can_open_now = yield find_arrangement(self._round.view(PERSON))
            self.offer_use = OPENS_ANYWAY if can_open_now else OPENS

    def find_lays(self) -> "Task[None]":
        """For a person who has drawn."""
        round_ = self._round
        view = round_.view(PERSON)
        if round_.must_lay:
            view = yield self._lay_off_the_tile_taken(view)
        if not (self.is_stuck or self.lay_offs):
            find_arrangement = yield from load(arrangement_to_lay)
            self.arrangement = yield find_arrangement(view)
        needs_a_meld_next = self.lay_offs and view.must_lay
        if round_.opened[PERSON] and not needs_a_meld_next:
            for move in lay_offs(view):
                self.lay_offs.append(move)
                yield

    def _lay_off_the_tile_taken(self, view: "View") -> "Task[View]":
        """Begin `lay_offs` with those that lead there, even where that spends an okey."""
        next_lay = yield from load(settle)
        move = yield next_lay(view)
        self.is_stuck = not move
        while move and isinstance(move, int):  # new melds are bytes, and have their own button
            self.lay_offs.append(move)
            view = after(view, move)
            move = yield next_lay(view)
        return view
