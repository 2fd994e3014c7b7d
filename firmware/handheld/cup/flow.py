"""The cup's ladder, and the deal at the table that is chosen on it."""

from assets import words

from handheld.cup.felt import lay_felt
from handheld.cup.tables import NO_TABLE, TABLE_COUNT, table_of, trophies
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
    table = yield _choose_table(shell, store, game, trophies(store.state))
    if table == NO_TABLE:
        return False
    people, match = yield _set_table(shell, game, table)
    make_session = yield from load(game.session)
    store.state.parts[IN_CUP + game.number] = b""
    make_session(store, CUP_MATCH + game.number, match, people).leave()
    return True


def move_up(shell: "Shell", session: "Session") -> "Task[bool]":
    """Seat a session that has won its table at another. Returns False if none is chosen."""
    table = yield _choose_table(shell, session.store, session.game, table_of(session) + 1)
    if table == NO_TABLE:
        return False
    people, match = yield _set_table(shell, session.game, table)
    session.cast = bytes((YOU,)) + people
    session.deal(match)
    return True


def show_ladder(shell: "Shell", session: "Session") -> "Task[None]":
    """From a match of the cup, the ladder is only to look at."""
    won = trophies(session.store.state)
    table = table_of(session)
    yield from shell.ask(Ladder, shell.glass, session.game, won, max(0, table), is_in_play=True)
    lay_felt(shell.glass, table)


def _choose_table(shell: "Shell", store: "Store", game: "Game", suggested: int) -> "Task[int]":
    """Returns a table, whose felt is then laid, or NO_TABLE."""
    won = trophies(store.state)
    make_ladder = yield from load(Ladder)
    ladder = make_ladder(shell.chrome, shell.glass, game, won, min(suggested, won, TABLE_COUNT - 1))
    choice = yield from shell.show(ladder)
    return ladder.table if choice == words.PLAY else NO_TABLE


def _set_table(shell: "Shell", game: "Game", table: int) -> "Task[tuple[bytes, Any]]":
    """Returns the table's people and a new match."""
    length, house, people = game.cup_tables[table]
    make_match = yield from load(game.make_match)
    return bytes(people), make_match(len(people) + 1, length, house, shell.device.entropy())
