"""The cup's ladder, and the deal at the table that is chosen on it."""

from handheld.cup.tables import TABLE_COUNT, table_of, trophies
from handheld.match.session import YOU
from handheld.storage.state import CUP_MATCH, IN_CUP
from handheld.tasks import load
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.cup.ladder import Ladder

if TYPE_CHECKING:
    from typing import Any

    from handheld.game import Game
    from handheld.match.session import Session
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def enter_cup(shell: "Shell", store: "Store", game: "Game") -> "Task[bool]":
    """Save a new match at the table that the person chooses. Returns False if they choose none."""
    bots, match = yield _choose_table(shell, store, game, trophies(store.state))
    if not match:
        return False
    make_session = yield from load(game.session)
    make_session(store, CUP_MATCH + game.number, match, bots).leave()
    return True


def move_up(shell: "Shell", session: "Session") -> "Task[bool]":
    """Seat a session that has won its table at another. Returns False if none is chosen."""
    bots, match = yield _choose_table(shell, session.store, session.game, table_of(session) + 1)
    if not match:
        return False
    session.cast = bytes((YOU,)) + bots
    session.deal(match)
    return True


def show_ladder(shell: "Shell", session: "Session") -> "Task[None]":
    """From a match of the cup, the ladder is only to look at."""
    won = trophies(session.store.state)
    table = max(0, min(table_of(session), won))
    yield from shell.ask(Ladder, session.game, won, table, deals=False)


def _choose_table(
    shell: "Shell", store: "Store", game: "Game", suggested: int
) -> "Task[tuple[bytes, Any]]":
    """Returns the table's people and its match, which is None if the ladder was closed."""
    won = trophies(store.state)
    table = min(suggested, won, TABLE_COUNT - 1)
    chosen = yield from shell.ask(Ladder, game, won, table, deals=True)
    if not chosen:
        return b"", None
    length, house, bots = game.cup_tables[chosen - 1]
    make_match = yield from load(game.make_match)
    store.state.parts[IN_CUP + game.number] = b""
    return bytes(bots), make_match(len(bots) + 1, length, house, shell.device.entropy())
