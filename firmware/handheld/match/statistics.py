"""The player's record in one game: eight counts for each level of a table's strongest bot."""

from struct import pack, unpack_from

from handheld.cup.tables import table_of, trophies
from handheld.luck.scoring import with_round
from handheld.match.session import PEOPLE_A_LEVEL, PERSON
from handheld.storage.state import CUP, LUCK, STATISTICS
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.match.session import Session

LEVELS = const(4)
_COUNTS = "<8H"
_BYTES = const(16)  # for a level
_MOST_COUNTED = const(0xFFFF)


class Record:
    """The counts of one level, from a game's part of the save."""

    def __init__(self, data: bytes | None, level: int) -> None:
        self._data = data or bytes(LEVELS * _BYTES)
        self._start = level * _BYTES
        (
            self.matches,
            self.matches_won,
            self.rounds,
            self.rounds_won,
            self.okey_finishes,
            self.pair_finishes,
            self.streak,
            self.best_streak,
        ) = unpack_from(_COUNTS, self._data, self._start)

    def counts(self) -> tuple[int, ...]:
        return (
            self.matches,
            self.matches_won,
            self.rounds,
            self.rounds_won,
            self.okey_finishes,
            self.pair_finishes,
            self.streak,
            self.best_streak,
        )

    def pack(self) -> bytes:
        """The whole part, with the other levels as they were."""
        counts = pack(_COUNTS, *self.counts())
        return self._data[: self._start] + counts + self._data[self._start + _BYTES :]

    def add_round(self, session: "Session") -> None:
        """Add the round that has just ended, and the match if it ended too."""
        finish = session.finish_kinds()
        # All the counts stop at once, so that the shares won stay true.
        if finish is None or self.rounds == _MOST_COUNTED:
            return
        match, winner = session.match, session.match.round.winner
        self.rounds += 1
        if winner == PERSON:
            threw_okey, had_pairs = finish
            if threw_okey:
                self.okey_finishes += 1
            if had_pairs:
                self.pair_finishes += 1
        if winner == PERSON or match.rules.are_partners(PERSON, winner):
            self.rounds_won += 1
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
        elif winner >= 0:  # A drawn round leaves a streak standing.
            self.streak = 0
        if match.over:
            self.matches += 1
            if PERSON in match.winners():
                self.matches_won += 1


def record_round(session: "Session") -> None:
    """Note the round that has just ended, in every part that it bears on."""
    state, game = session.store.state, session.game
    level = max(session.cast[1:]) // PEOPLE_A_LEVEL
    record = Record(state.parts.get(STATISTICS + game.number), level)
    record.add_round(session)
    changed = {session.part: session.pack(), STATISTICS + game.number: record.pack()}
    if game.compares_luck:
        changed[LUCK] = with_round(state.parts.get(LUCK, b""), session)
    won = trophies(state)
    if table_of(session) == won and PERSON in session.match.winners():
        changed[CUP + game.number] = bytes((won + 1,))
    state.parts.update(changed)  # All at once, so that no save holds a result without its count.
