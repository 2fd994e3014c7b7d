"""Adds up an arena's rounds."""

import math
import statistics
from collections import Counter

from okey.yuzbir.notation import OPENING_NAMES

_CONFIDENCE = 0.95
_MOST_FREEDOM = 2000  # beyond this, Student's t changes only in its fourth figure


class Tally:
    def __init__(self, partners: bool = False) -> None:
        self._partners = partners
        self.leads: list[float] = []  # one a deal, since its rounds are not independent
        self.counts: Counter[str] = Counter()

    def add_deal(self, rounds: list) -> None:
        """`rounds` holds the challenger's seat and the score sheet's entry for each round.

        In 101 the entry ends with how the challenger opened.
        """
        gains = []
        for seat, (winner, by_pairs, by_joker, losses, *opened) in rounds:
            side = (seat, seat ^ 2) if self._partners else (seat,)
            others = [loss for other, loss in enumerate(losses) if other not in side]
            gains.append(sum(others) / len(others) - losses[seat])
            won = winner == seat
            self.counts.update(
                rounds=1, won=won, pairs=won and by_pairs, joker=won and by_joker, drawn=winner < 0
            )
            self.counts.update(f"opened {OPENING_NAMES[how]}" for how in opened if how)
        self.leads.append(statistics.fmean(gains))

    def lead(self) -> str:
        """Such as `+0.124 +/- 0.013`: the mean and half its 95% interval."""
        # Adding zero turns a rounded -0.0 into 0.0.
        mean = f"{round(statistics.fmean(self.leads), 3) + 0.0:+.3f}"
        if len(self.leads) < 2:
            return f"{mean} +/- inf"
        error = statistics.stdev(self.leads) / math.sqrt(len(self.leads))
        return f"{mean} +/- {students_t(len(self.leads) - 1) * error:.3f}"


def students_t(freedom: int) -> float:
    """How many standard errors reach to either end of a 95% interval."""
    freedom = min(freedom, _MOST_FREEDOM)
    low, high = 0.0, math.pi / 2
    while high - low > 1e-9:
        angle = (low + high) / 2
        if _chance_within(angle, freedom) < _CONFIDENCE:
            low = angle
        else:
            high = angle
    return math.sqrt(freedom) * math.tan(low)


def _chance_within(angle: float, freedom: int) -> float:
    """The chance that |t| is below `sqrt(freedom) * tan(angle)`, by its finite series."""
    is_odd = freedom % 2 == 1
    term, total = math.cos(angle) if is_odd else 1.0, 0.0
    for power in range(freedom % 2, freedom - 1, 2):
        total += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    total *= math.sin(angle)
    return (angle + total) * 2 / math.pi if is_odd else total
