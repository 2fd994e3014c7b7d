"""What a set of saves holds, and copying saves to and from a device.

The firmware's own store judges every copy and chooses every file name, so what is reported here
is what the device will do.
"""

import errno
import itertools
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from posixpath import dirname
from typing import NamedTuple

from mpremote.transport import Transport

from pico_okey import install, save_folders
from pico_okey.errors import UserError
from pico_okey.save_folders import ASIDE_FOLDER, CRASH_LOG, Files

# isort: split
from handheld.cup import tables as cup
from handheld.game import GAMES
from handheld.luck.ledger import Ledger
from handheld.match import statistics, unpacking
from handheld.match.session import Session
from handheld.puzzles import progress as puzzles
from handheld.storage import record, recovery
from handheld.storage.state import (
    CUP_MATCH,
    GAME_COUNT,
    KIND,
    LUCK,
    MATCH,
    PUZZLES,
    STATISTICS,
    State,
)
from handheld.storage.store import (
    DRAFT,
    FOLDER,
    KEPT_ASIDE,
    LOST,
    NEWER,
    RESTORED_OLDER,
    Save,
    Store,
)

_REMARKS = {
    NEWER: "a save from a newer version of Pico Okey, which this one cannot open",
    RESTORED_OLDER: "a damaged save, so the one before it counts",
    LOST: "saves so damaged that some of the game cannot be read from them",
}
_TITLES = ("classic Okey", "Okey 101")
_SESSIONS = {MATCH: "match", CUP_MATCH: "cup match"}  # the kinds of part that hold one


class Contents(NamedTuple):
    state: State | None  # what a device would go on with, if anything could be read
    notices: list[int]
    older: list[str]  # the files that an older version saved beside a newer one's

    def summary(self) -> str:
        found = []
        if self.state:
            found = ["settings", *(_summary(self.state, game) for game in range(GAME_COUNT))]
            if solved := puzzles.Progress(self.state.parts.get(PUZZLES, b"")).count():
                found.append(f"{_count(solved, 'puzzle')} solved")
        if self.older:
            found.append(f"saves of an older version, kept aside ({', '.join(self.older)})")
        return "; ".join(found + [_REMARKS[notice] for notice in self.notices]) or "no saves"


def examine(files: Files) -> Contents:
    """A device checks a match only when it is resumed. This checks them all."""
    with _store_over(files) as (store, root):
        for part in _impossible(store.state):
            if part in _impossible(store.state):
                recovery.load(store, part, partial(_resume, part))
        for part in _impossible(store.state):  # It came with an earlier save's other match.
            del store.state.parts[part]
            store.notices.append(LOST)
        notices = [notice for notice in dict.fromkeys(store.notices) if notice != KEPT_ASIDE]
        older = [Path(path).relative_to(root).as_posix() for _, path in store.older]
        older += [name for name in files if name.startswith(ASIDE_FOLDER)]
        return Contents(store.state if store.path else None, notices, sorted(older))


def check(files: Files, source: Path) -> Contents:
    """The same for the saves that were read from `source`, unless no game can be had from them."""
    contents = examine(files)
    if NEWER in contents.notices:
        raise UserError(f"{source} was saved by a newer version: update pico-okey first")
    if contents.state:
        return contents
    if any(map(save_folders.is_only_changes, files.values())):
        raise UserError(f"{source} holds only changes to another save: name the whole backup")
    cause = "is damaged or is no Pico Okey save" if files else "holds no saves"
    raise UserError(f"{source} {cause}: name a folder made by `pico-okey backup`")


def unused_folder() -> Path:
    """A name in the working folder for a backup made now."""
    stem = datetime.now().strftime("okey-backup-%Y%m%d-%H%M%S")
    names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(Path(name) for name in names if not Path(name).exists())


@contextmanager
def paused_game(port: str | None, on_stop: Callable[[Transport], object]) -> Iterator[Transport]:
    """A device's REPL. Its game starts again afterwards, whatever has happened."""
    with install.connect(port, on_stop) as transport:
        try:
            yield transport
        finally:
            install.restart(transport)


