"""Reads a match of 101 from the bytes of `okey.yuzbir.match.pack`.

    rounds, house rules, count of earlier rounds, void deals of this round    1 byte each
    seed                                                                      16 bytes
    the earlier rounds' results                                               see match.py
    this round's log                                                          see round.py

The house rules' bits from 8 up lie in the high half of the first byte.

No tile is stored. Unpacking deals again and replays the moves through the rules, so it can reach
only a table that play could reach.
"""

from okey.moves import DISCARD
from okey.native import TYPE_CHECKING, const
from okey.yuzbir.match import FINED_NUMBER, RESULT_BYTES, SEAT_BYTES, Match
from okey.yuzbir.moves import ADD_LOW, INDEX
from okey.yuzbir.round import LOG_KIND, LOG_MELDS
from okey.yuzbir.rules import BY_PAIRS, FINES, HAND_FINISH, JOKER_FINISH, PAIRS_FINISH, SEATS, Rules

if TYPE_CHECKING:
    from collections.abc import Iterator

_HEADER_BYTES = const(20)


def unpack(data: bytes) -> Match:
    """The match that `pack` made these bytes from. Raises ValueError for any other bytes."""
    data = bytes(data)
    if len(data) < _HEADER_BYTES or len(data) < _HEADER_BYTES + data[2] * RESULT_BYTES:
        raise ValueError("match cut short")
    rounds, house, earlier, redeals = data[:4]
    rules = Rules(rounds & 15, house | rounds >> 4 << 8)
    log_start = _HEADER_BYTES + earlier * RESULT_BYTES
    for at in range(_HEADER_BYTES, log_start, RESULT_BYTES):
        if not _is_possible(data[at : at + RESULT_BYTES], rules):
            raise ValueError("impossible result")
    results, log = data[_HEADER_BYTES:log_start], data[log_start:]
    match = Match(rules, data[4:_HEADER_BYTES], results, redeals)
    for move in replay(log):
        match.apply(match.round.turn, move)
    if match.round.log != log:
        raise ValueError("impossible log")
    return match


def replay(log: bytes) -> "Iterator[int | bytes]":
    """The moves of a round's log. Each is made by the seat then in turn."""
    at = 0
    while at < len(log):
        code = log[at]
        kind = (code ^ LOG_KIND) << 8
        at += 1
        if code < LOG_KIND:
            yield DISCARD | code
        elif code >= LOG_MELDS:
            yield log[at : at + code - LOG_MELDS]
            at += code - LOG_MELDS
        elif kind < ADD_LOW or at + 2 > len(log):
            yield kind
        else:
            yield kind | log[at] << INDEX | log[at + 1]
            at += 2


def _is_possible(result: bytes, rules: Rules) -> bool:
    winner, doubles = result[0] - 1, result[1]
    rows = [result[at : at + SEAT_BYTES] for at in range(2, RESULT_BYTES, SEAT_BYTES)]
    openings = [row[0] % (1 << FINED_NUMBER) for row in rows]
    for seat, (first, numbers, jokers, _) in enumerate(rows):
        opened = openings[seat]
        may_be_fined = rules.house & FINES and openings[(seat + 1) % SEATS]
        if first >> FINED_NUMBER > (13 if may_be_fined else 0):
            return False
        # Tiles are counted in the open hands that did not finish, and only there.
        if opened > BY_PAIRS or bool(numbers or jokers) != (opened > 0 and seat != winner):
            return False
    if winner >= SEATS or min(openings) == BY_PAIRS or sum(row[2] for row in rows) > 2:
        return False
    if winner < 0:
        return not doubles
    may_double = JOKER_FINISH | (HAND_FINISH if openings.count(0) == SEATS - 1 else 0)
    must_double = PAIRS_FINISH if openings[winner] == BY_PAIRS else 0
    return openings[winner] > 0 and doubles & ~may_double == must_double
