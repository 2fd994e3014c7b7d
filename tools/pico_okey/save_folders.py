"""Saves on the computer. `play`, `backup` and `restore` all find them through `find`."""

import itertools
import sys
from pathlib import Path

from pico_okey.errors import UserError
from pico_okey.paths import FIRMWARE
from pico_okey.sim import modules

# An installed package holds the firmware as data, off the import path.
sys.path.append(str(FIRMWARE))
modules.install()
from handheld.storage import decoder, record  # noqa: E402
from handheld.storage.recovery import is_save  # noqa: E402
from handheld.storage.store import ASIDE, FOLDER  # noqa: E402

CRASH_LOG = "crash.log"
ASIDE_FOLDER = f"{FOLDER}/{ASIDE}"

# Bytes by path, relative to the root of the flash.
Files = dict[str, bytes]


def find(source: Path) -> dict[str, Path]:
    """The saves at `source`, by the path that each would have on a device.

    It may be a backup, the `saves` folder of one, any folder with saves in it, or one save. Letter
    case is ignored, because a copy by way of a FAT drive may come back in capitals.
    """
    if not source.exists():
        raise UserError(f"there is no file or folder {source}")
    if not source.is_dir():
        paths = [source, *_other_half(source)]
        return {f"{FOLDER}/{number}.sav": path for number, path in enumerate(paths)}

    places = [source, *_subfolders(source, FOLDER)]
    holding = [place for place in places if _saves_in(place)]
    if len(holding) > 1:
        raise UserError(f"both {holding[0]} and {holding[1]} hold saves: move one set elsewhere")
    if not holding:
        for place in places:
            for path in _files_in(place):
                if path.suffix.lower() == ".sav" and not path.name.startswith("."):
                    raise UserError(f"the saves in {source} have been renamed: name one .sav file")
        return {}
    found = {f"{FOLDER}/{name}": path for name, path in _saves_in(holding[0]).items()}
    for aside in _subfolders(holding[0], ASIDE):
        found |= {f"{ASIDE_FOLDER}/{name}": path for name, path in _saves_in(aside).items()}
    return found


def read(source: Path) -> Files:
    return {name: _start_of(path) for name, path in find(source).items()}


def write(files: Files, folder: Path) -> None:
    """Each file appears whole or not at all."""
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".tmp")
        draft.write_bytes(data)
        draft.replace(path)


def to_write(before: Files, after: Files) -> Files:
    """The files that are new or changed, in an order that loses nothing if it is cut short.

    What is put aside comes before its old name is used again, and a whole file, which is the
    larger, before the changes that build on it.
    """

    def turn(name: str) -> tuple[bool, int]:
        return not name.startswith(ASIDE_FOLDER), -len(after[name])

    return {
        name: after[name] for name in sorted(after, key=turn) if after[name] != before.get(name)
    }


def free_name(files: Files) -> str:
    names = (f"{FOLDER}/{number}.sav" for number in itertools.count())
    return next(name for name in names if name not in files)


def is_only_changes(data: bytes) -> bool:
    return _numbers(data)[1] is not None


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.is_file())


def _subfolders(folder: Path, name: str) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.name.lower() == name and path.is_dir())


def _saves_in(folder: Path) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in _files_in(folder):
        name = path.name.lower()
        if name in found:
            raise UserError(f"{folder} holds both {found[name].name} and {path.name}: move one")
        if is_save(name):
            found[name] = path
    return found


def _start_of(path: Path) -> bytes:
    """Enough of a file to tell that it is too long to be a save."""
    with path.open("rb") as file:
        return file.read(decoder.MOST_BYTES + 1)


def _other_half(path: Path) -> list[Path]:
    """A large save is a whole file and a file of changes. This finds one beside the other."""
    if not is_save(path.name.lower()):
        return []
    sequence, base = _numbers(_start_of(path))
    if sequence is None:
        return []
    for other in _files_in(path.parent):
        if is_save(other.name.lower()):
            other_sequence, other_base = _numbers(_start_of(other))
            if other_base == sequence or (base is not None and other_sequence == base):
                return [other]
    return []


def _numbers(data: bytes) -> tuple[int | None, int | None]:
    """A readable file's sequence number and, if it holds changes, that of its whole file."""
    try:
        version, sequence, body = decoder.unseal(data)
        reference = decoder.decode(body).parts.get(record.BASE)
    except ValueError:
        return None, None
    if version != record.VERSION:
        return None, None
    return sequence, None if reference is None else decoder.base_sequence(reference)
