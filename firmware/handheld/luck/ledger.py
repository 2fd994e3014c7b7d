"""Luck or skill: the person's points in the classic game, beside the expert's on the same deals.

The expert takes seconds over a round, so a finished round waits here until expert_replay.py has
played it. A round is let in, or for lack of room left out, whatever its result; one that is in
stays until it is compared. So the rounds compared are a fair sample. The part of the save is:

    totals     rounds compared, the person's points, the expert's, and the squared differences
    log        counted: the moves so far of the expert's play of the first round that waits
    matches    each counted: rules (3), seed (16), people (3), the person's points in each of its
               last rounds that wait (counted, plus MOST_POINTS), and its results so far
"""

from struct import pack, unpack_from

from handheld.storage.record import counted
from okey.native import const

MOST_POINTS = const(17)  # in a round: a finish doubled three times, and the indicator
RESULT_BYTES = const(2)  # for each round, in a match's results

_TOTALS = "<HiiI"
_TOTALS_BYTES = const(14)
_TABLE_BYTES = const(22)
_LONGEST_LOG = const(128)  # more than bots can make, and less than half of what can be counted


class WaitingMatch:
    """A match whose last rounds the expert has yet to play."""

    def __init__(self, table: bytes, points: bytes, results: bytes) -> None:
        self.table = table  # its rules, seed and people
        self.points = points  # the person's in each round that waits, plus MOST_POINTS
        self.results = results

    def pack(self) -> bytes:
        return self.table + counted(self.points) + self.results


class Ledger:
    def __init__(self, data: bytes = b"") -> None:
        """What `pack` could not have made counts as nothing."""
        pieces = _counted_pieces(data[_TOTALS_BYTES:])
        if not pieces or not _are_possible(*unpack_from(_TOTALS, data)):
            data = bytes(_TOTALS_BYTES)
            pieces = [b""]
        totals = unpack_from(_TOTALS, data)
        self.rounds, self.persons_points, self.experts_points, self.squares = totals
        self.log = pieces[0][:_LONGEST_LOG]
        self.matches = [match for match in map(_waiting_match, pieces[1:]) if match]

    def pack(self) -> bytes:
        data = pack(_TOTALS, self.rounds, self.persons_points, self.experts_points, self.squares)
        data += counted(self.log)
        for match in self.matches:
            data += counted(match.pack())
        return data

    def rounds_waiting(self) -> int:
        return sum([len(match.points) for match in self.matches])

    def add(self, persons_points: int, experts_points: int) -> None:
        """Count a round that both have played."""
        self.rounds += 1
        self.persons_points += persons_points
        self.experts_points += experts_points
        self.squares += (persons_points - experts_points) ** 2


def _counted_pieces(data: bytes) -> list[bytes]:
    """There are none if the last is cut short."""
    pieces = []
    while data:
        end = 1 + data[0]
        if end > len(data):
            return []
        pieces.append(data[1:end])
        data = data[end:]
    return pieces


def _are_possible(rounds: int, persons_points: int, experts_points: int, squares: int) -> bool:
    return (
        max(abs(persons_points), abs(experts_points)) <= MOST_POINTS * rounds
        and squares <= 4 * MOST_POINTS * MOST_POINTS * rounds
        and (persons_points - experts_points) ** 2 <= squares * rounds
    )


def _waiting_match(data: bytes) -> WaitingMatch | None:
    if len(data) <= _TABLE_BYTES:
        return None
    waiting = data[_TABLE_BYTES]
    results_at = _TABLE_BYTES + 1 + waiting
    if not waiting or len(data) < results_at + RESULT_BYTES * waiting:
        return None
    return WaitingMatch(data[:_TABLE_BYTES], data[_TABLE_BYTES + 1 : results_at], data[results_at:])
