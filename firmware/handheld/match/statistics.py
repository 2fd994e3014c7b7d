"""The player's record in one game: eight counts for each level of a table's strongest bot."""

from struct import pack, unpack_from

from handheld.cup.tables import table_of, trophies
from handheld.luck import ledger
from handheld.match.session import PEOPLE_A_LEVEL, PERSON
from handheld.storage.state import CUP, LUCK, STATISTICS
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.match.session import Session

LEVELS = const(4)
_BYTES = const(16)  # for a level
_MOST_COUNTED = const(0xFFFF)


def counts(data: bytes | None, level: int) -> tuple[int, ...]:
    """Matches, matches won, rounds, rounds won, joker finishes, pair finishes, streak, best one."""
    return unpack_from("<8H", data or bytes(LEVELS * _BYTES), level * _BYTES)


def record_round(session: "Session") -> None:
    """Note the round that has just ended, in every part that it bears on."""
    state = session.store.state
    game, parts = state.settings.game, state.parts
    changed = {session.part: session.pack()}
    changed[STATISTICS + game] = count(parts.get(STATISTICS + game), session)
    if session.game.compares_luck:
        changed[LUCK] = ledger.count(parts.get(LUCK, b""), session)
    won = trophies(state)
    if table_of(session) == won and PERSON in session.match.winners():
        changed[CUP + game] = bytes((won + 1,))
    parts.update(changed)  # all at once, so that no save holds a result without its count


def count(data: bytes | None, session: "Session") -> bytes:
    """The record with the round that has just ended, and the match if it ended too."""
    match, level = session.match, max(session.cast[1:]) // PEOPLE_A_LEVEL
    round_, data = match.round, data or bytes(LEVELS * _BYTES)
    matches, matches_won, rounds, won, by_joker, by_pairs, streak, best = counts(data, level)
    if rounds == _MOST_COUNTED:  # all stop at once, so that the shares won stay true
        return data
    finish = session.finish_kinds()
    if finish is None:
        return data
    if round_.winner == PERSON:
        threw_okey, had_pairs = finish
        if threw_okey:
            by_joker += 1
        if had_pairs:
            by_pairs += 1
    if round_.winner == PERSON or match.rules.are_partners(PERSON, round_.winner):
        won += 1
        streak += 1
    elif round_.winner >= 0:  # a drawn round leaves a streak standing
        streak = 0
    if match.over:
        matches += 1
        matches_won += PERSON in match.winners()
    row = matches, matches_won, rounds + 1, won, by_joker, by_pairs, streak, max(best, streak)
    return data[: level * _BYTES] + pack("<8H", *row) + data[(level + 1) * _BYTES :]
