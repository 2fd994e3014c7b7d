"""The folder that stands for a handheld's flash under `pico-okey play`."""

import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from pico_okey import backups, save_folders
from pico_okey.errors import UserError

# isort: split
from handheld.storage.store import FOLDER

_LOCK_FILE = ".lock"


@contextmanager
def opened(source: Path | None) -> Iterator[Path | None]:
    """A folder laid out as the flash is, with the saves that `restore` would find at `source`.

    No other game can use it meanwhile.
    """
    if source is None:
        yield None
        return
    if source.is_file():
        root = _copy_of(source)
    elif source.suffix.lower() == ".sav" and not source.exists():
        raise UserError(f"there is no file {source}")
    else:
        source.mkdir(parents=True, exist_ok=True)
        root = source
    saves = save_folders.find(root)
    if root.resolve().name.lower() == FOLDER and any(
        path.parent == root for path in saves.values()
    ):
        root = root.resolve().parent
        saves = save_folders.find(root)
    with _locked(root):
        _lay_out(saves, root)
        yield root


def _copy_of(file: Path) -> Path:
    """A folder beside the file, named after its content, so that naming it again resumes there."""
    files = save_folders.read(file)
    backups.check(files, file)
    checksum = zlib.adler32(b"".join(files.values()))
    root = file.with_name(f"{file.stem}-{checksum:08x}")
    if not (root.exists() and save_folders.find(root)):
        save_folders.write(files, root)
    print(f"Playing in {root}, a copy of {file.name}.", file=sys.stderr)
    return root


def _lay_out(saves: dict[str, Path], root: Path) -> None:
    """Give each save the place and the name that the firmware looks for."""
    misplaced = {name: path for name, path in saves.items() if path != root / name}
    for name, path in misplaced.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        path.rename(root / name)
    if misplaced:
        print(f"The saves are now in {root / FOLDER}, named as on a device.", file=sys.stderr)


@contextmanager
def _locked(root: Path) -> Iterator[None]:
    """A killed game's lock goes with it."""
    lock = FileLock(root / _LOCK_FILE)
    try:
        with suppress(PermissionError):  # Nobody can overwrite the saves of a read-only folder.
            lock.acquire(blocking=False)
    except Timeout:
        raise UserError(
            f"another `pico-okey play` is using {root}: close it, or give --data another folder"
        ) from None
    try:
        yield
    finally:
        lock.release()
