"""The save files: two, overwritten in turn, so that the last good one is always there.

littlefs commits a file atomically when it is closed, so a power cut leaves the old bytes or the
new. The second file is for what littlefs cannot prevent: a save that is damaged or impossible.
"""

import os

from handheld.storage import record
from handheld.storage.state import State
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable

# A folder has flash blocks of its own, so saving never rewrites the entries of other files.
FOLDER = "saves"
_SUFFIX = ".sav"
DRAFT = "new.tmp"
_SEQUENCE_LIMIT = const(0xFFFFFFFF)  # beyond any flash's life, but a file may claim it


class Store:
    def __init__(self, folder: str = FOLDER) -> None:
        self._folder = folder
        self.state = State()
        self.failing = False  # whether the last write failed, so that `state` is the only copy
        self._warned = False
        self._notices: list[str] = []
        self._own: list[str] = []  # the files that may be overwritten, damaged ones included
        self._newer: list[str] = []  # the files of a later version, never touched
        self.path = ""  # the file that the state came from or last went to, if any
        self._saved = b""  # its body, unless something remains to be written
        self._sequence = 0

    def load(self) -> None:
        """At boot, replace `state` with the best save there is. Writes nothing, never raises."""
        from handheld.storage import decoder

        saves = self._read_all(decoder.read)
        whole = self._restore(saves, decoder.decode)
        if whole and len(saves) == len(self._own) and self.path == saves[0][1]:
            self._saved = saves[0][2]
        elif whole:
            self._notices.append("restored_older")
        else:
            self._restore(saves, lambda body: decoder.decode_profile(body)[0])
            if self._own:
                self._notices.append("lost")

    def revert(self) -> None:
        """Drop what has changed since the last save, unless that would lose more than it mends.

        This reads no file: a load that ran short of memory would take good saves for damaged.
        """
        if not self.failing:
            try:
                from handheld.storage import decoder

                self.state = decoder.decode(self._saved)
            except (ValueError, MemoryError):
                pass

    def save(self) -> None:
        """Write the state if it has changed. A failure becomes a notice, and is tried again."""
        try:
            body = record.encode(self.state)
            if body != self._saved:
                self.write(body)
            self.failing = False
        except (OSError, MemoryError):
            self.failing = True
            if not self._warned:
                self._warned = True
                self._notices.append("write_failed")

    def write(self, body: bytes) -> None:
        """Make this body the latest save, or raise OSError."""
        slot = 0
        while True:
            path = "%s/%d%s" % (self._folder, slot, _SUFFIX)
            if path != self.path and path not in self._newer:
                break
            slot += 1
        sequence = self._sequence + 1
        keep = (path, self.path)
        if sequence > _SEQUENCE_LIMIT:  # start again, with no older file to outrank this one
            sequence, keep = 1, (path, path)
        if path in self._own:
            _write_file(path, record.seal(sequence, body))
        else:
            _create_file(self._folder, path, record.seal(sequence, body))
            self._own.append(path)
        self.path, self._saved, self._sequence = path, body, sequence
        for stale in [other for other in self._own if other not in keep]:
            self._own.remove(stale)
            os.remove(stale)

    def take_notice(self) -> str | None:
        """The next thing to tell the player: newer, restored_older, lost or write_failed."""
        return self._notices.pop(0) if self._notices else None

    def _read_all(
        self, read: "Callable[[str], tuple[int, int, bytes]]"
    ) -> "list[tuple[int, str, bytes]]":
        """Sequence number, path and body of each undamaged save of ours, the latest first."""
        try:
            names = os.listdir(self._folder)
        except OSError:
            return []
        saves = []
        latest_newer = -1
        for name in names:
            if not is_save(name):
                continue
            path = self._folder + "/" + name
            try:
                version, sequence, body = read(path)
            except (OSError, ValueError, MemoryError):
                self._own.append(path)
                continue
            self._sequence = max(self._sequence, sequence)
            if version > record.VERSION:
                self._newer.append(path)
                latest_newer = max(latest_newer, sequence)
            else:
                self._own.append(path)
                saves.append((sequence, path, body))
        # Once this version has saved after it, the player has been told.
        if latest_newer == self._sequence:
            self._notices.append("newer")
        saves.sort(reverse=True)
        return saves

    def _restore(
        self, saves: "list[tuple[int, str, bytes]]", decode: "Callable[[bytes], State]"
    ) -> bool:
        for _, path, body in saves:
            try:
                self.state = decode(body)
            except Exception:  # whatever a save provokes, it must not stop the boot
                continue
            self.path = path
            return True
        return False


def is_save(name: str) -> bool:
    return name.endswith(_SUFFIX) and name[: -len(_SUFFIX)].isdigit()


def _write_file(path: str, data: bytes) -> None:
    with open(path, "wb") as file:
        file.write(data)


def _create_file(folder: str, path: str, data: bytes) -> None:
    """A new file is empty until it is closed, which after a power cut would look like damage."""
    try:
        os.mkdir(folder)
    except OSError:
        pass  # it exists, or else the write fails too
    _write_file(folder + "/" + DRAFT, data)
    os.rename(folder + "/" + DRAFT, path)
