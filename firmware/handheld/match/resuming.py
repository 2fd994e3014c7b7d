"""The session that a part of the save holds or, if that is impossible, the best one left."""

from handheld.cup.felt import lay_felt
from handheld.cup.tables import table_of
from handheld.match.unpacking import resume
from handheld.tasks import load
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.storage import recovery

if TYPE_CHECKING:
    from handheld.match.session import Session
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def resume_or_recover(
    shell: "Shell", store: "Store", kind: "type[Session]", part: int
) -> "Task[Session | None]":
    session = yield best_session(store, kind, part)
    if session:
        lay_felt(shell.glass, table_of(session))
    return session


def best_session(store: "Store", kind: "type[Session]", part: int) -> "Task[Session | None]":
    unpack = yield from load(kind.game.unpack)

    def session_from(data: bytes) -> "Session":
        return resume(kind, unpack, store, part, data)

    try:
        return session_from(store.state.parts[part])
    except MemoryError:
        raise
    except Exception:  # Whatever a save provokes, it must not stop the game.
        settings = store.state.settings
    saves = yield from load(recovery)
    saves.load(store, part, session_from)
    store.state.settings = settings  # They are in use, and nothing was wrong with them.
    if part not in store.state.parts:
        return None
    return session_from(store.state.parts[part])
