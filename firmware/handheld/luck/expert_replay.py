"""The expert plays the rounds that wait in the ledger, and adds them to its totals."""

from handheld.luck.ledger import MOST_POINTS, RESULT_BYTES, Ledger
from handheld.luck.playing_out import play_out
from handheld.luck.scoring import points
from handheld.match.session import YOU
from handheld.storage.state import LUCK
from okey.match import Match
from okey.native import TYPE_CHECKING, const
from okey.packing import replay
from okey.rules import Rules

if TYPE_CHECKING:
    from handheld.tasks import Task

# In a waiting match's `table`, after its rules.
_SEED_AT = const(3)
_PEOPLE_AT = const(19)
_MOST_COUNTED = const(0xFFFF)


def compare(parts: dict[int, bytes]) -> "Task[None]":
    """Take the first round that waits to the totals. If this is dropped, the next call goes on."""
    ledger = Ledger(parts[LUCK])
    waiting = ledger.matches[0]
    persons_points = waiting.points[0] - MOST_POINTS
    try:
        rules = Rules(*waiting.table[:_SEED_AT])
        people = waiting.table[_PEOPLE_AT:][: rules.players - 1]
        if max(people) >= YOU or persons_points > MOST_POINTS or ledger.rounds == _MOST_COUNTED:
            raise ValueError
        earlier_results = waiting.results[: -RESULT_BYTES * len(waiting.points)]
        match = Match(rules, waiting.table[_SEED_AT:_PEOPLE_AT], earlier_results)
        for seat, move in replay(match.round, ledger.log):
            yield
            match.apply(seat, move)
    except (ValueError, IndexError):  # The save is damaged, or the count is full.
        ledger.log = b""
        ledger.matches.remove(waiting)
        parts[LUCK] = ledger.pack()
        return

    def keep_the_moves() -> None:
        ledger.log = bytes(match.round.log)
        parts[LUCK] = ledger.pack()

    yield play_out(match, people, keep_the_moves)
    ledger.add(persons_points, points(match.round))
    ledger.log = b""
    waiting.points = waiting.points[1:]
    if not waiting.points:
        ledger.matches.remove(waiting)
    # One assignment takes the round out and adds it up, so no save can count it twice.
    parts[LUCK] = ledger.pack()
