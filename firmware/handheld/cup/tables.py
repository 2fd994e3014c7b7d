"""How far the person has come in a game's cup. Its part of the save is the number of tables won."""

from handheld.storage.state import CUP, CUP_MATCH
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.match.session import Session
    from handheld.storage.state import State

TABLE_COUNT = const(7)
NO_TABLE = const(-1)


def trophies(state: "State") -> int:
    """The tables won in the chosen game, which are always the first ones."""
    data = state.parts.get(CUP + state.settings.game, b"")
    return data[0] if len(data) == 1 and data[0] <= TABLE_COUNT else 0


def table_of(session: "Session") -> int:
    """A saved match is known by its people, so no two tables of a game may have the same."""
    if session.part == CUP_MATCH + session.game.number:
        for table, (_, _, bots) in enumerate(session.game.cup_tables):
            if session.cast[1:] == bytes(bots):
                return table
    return NO_TABLE
