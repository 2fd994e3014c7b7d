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

from handheld.match.session import PERSON
from handheld.storage.record import counted
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Sequence

    from handheld.match.session import Session
    from okey.round import Round

MOST_POINTS = const(17)  # in a round: a finish doubled three times, and the indicator
TOTALS_BYTES = const(14)
WAITING = const(22)  # where a match's waiting rounds are counted

_TOTALS = "<HiiI"
_LONGEST_LOG = const(128)  # more than bots can make, and less than half of what can be counted
_ROOM = const(160)  # bytes for the matches: a save of over 512 erases a block of flash each time


def points(round_: "Round") -> int:
    """What the person's side took off each opponent, less what it lost."""
    rules, total = round_.rules, 0
    finish = rules.finish_points(round_.indicator, round_.by_pairs, round_.by_joker)
    for seat, worth in (round_.winner, finish), (round_.shown_by, 1):
        if seat >= 0:
            total += worth if seat == PERSON or rules.are_partners(PERSON, seat) else -worth
    return total


def unpack(data: bytes) -> "tuple[Sequence[int], bytes, list[bytes]]":
    """The totals, the log and the matches. What `packed` could not have made counts as nothing."""
    pieces, at = [], TOTALS_BYTES
    while at < len(data):
        pieces.append(data[at + 1 : at + 1 + data[at]])
        at += 1 + data[at]
    if pieces and at == len(data):
        rounds, mine, experts, squares = totals = unpack_from(_TOTALS, data)
        if (
            max(abs(mine), abs(experts)) <= MOST_POINTS * rounds
            and squares <= 4 * MOST_POINTS * MOST_POINTS * rounds
            and (mine - experts) ** 2 <= squares * rounds
        ):
            matches = [
                m for m in pieces[1:] if m[WAITING:] and 0 < 3 * m[WAITING] < len(m) - WAITING
            ]
            return totals, pieces[0][:_LONGEST_LOG], matches
    return (0, 0, 0, 0), b"", []


def packed(totals: "Sequence[int]", log: bytes, matches: list[bytes]) -> bytes:
    return pack(_TOTALS, *totals) + b"".join([counted(piece) for piece in [log] + matches])


def count(data: bytes, session: "Session") -> bytes:
    """The part with the round that has just ended waiting in it, if there is room."""
    totals, log, matches = unpack(data)
    match, rules = session.match, session.match.rules
    head = bytes((rules.players, rules.start_points, rules.house)) + match.seed
    head += (session.cast[1:] + bytes(2))[:3]
    at, earlier = len(matches), b""
    for index, other in enumerate(matches):
        end = WAITING + 1 + other[WAITING]
        if other[:WAITING] == head and other[end:] == match.results[:-2]:
            at, earlier = index, other[WAITING + 1 : end]
    waiting = counted(earlier + bytes((points(match.round) + MOST_POINTS,)))
    matches[at : at + 1] = [head + waiting + match.results]
    return packed(totals, log, matches) if len(matches) + sum(map(len, matches)) <= _ROOM else data
