"""One round, from the deal to a finish or a draw. Only a legal move changes it."""

from okey.moves import DISCARD, DRAW, FINISH, KIND, PASS, SHOW, TAKE, TILE, IllegalMove
from okey.native import TYPE_CHECKING, const
from okey.rules import SHOW_INDICATOR
from okey.solver import finishing_tiles, is_win, pair_distance, without
from okey.tiles import FACE, SECOND_COPY, joker_face
from okey.view import View

if TYPE_CHECKING:
    from okey.rules import Rules

HAND = const(14)  # tiles, between turns

# `Round.log` spends one byte on an ordinary turn: LOG_TOOK if the player took the discard, and
# the tile thrown, or 0 while it is still to be thrown. The marks are codes that no tile has.
LOG_TOOK = const(0x80)
LOG_TILE = const(0x7F)
MARK_SHOW = const(0x0F)
MARK_PASS = const(0x1F)
MARK_FINISH = const(0x2F)  # the next byte is the tile thrown to the middle


def _place_of(tile: int, hand: bytearray) -> int:
    # MicroPython searches a bytearray for bytes, but not for an integer.
    return hand.find(bytes((tile,)))


class Round:
    """Seat s + 1 plays after seat s. Hands, piles and `taken` are by seat, oldest tile first."""

    def __init__(self, rules: "Rules", deck: bytes, dealer: int, scores: list[int]) -> None:
        """`deck` is the indicator, the hands from the starter's on, then the stock from its top.

        Points are taken off `scores` as they are lost.
        """
        players = rules.players
        self.rules = rules
        self.deck = deck
        self.dealer = dealer
        self.scores = scores
        self.indicator = deck[0]
        self.joker = joker_face(deck[0])
        self.turn = (dealer + 1) % players
        self.hands = [bytearray() for _ in range(players)]
        self.piles = [bytearray() for _ in range(players)]
        self.taken = [bytearray() for _ in range(players)]
        # The faces that the table has seen go into each hand, and has not seen come out.
        self.known = [b""] * players
        self.last_taken = bytearray(players)  # the tile taken on each seat's latest turn, or 0
        dealt = 1
        for place in range(players):
            size = HAND if place else HAND + 1
            self.hands[(self.turn + place) % players].extend(deck[dealt : dealt + size])
            dealt += size
        self.stock_count = len(deck) - dealt
        self.log = bytearray()
        self.last_move = self.finish_tile = 0
        self.over = self.by_pairs = self.by_joker = False
        self.winner = self.shown_by = -1
        self.scores_at_deal = tuple(scores)
        self.may_show = -1  # the seat that still has the right to show the indicator's twin
        if rules.house & SHOW_INDICATOR:
            for seat, hand in enumerate(self.hands):
                if _place_of(self.indicator ^ SECOND_COPY, hand) >= 0:
                    self.may_show = seat

    def can_show(self, seat: int) -> bool:
        return seat == self.may_show >= 0 and not self.over

    def view(self, seat: int) -> View:
        scores, piles, taken = self.scores, self.piles, self.taken
        return View(
            self.rules,
            self.indicator,
            self.hands[seat],
            self.stock_count,
            scores[seat:] + scores[:seat],
            piles[seat:] + piles[:seat],
            taken[seat:] + taken[:seat],
            self.can_show(seat),
            b"".join(self.known[:seat] + self.known[seat + 1 :]),
        )

    def refusal(self, seat: int, move: int) -> str | None:
        """Why this seat may not make this move now, or None if it may."""
        if self.over:
            return "the round is over"
        if move == SHOW:
            return None if self.can_show(seat) else "cannot show the indicator"
        if seat != self.turn:
            return "out of turn"
        hand = self.hands[seat]
        if move in (DRAW, TAKE, PASS):
            if len(hand) > HAND:
                return "must discard first"
            if self.stock_count:
                return "the stock is not empty" if move == PASS else None
            if move == DRAW:
                return "the stock is empty"
            if move == PASS or finishing_tiles(hand + self.piles[seat - 1][-1:], self.indicator):
                return None
            return "may take only to finish"

        kind = move & ~TILE
        if kind != DISCARD and kind != FINISH:
            return "no such move"
        if len(hand) == HAND:
            return "must draw or take first"
        place = _place_of(move & TILE, hand)
        if place < 0:
            return "tile not held"
        if kind == FINISH:
            if not is_win(hand[:place] + hand[place + 1 :], self.indicator):
                return "not a winning hand"
        elif not self.stock_count and self.last_move == TAKE:
            return "may take only to finish"
        return None

    def apply(self, seat: int, move: int) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        reason = self.refusal(seat, move)
        if reason:
            raise IllegalMove(reason)
        if move == DRAW:
            self.hands[seat].append(self.deck[-self.stock_count])
            self.stock_count -= 1
            self.last_taken[seat] = 0
            self.log.append(0)
        elif move >= DISCARD:
            self._throw(seat, move & KIND, move & TILE)
        elif move == TAKE:
            pile = self.piles[seat - 1]
            tile = self.last_taken[seat] = pile[-1]
            pile[-1:] = b""
            self.hands[seat].append(tile)
            self.taken[seat].append(tile)
            self.known[seat] += bytes((tile & FACE,))
            self.log.append(LOG_TOOK)
        elif move == SHOW:
            self.shown_by = seat
            self.known[seat] += bytes((self.indicator & FACE,))
            self._score(seat, 1)
            self.log.append(MARK_SHOW)
        else:
            self.over = True
            self.log.append(MARK_PASS)
        self.last_move = move
        if seat == self.may_show:
            self.may_show = -1

    def _throw(self, seat: int, kind: int, tile: int) -> None:
        hand = self.hands[seat]
        place = _place_of(tile, hand)
        hand[place : place + 1] = b""
        self.known[seat] = without(self.known[seat], tile & FACE)
        if kind == DISCARD:
            self.piles[seat].append(tile)
            self.turn = (seat + 1) % len(self.hands)
            if self.last_move in (DRAW, TAKE):
                self.log[-1] |= tile
            else:
                self.log.append(tile)
            return
        self.over = True
        self.winner = seat
        self.finish_tile = tile
        self.by_pairs = pair_distance(hand, self.indicator) == 0
        self.by_joker = tile & FACE == self.joker
        self._score(seat, self.rules.finish_points(self.indicator, self.by_pairs, self.by_joker))
        self.log.append(MARK_FINISH)
        self.log.append(tile)

    def _score(self, scorer: int, points: int) -> None:
        for seat, loss in enumerate(self.rules.losses(scorer, points)):
            self.scores[seat] -= loss
