"""How far the person is ahead of the expert, and whether luck could explain it."""

from assets import words

from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.luck.ledger import Ledger

FEWEST_ROUNDS = const(30)  # for a mean to be near enough to normal
_LEVEL_WITHIN = const(15)  # about one level of the bots
# One more round is imagined, which the person won and the expert lost, so that a run of equal
# rounds does not pass for certainty. This is the square of its difference.
_IMAGINED_SQUARE = const(16)


class Lead:
    """The `mean` and its 95% `margin`, two standard errors, in hundredths of a point a round."""

    def __init__(self, ledger: "Ledger") -> None:
        difference = ledger.persons_points - ledger.experts_points
        mean = difference / ledger.rounds
        variance = max(0, ledger.squares + _IMAGINED_SQUARE - mean * difference) / ledger.rounds
        self.mean = round(100 * mean)
        self.margin = round(200 * (variance / ledger.rounds) ** 0.5)

    def verdict(self) -> int:
        """A word."""
        if self.mean > self.margin:
            return words.PERSON_LEADS
        if self.mean < -self.margin:
            return words.EXPERT_LEADS
        if abs(self.mean) + self.margin <= _LEVEL_WITHIN:
            return words.LEVEL_WITH_EXPERT
        return words.TOO_FEW_ROUNDS
