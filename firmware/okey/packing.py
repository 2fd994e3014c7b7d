"""A match as bytes: its rules, its seed, its earlier results and this round's moves.

    players, starting points, house rules    1 byte each
    seed                                     16 bytes
    count of earlier rounds                  2 bytes, low first
    their results                            2 bytes each (see match.py)
    this round's log                         about 1 byte a turn (see round.py)

No tile is stored. Unpacking deals again and replays the moves through the rules, so it can reach
only a table that play could reach.
"""

import struct

from okey.match import Match
from okey.native import const
from okey.rules import Rules

_HEADER = "<BBB16sH"
_HEADER_BYTES = const(21)


def pack(match: Match) -> bytes:
    rules = match.rules
    earlier = match.round_number - 1
    header = struct.pack(
        _HEADER, rules.players, rules.start_points, rules.house, match.seed, earlier
    )
    return header + match.results[: 2 * earlier] + match.round.log


def unpack(data: bytes) -> Match:
    """The match that `pack` made these bytes from. Raises ValueError for any other bytes."""
    data = bytes(data)
    if len(data) < _HEADER_BYTES:
        raise ValueError("match cut short")
    players, start_points, house, seed, earlier = struct.unpack_from(_HEADER, data)
    log_start = _HEADER_BYTES + 2 * earlier
    if len(data) < log_start:
        raise ValueError("match cut short")
    match = Match(Rules(players, start_points, house), seed, data[_HEADER_BYTES:log_start])
    log = data[log_start:]
    for seat, move in match.round.replay(log):
        match.apply(seat, move)
    if match.round.log != log:
        raise ValueError("impossible log")
    return match
