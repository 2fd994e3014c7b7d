"""The expert plays the rounds that wait in ledger.py, and adds them to its totals."""

from handheld.luck import ledger
from handheld.luck.playing_out import play_out
from handheld.match.session import YOU
from handheld.storage.state import LUCK
from okey.match import Match
from okey.native import TYPE_CHECKING, const
from okey.packing import replay
from okey.rules import Rules

if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

_MOST_COUNTED = const(0xFFFF)


def compare(parts: dict[int, bytes]) -> "Generator[Any, Any, None]":
    """Take the first round that waits to the totals. If this is dropped, the next call goes on."""
    totals, log, matches = ledger.unpack(parts[LUCK])
    first = matches[0]
    waiting, mine = first[ledger.WAITING], first[ledger.WAITING + 1] - ledger.MOST_POINTS
    people, results = first[19 : 18 + first[0]], first[ledger.WAITING + 1 + waiting :]
    try:
        match = Match(Rules(*first[:3]), first[3:19], results[: -2 * waiting])
        if max(people) >= YOU or mine > ledger.MOST_POINTS or totals[0] == _MOST_COUNTED:
            raise ValueError
        for seat, move in replay(match.round, log):
            yield
            match.apply(seat, move)
    except (ValueError, IndexError):
        parts[LUCK] = ledger.packed(totals, b"", matches[1:])
        return

    def moved() -> None:
        parts[LUCK] = ledger.packed(totals, bytes(match.round.log), matches)

    yield play_out(match, people, moved)
    rounds, my_sum, expert_sum, squares = totals
    experts = ledger.points(match.round)
    rest = first[: ledger.WAITING] + bytes((waiting - 1,)) + first[ledger.WAITING + 2 :]
    # One assignment takes the round out and adds it up, so no save can count it twice.
    parts[LUCK] = ledger.packed(
        (rounds + 1, my_sum + mine, expert_sum + experts, squares + (mine - experts) ** 2),
        b"",
        [rest] * (waiting > 1) + matches[1:],
    )
