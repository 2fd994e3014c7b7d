"""The most that an owner has saved: both games, 11 trophies and 119 puzzles, in format 2."""

import shutil
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "handheld/storage/fixtures/full-save"


def copy_to(root):
    shutil.copytree(FOLDER, root, dirs_exist_ok=True)
    return Path(root)


def contents(root):
    """Every file under a folder, by its path from there."""
    files = (path for path in Path(root).rglob("*") if path.is_file() and path.name != ".lock")
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}
