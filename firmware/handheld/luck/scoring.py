"""What a classic round was worth to the person, and its entry in the ledger."""

from handheld.luck.ledger import MOST_POINTS, RESULT_BYTES, Ledger, WaitingMatch
from handheld.match.session import PERSON
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.match.session import Session
    from okey.round import Round

_BOT_SEATS = const(3)
_ROOM = const(160)  # bytes for the matches that wait, which keeps a save small


def points(round_: "Round") -> int:
    """What the person's side took off each opponent, less what it lost."""
    rules = round_.rules
    finish = rules.finish_points(round_.indicator, round_.by_pairs, round_.by_joker)
    total = 0
    for seat, worth in (round_.winner, finish), (round_.shown_by, 1):
        if seat >= 0:
            total += worth if seat == PERSON or rules.are_partners(PERSON, seat) else -worth
    return total


def with_round(data: bytes, session: "Session") -> bytes:
    """A ledger's bytes, with the round that has just ended waiting in it if there is room."""
    ledger = Ledger(data)
    match, rules = session.match, session.match.rules
    people = (session.cast[1:] + bytes(_BOT_SEATS))[:_BOT_SEATS]
    table = bytes((rules.players, rules.start_points, rules.house)) + match.seed + people
    for waiting in ledger.matches:
        if waiting.table == table and waiting.results == match.results[:-RESULT_BYTES]:
            break
    else:
        waiting = WaitingMatch(table, b"", b"")
        ledger.matches.append(waiting)
    waiting.points += bytes((points(match.round) + MOST_POINTS,))
    waiting.results = match.results
    size = sum([1 + len(other.pack()) for other in ledger.matches])
    return ledger.pack() if size <= _ROOM else data
