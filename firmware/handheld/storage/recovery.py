"""Finds the best save there is. It writes nothing.

Only a MemoryError is ever raised, and it leaves the state as it was: a load that ran short of
memory must not take good saves for damaged.
"""

import os

from handheld.storage import decoder, format1, record
from handheld.storage.state import KIND, State
from handheld.storage.store import KEPT_ASIDE, LOST, NEWER, RESTORED_OLDER, Save
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.storage.store import Store

    Check = Callable[[bytes], object]


class _File:
    """A file that has passed its checksum."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.version, self.sequence, body = decoder.read(path)
        self.state: State | None = None  # stays None if the file is impossible, or a newer one
        self.save: Save | None = None  # the save that it completes, once that has been put together
        try:
            if self.version == 1:
                self.state = format1.migrate(body)
            elif self.version <= record.VERSION:
                self.state = decoder.decode(body)
        except MemoryError:
            raise
        except Exception:  # Whatever a file provokes, it must not stop the boot.
            pass

    def rank(self) -> tuple[int, int]:
        """An older version that finds our saves starts afresh, so its own count for less."""
        return self.version, self.sequence


def load(store: "Store", part: int = 0, check: "Check | None" = None) -> None:
    """Give the store the latest readable state, of the newest format that has one.

    With a `check` that the store's `part` has failed, only that game's parts change: to those of
    the latest save in which the part passes or is absent. If there is none, the part is dropped.
    """
    files = _read_folder(store)
    damaged = len(store.own) - len(files)
    saves = _put_together(files)
    if saves:
        saves = _spare_older_files(store, files, saves)
    if check:
        _go_back(store, saves, part, check)
    elif saves:
        _resume(store, saves)
        if damaged > 1:  # What is left may be a whole file from long ago.
            _tell(store, LOST)
        elif damaged or saves[0] is not files[0]:
            _tell(store, RESTORED_OLDER)
    else:
        store.state = State()
        store.latest, store.previous = Save(), Save()
        store.saved = b""
        if store.own:
            _tell(store, LOST)


def is_save(name: str) -> bool:
    return name.endswith(".sav") and name[:-4].isdigit()


def _read_folder(store: "Store") -> list[_File]:
    """The undamaged files that are not a newer version's, the best first."""
    try:
        names = os.listdir(store.folder)
    except OSError:
        names = []
    own, newer, files = [], [], []
    latest_newer = -1
    for name in filter(is_save, names):
        path = store.folder + "/" + name
        try:
            file = _File(path)
        except (OSError, ValueError):
            own.append(path)
            continue
        store.sequence = max(store.sequence, file.sequence)
        if file.version > record.VERSION:
            newer.append(path)
            latest_newer = max(latest_newer, file.sequence)
        else:
            own.append(path)
            files.append(file)
    store.own, store.newer, store.older = own, newer, []
    # Once this version has saved after it, the player has been told.
    if latest_newer == store.sequence and store.saved is None and NEWER not in store.notices:
        store.notices.append(NEWER)
    return sorted(files, key=_File.rank, reverse=True)


def _put_together(files: list[_File]) -> list[_File]:
    """The last file of each save, the best first, with all of that save in its `state`."""
    bases = {}
    for file in files:
        if file.state and record.BASE not in file.state.parts:
            file.save = Save(file.path, file.sequence)
            # An older version overwrites files of its own format, so nothing may build on those.
            if file.version == record.VERSION:
                file.save.parts = dict(file.state.parts)
                bases[file.sequence] = file
    for file in files:
        if file.state and record.BASE in file.state.parts:
            parts = file.state.parts
            reference = parts.pop(record.BASE)
            base = bases.pop(decoder.base_sequence(reference), None)
            if not base:
                continue
            assert base.state and base.save
            deleted = decoder.deleted_parts(reference)
            for part, data in base.state.parts.items():
                if part not in parts and part not in deleted:
                    parts[part] = data
            file.save = base.save
            file.save.changes = file.path
            base.save = None
    return [file for file in files if file.save]


def _spare_older_files(store: "Store", files: list[_File], saves: list[_File]) -> list[_File]:
    """Mark what an older version wrote after the best save. Returns the other saves."""
    best = saves[0]
    for file in files:
        if file.version < best.version and file.sequence > best.sequence:
            store.own.remove(file.path)
            store.older.append((file.sequence, file.path))
    if store.older and store.saved is None and KEPT_ASIDE not in store.notices:
        store.notices.append(KEPT_ASIDE)
    return [file for file in saves if file.path in store.own]


def _resume(store: "Store", saves: list[_File]) -> None:
    state, latest = saves[0].state, saves[0].save
    assert state and latest
    previous = saves[1].save if len(saves) > 1 else None
    if previous and previous.parts:
        # One copy of each part that the two saves have in common is enough.
        for part, data in state.parts.items():
            if previous.parts.get(part) == data:
                previous.parts[part] = data
    store.saved = b"" if store.older else record.digest(record.encode(state))
    store.state = state
    store.latest = latest
    store.previous = previous or Save()


def _go_back(store: "Store", saves: list[_File], part: int, check: "Check") -> None:
    """All of the game's parts go back together, so that a result stays with its count."""

    def is_of_the_game(number: int) -> bool:
        return number & KIND != 0 and number & ~KIND == part & ~KIND

    for file in saves:
        assert file.state and file.save
        earlier = file.state.parts
        if part in earlier and not _passes(check, earlier[part]):
            continue
        parts = {number: data for number, data in earlier.items() if is_of_the_game(number)}
        for number, data in store.state.parts.items():
            if not is_of_the_game(number):
                parts[number] = data
        store.state.parts = parts
        store.latest = file.save
        store.previous = Save()
        _tell(store, RESTORED_OLDER)
        return
    del store.state.parts[part]
    _tell(store, LOST)


def _passes(check: "Check", data: bytes) -> bool:
    try:
        check(data)
    except MemoryError:
        raise
    except Exception:  # Whatever a save provokes, it must not stop the game.
        return False
    return True


def _tell(store: "Store", notice: int) -> None:
    """Queue a notice of damage, and have the next save mend the files."""
    store.notices[:] = [told for told in store.notices if told not in (RESTORED_OLDER, notice)]
    store.notices.append(notice)
    store.saved = b""
