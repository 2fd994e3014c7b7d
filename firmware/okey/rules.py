"""What the players agree on before a match, and what a finish is worth."""

from okey.native import const
from okey.tiles import BLACK, RED, colour_of

# House rules, as bits of `Rules.house`.
SHOW_INDICATOR = const(1)
DOUBLES_STACK = const(2)
COLOURED_INDICATOR = const(4)
PARTNERS = const(8)
OPEN_PILES = const(16)  # changes what a screen may show, not what a player may do
_EVERY_HOUSE_RULE = const(31)

START_POINTS = (6, 10, 20, 30, 40)


class Rules:
    def __init__(self, players: int = 4, start_points: int = 20, house: int = 0) -> None:
        if players not in (2, 3, 4):
            raise ValueError("players must be 2, 3 or 4")
        if start_points not in START_POINTS:
            raise ValueError("start_points must be 6, 10, 20, 30 or 40")
        if house & ~_EVERY_HOUSE_RULE:
            raise ValueError("unknown house rule")
        if house & PARTNERS and players != 4:
            raise ValueError("partners need 4 players")
        self.players = players
        self.start_points = start_points
        self.house = house

    def finish_points(self, indicator: int, pairs: bool, joker: bool) -> int:
        """What each opponent loses to a finish by seven pairs, a thrown joker, both or neither."""
        points = 4 if pairs or joker else 2
        if pairs and joker and self.house & DOUBLES_STACK:
            points = 8
        if self.house & COLOURED_INDICATOR and colour_of(indicator) in (RED, BLACK):
            points *= 2
        return points

    def are_partners(self, seat: int, other: int) -> bool:
        """Whether two different seats share a score."""
        return bool(self.house & PARTNERS) and seat ^ other == 2

    def losses(self, scorer: int, points: int) -> list[int]:
        """By seat, what it costs the table when `scorer` scores."""
        return [
            0 if seat == scorer or self.are_partners(seat, scorer) else points
            for seat in range(self.players)
        ]
