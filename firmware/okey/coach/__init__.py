"""The classic game's coach. Each part is a module of its own, so only the one in use takes RAM.

It says why with a `Reason`, and leaves the words to the screen. See docs/coach.md.
"""

from okey.native import const

# The kinds of reason. `figure` belongs to the advised move, and `other` to its rival.
FINISHES = const(0)  # the points of each move; `other` is 0 unless both finish
PLAYS_ON = const(1)  # the points of an okey throw, and of finishing now
LOSES_MATCH = const(2)  # finishing now would
SHOWS = const(3)  # showing the indicator's twin costs the opponents a point
LAST_CHANCE = const(4)  # the stock is empty, and the tile on offer does not finish
KEEPS_OKEY = const(5)
NEARER = const(6)  # the distances
PAIRS = const(7)  # the distances by pairs and by melds
NO_NEARER = const(8)  # the tile on offer does not lower the distance; it adds `figure` outs
NARROWER = const(9)  # it does, but so do `figure` other tiles, and it would leave fewer outs
WIDER = const(10)  # the outs
DEAD_WAIT = const(11)  # this face would meld the tile with another, and no copy can come
WANTED = const(12)  # the next player holds the first tile, and may want the second
LOOSER = const(13)  # the tile to throw has fewer neighbours than the other tile
# These weigh a throw against all the others at once, so only a hint has them.
LONELY = const(14)  # the tile has no neighbour and no twin
SPARE = const(15)  # the hand keeps its twin
ONLY_THROW = const(16)  # every other raises the distance
WIDEST = const(17)  # its outs, and those of the next best
AS_WIDE = const(18)  # its outs, which no other throw beats
UNMELDED = const(19)  # no meld needs the tile, and only those that could meld leave more outs


class Reason:
    def __init__(self, kind: int, tiles: bytes = b"", figure: int = 0, other: int = 0) -> None:
        self.kind = kind
        self.tiles = tiles
        self.figure = figure
        self.other = other


class Hint:
    def __init__(self, move: int, reason: Reason, distance: int, outs: dict[int, int]) -> None:
        """`distance` is that after the move. `outs` has the copies that can come of each printed
        face that would then help: to come nearer or, when playing on, to free the okey."""
        self.move = move
        self.reason = reason
        self.distance = distance
        self.outs = outs


class Slip:
    def __init__(
        self, turn: int, hand: bytes, offer: int, move: int, better: int, reason: Reason, cost: int
    ) -> None:
        """`turn` counts the seat's own turns from 1, and `cost` is a percentage."""
        self.turn = turn
        self.hand = hand
        self.offer = offer
        self.move = move
        self.better = better
        self.reason = reason
        self.cost = cost


class Review:
    def __init__(self, accuracy: int, count: int, slips: list[Slip]) -> None:
        """`slips` are the costliest of `count`, the worst first."""
        self.accuracy = accuracy
        self.count = count
        self.slips = slips
