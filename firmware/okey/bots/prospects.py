"""The worth of hands at one table: at a glance, or by trying every tile that could come next.

Worth is defined in `value.py`. Hands here are printed faces, without the bit that tells twins
apart. Work is counted in search steps, never in time, so every machine finds the same.
"""

from okey.bots import value
from okey.bots.network import values
from okey.bots.reading import DANGER, DRAWS, OFFERS, RATES, UNSEEN, hazard, turns_played
from okey.native import TYPE_CHECKING, const
from okey.solver import is_win, layouts, pair_distance, played_face, without
from okey.tiles import FACE, joker_face

if TYPE_CHECKING:
    from okey.bots import Slices
    from okey.view import View

_OUTPUTS = const(64)  # see `network`
CALL_STEPS = const(150)  # the time of an appraisal's fixed work, in search steps
_FACES_TO_TRY = const(40)  # about so many are unseen

POINT = const(4096)
LOSING = const(2950)  # the lead that losing a round costs on average, which worth is counted from


class Prospects:
    def __init__(self, view: "View", chances: bytearray, budget: int) -> None:
        self.hand = bytes(sorted(tile & FACE for tile in view.hand))
        self.indicator = view.indicator
        self.joker = joker_face(view.indicator)
        self.chances = chances
        self.rates = chances[RATES:DANGER]
        self.budget = budget
        self._most_steps = CALL_STEPS
        opponents = len(view.piles) - 1
        self.turn = 16 * opponents // 3  # of `time`: with fewer players the end comes more slowly
        self.time = (turns_played(view, 0) + 1) * self.turn  # once this turn has been played
        self.lasting = 256  # the chance, of 256, that nobody finishes before this seat's next turn
        for seat in range(opponents):
            self.lasting -= self.lasting * hazard(view, seat + 1) >> 8

    def appraise(self, hand: bytes, turns_on: int = 0) -> int:
        """See `value.appraise`."""
        value.rates[:] = self.rates
        time = min(self.time + turns_on * self.turn, 255)
        worth = value.appraise(hand, self.indicator, time, len(hand))
        steps = layouts.steps[0] + CALL_STEPS
        self.budget -= steps
        self._most_steps = max(self._most_steps, steps)
        return worth

    def looks(self) -> int:
        """How many looks ahead the budget should allow, going by the hands appraised so far."""
        return max(self.budget, 0) // (self._most_steps * _FACES_TO_TRY)

    def drawing(self) -> int:
        """At a glance, the worth of the seat's 14 tiles if it draws now."""
        self.appraise(self.hand, -1)
        return values[_OUTPUTS + 1]

    def best(self, hand: bytes, turns_on: int) -> int:
        """At a glance, the worth of 15 tiles: that of finishing, or of the best discard."""
        worth = self.appraise(hand, turns_on)
        pairs = pair_distance(hand, self.indicator)
        if not worth:
            thrown = self.joker in hand and is_win(without(hand, self.joker), self.indicator)
            return LOSING + (4 if thrown or not pairs else 2) * POINT
        if pairs <= 2:  # the search has rated only the discards that suit the melds
            for face in self.singles(hand):
                worth = max(worth, self.appraise(without(hand, face), turns_on))
        return worth

    def singles(self, hand: bytes) -> list[int]:
        return [face for face in hand if face != self.joker and face not in without(hand, face)]

    def look_ahead(self, hand: bytes, turns_on: int) -> "Slices[tuple[int, int] | None]":
        """The worth of 14 tiles at their turn: if they must draw, and if they may take instead.

        It is None if the budget runs out.
        """
        chances, rates = self.chances, self.rates
        offers = []
        total = draws = 0
        for face in range(64):
            rate = rates[face]
            if not rate:
                continue
            if self.budget <= 0:
                return None
            rates[face] = rate >> 1 if chances[UNSEEN + face] == 2 else 0  # this copy has come
            worth = self.best(hand + bytes((played_face(face, self.joker),)), turns_on)
            rates[face] = rate
            total += chances[DRAWS + face] * worth
            draws += chances[DRAWS + face]
            offers.append((chances[OFFERS + face], worth))
            yield
        drawing = total // max(draws, 1)
        gain = sum(chance * (worth - drawing) for chance, worth in offers if worth > drawing)
        return drawing, drawing + gain // max(sum(chances[OFFERS:RATES]), 1)