def read_device(transport: Transport) -> Files:
    """The saves, damaged and newer ones too, and the crash log."""
    names = [CRASH_LOG] if transport.fs_exists(f"/{CRASH_LOG}") else []
    for folder in FOLDER, ASIDE_FOLDER:
        if transport.fs_isdir(f"/{folder}"):
            listed = (entry.name for entry in transport.fs_listdir(f"/{folder}"))
            names += [f"{folder}/{name}" for name in listed if recovery.is_save(name)]
    return {name: bytes(transport.fs_readfile(f"/{name}")) for name in sorted(names)}


def write_device(transport: Transport, present: Files, state: State) -> None:
    """Make `state` the latest save, beside the `present` files of any other version.

    Each file appears by an atomic rename, so a pulled cable leaves the old game or the new.
    """
    with _store_over(present) as (store, root):
        store.state = state
        before = save_folders.read(root)
        # Twice, so that the save to fall back on is of the restored game as well.
        for _ in range(2):
            store.previous = Save(store.previous.whole)  # A whole file, with no changes beside it.
            store.write(record.encode(state))
            after = save_folders.read(root)
            for name, data in save_folders.to_write(before, after).items():
                _replace(transport, name, data)
            for name in sorted(before.keys() - after.keys()):
                transport.fs_rmfile(f"/{name}")
            before = after


def _replace(transport: Transport, name: str, data: bytes) -> None:
    draft = f"/{FOLDER}/{DRAFT}"
    try:
        if not transport.fs_isdir(f"/{dirname(name)}"):
            transport.fs_mkdir(f"/{dirname(name)}")
        transport.fs_writefile(draft, data)
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        raise UserError("no space on the device: remove a file with `mpremote rm`") from error
    if transport.fs_readfile(draft) != data:
        raise UserError("the save reads back wrong from the device: run the command again")
    transport.exec(f"import os; os.rename({draft!r}, '/{name}')")


@contextmanager
def _store_over(files: Files) -> Iterator[tuple[Store, Path]]:
    """A store that has booted from a scratch copy of these files, and that copy's root."""
    with tempfile.TemporaryDirectory(prefix="pico-okey-") as root:
        save_folders.write(files, Path(root))
        store = Store(str(Path(root, FOLDER)))
        recovery.load(store)
        yield store, Path(root)


def _resume(part: int, data: bytes) -> Session:
    game = resolve_name(str(GAMES[part & ~KIND]))
    return unpacking.resume(
        resolve_name(game.session), resolve_name(game.unpack), Store(), part, data
    )


def _impossible(state: State) -> list[int]:
    """The parts that hold a match which play could not have reached."""
    found = []
    for part, data in state.parts.items():
        if part & KIND in _SESSIONS and part & ~KIND < GAME_COUNT:
            try:
                _resume(part, data)
            except ValueError:
                found.append(part)
    return found


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def _summary(state: State, game: int) -> str:
    counted = state.parts.get(STATISTICS + game)
    rounds = sum(statistics.Record(counted, level).rounds for level in range(statistics.LEVELS))
    found = [f"statistics of {_count(rounds, 'round')}"]
    if compared := Ledger(state.parts.get(LUCK + game, b"")).rounds:
        found[0] += f" ({compared} compared with the expert's)"
    for kind, name in _SESSIONS.items():
        if (data := state.parts.get(kind + game)) is not None:
            match = _resume(kind + game, data).match
            scores = " ".join(map(str, match.scores))
            found.append(f"a {name} in round {match.round_number} (scores {scores})")
    if len(found) == 1:
        found.append("no match")
    chosen = State()
    chosen.settings.game, chosen.parts = game, state.parts
    if won := cup.trophies(chosen):
        found.insert(1, f"{won} of the cup's {cup.TABLE_COUNT} tables won")
    return f"for {_TITLES[game]}, {', '.join(found[:-1])} and {found[-1]}"
