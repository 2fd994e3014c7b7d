"""Keeps the last two saves, and overwrites the older, so that a good one is always there.

Saving writes exactly one file, which littlefs commits atomically when it is closed. So a power cut
leaves the old bytes or the new, and the second save is for what littlefs cannot prevent: a file
that is damaged or impossible. The two saves share no file. recovery.py reads them.
"""

import os

from handheld.storage import record
from handheld.storage.record import ENVELOPE_BYTES
from handheld.storage.state import State
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

# A folder has flash blocks of its own, so saving never rewrites the entries of other files.
FOLDER = "saves"
DRAFT = "new.tmp"
ASIDE = "older"  # the subfolder for what an older version saved beside this one's saves
# littlefs keeps a file of this size in its folder's block. A larger one erases a block each time.
INLINE_BYTES = const(512)
_INLINE_BODY_BYTES = const(INLINE_BYTES - ENVELOPE_BYTES)
_SEQUENCE_LIMIT = const(0xFFFFFFFF)  # beyond any flash's life, but a file may claim it

# Notices, in the order of `words.NOTICE_TITLES`.
RESTORED_OLDER = const(1)
LOST = const(2)
NEWER = const(3)
WRITE_FAILED = const(4)
BATTERY_LOW = const(5)
KEPT_ASIDE = const(6)


class Save:
    """The files of one save: a whole file, and perhaps a small one of what has changed since."""

    def __init__(self, whole: str = "", sequence: int = 0) -> None:
        self.whole = whole
        self.changes = ""
        self.sequence = sequence  # of the whole file
        self.parts: dict[int, bytes] | None = None  # of the whole file, if changes may build on it


class Store:
    def __init__(self, folder: str = FOLDER) -> None:
        self.folder = folder
        self.state = State()
        self.part = 0  # that of the match in play, which a crash may cost
        self.session: Any = None  # in play: each save takes its `pack()` as its `part`
        self.notices: list[int] = []  # what to tell the player
        self.failing = False  # whether the last write failed, so that `state` is the only copy
        # The digest of the state as last saved, or empty if it must be written again. It is None
        # until the files have been read, and so long nothing is written.
        self.saved: bytes | None = None
        self.sequence = 0  # the highest in any file
        self.latest = Save()
        self.previous = Save()  # which the next save replaces
        self.own: list[str] = []  # the files that may be overwritten, damaged ones included
        self.newer: list[str] = []  # the files of a later version, which are never touched
        self.older: list[tuple[int, str]] = []  # sequence and path of each file to be put aside

    @property
    def path(self) -> str:
        """The file that the state came from or last went to, if there is one."""
        return self.latest.changes or self.latest.whole

    def save(self) -> None:
        """Write the state if it has changed. A failure becomes a notice, and is tried again."""
        try:
            if self.session and self.session.part:
                self.state.parts[self.session.part] = self.session.pack()
            if self.saved is None:
                return
            body = record.encode(self.state)
            digest = record.digest(body)
            if digest != self.saved:
                self.write(body)
                self.saved = digest
            self.failing = False
        except (OSError, MemoryError):
            if not self.failing:
                self.notices.append(WRITE_FAILED)
                self.failing = True

    def write(self, body: bytes) -> int:
        """Make the state, whose body this is, the latest save. Returns the size of the file."""
        self._put_older_files_aside()
        save = self.previous
        starts_again = self.sequence == _SEQUENCE_LIMIT
        sequence = 1 if starts_again else self.sequence + 1

        changes = b""
        if len(body) > _INLINE_BODY_BYTES and save.parts is not None and not starts_again:
            changes = record.encode_changes(self.state, save.sequence, save.parts)
        if changes and len(changes) <= _INLINE_BODY_BYTES:
            data = record.seal(sequence, changes)
            save.changes = self._write_file(save.changes, data)
        else:
            data = record.seal(sequence, body)
            parts = {part: bytes(held) for part, held in self.state.parts.items()}
            save.parts = None  # A write that fails may spoil the file.
            save.whole = self._write_file(save.whole, data)
            save.changes = ""
            save.sequence = sequence
            save.parts = parts

        self.previous = self.latest
        self.latest = save
        self.sequence = sequence
        if starts_again:  # No file may be left that outranks this one.
            self.previous = Save()
        for path in self.own[:]:
            if not self._is_in_a_save(path):
                self.own.remove(path)
                os.remove(path)
        return len(data)

    def _write_file(self, path: str, data: bytes) -> str:
        """Write to this file or, given none, to the first that can be spared. Returns its path."""
        number = 0
        while not path:
            path = "%s/%d.sav" % (self.folder, number)
            if path in self.newer or self._is_in_a_save(path):
                path = ""
            number += 1
        if path in self.own:
            with open(path, "wb") as file:
                file.write(data)
            return path
        # A new file is empty until it is closed, which after a power cut would look like damage.
        _make_folder(self.folder)
        draft = self.folder + "/" + DRAFT
        with open(draft, "wb") as file:
            file.write(data)
        os.rename(draft, path)
        self.own.append(path)
        return path

    def _is_in_a_save(self, path: str) -> bool:
        latest, previous = self.latest, self.previous
        return path in (latest.whole, latest.changes, previous.whole, previous.changes)

    def _put_older_files_aside(self) -> None:
        """Once a save outranks them, they would pass for files that an update has replaced."""
        while self.older:
            number, path = self.older[-1]
            aside = self.folder + "/" + ASIDE
            _make_folder(aside)
            while "%d.sav" % number in os.listdir(aside):
                number += 1
            os.rename(path, "%s/%d.sav" % (aside, number))
            self.older.pop()


def _make_folder(path: str) -> None:
    try:
        os.mkdir(path)
    except OSError:
        pass  # It exists, or else the next step fails too.
