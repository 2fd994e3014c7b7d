"""What the players agree on before a match of 101, and the game's fixed figures."""

from okey.native import const

# House rules, as bits of `Rules.house`. No bit means one thing here and another in classic Okey.
PARTNERS = const(8)
RAISING = const(32)
FINES = const(64)
TWO_AN_END = const(128)
LAST_DRAW = const(256)
_EVERY_HOUSE_RULE = const(PARTNERS | RAISING | FINES | TWO_AN_END | LAST_DRAW)

SEATS = const(4)
PARTNER = const(2)  # under PARTNERS, in a view
OPENING_POINTS = const(101)
OPENING_PAIRS = const(5)
FULL_HAND = const(21)
PENALTY = const(101)
NEVER_OPENED = const(202)
FINE_A_NUMBER = const(10)  # under FINES, times the number of a discard that opens a hand
MOST_AN_END = const(2)  # under TWO_AN_END, the tiles that one turn may add to an end of a series

# How a player opened, or 0. It is also what the numbers left in their hand are multiplied by.
BY_MELDS = const(1)
BY_PAIRS = const(2)

# What doubles a round, as bits of `Round.doubles`.
JOKER_FINISH = const(1)
PAIRS_FINISH = const(2)
HAND_FINISH = const(4)  # elden

ROUNDS = (1, 3, 5, 7, 9, 11)


class Rules:
    players = SEATS

    def __init__(self, rounds: int = 5, house: int = 0) -> None:
        if rounds not in ROUNDS:
            raise ValueError("rounds must be 1, 3, 5, 7, 9 or 11")
        if house & ~_EVERY_HOUSE_RULE:
            raise ValueError("unknown house rule")
        self.rounds = rounds
        self.house = house

    def are_partners(self, seat: int, other: int) -> bool:
        """Whether two different seats share a score."""
        return bool(self.house & PARTNERS) and seat ^ other == 2
