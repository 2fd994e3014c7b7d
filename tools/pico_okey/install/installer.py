"""Brings a device's files up to date, in an order that is safe to cut off anywhere.

main.py is first swapped for a notice and is swapped back last, once every other file has been
verified. littlefs renames atomically, so the device runs the old game, the notice or the new game.
"""

import errno
import itertools
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import NamedTuple

from mpremote.transport import Transport, TransportExecError
from tqdm import tqdm

from pico_okey.errors import UserError
from pico_okey.install.bundle import FOLDER, MAIN, SIGNATURE
from pico_okey.install.files import Files, description
from pico_okey.install.space import blocks_needed

NOTICE = (
    SIGNATURE
    + b"""import time

while True:
    print("Pico Okey is half installed: run `pico-okey flash` again.")
    time.sleep(2)
"""
)
BOARD_NOTE = f"{FOLDER}/board.txt"
BOOT = "/boot.py"

_OWNED = f"{FOLDER}/installed.txt"  # the only files that an install may ever remove
_SPARE_BLOCKS = 8  # for the list, the notice and the game's first saves


class Outcome(NamedTuple):
    copied: int
    removed: int


class Installer:
    def __init__(self, transport: Transport) -> None:
        self.files = Files(transport)

    def unlock(self) -> None:
        """Rename the owner's boot.py and main.py, so that neither runs at the next start."""
        self.set_aside(BOOT)
        self.set_aside(MAIN)

    def set_aside(self, script: str) -> None:
        """Give a script of the owner's a name under which it does not run."""
        if self.files.exists(script) and not self.files.starts_with(script, SIGNATURE):
            stem = f"{script.removesuffix('.py')}_before_okey"
            numbered = (f"{stem}_{number}.py" for number in itertools.count(2))
            names = itertools.chain([f"{stem}.py"], numbered)
            kept = next(name for name in names if not self.files.exists(name))
            self.files.rename(script, kept)
            print(f"The device's own {script[1:]} is kept on it as {kept}", flush=True)

    def install(self, game: dict[str, bytes]) -> Outcome:
        listed = self.files.read_text(_OWNED).split()
        stale = sorted({path for path in listed if path.startswith(f"{FOLDER}/")} - game.keys())
        found = {path: self.files.describe(path) for path in (*game, *stale)}
        # The board comes first, for the next run to find if this one is cut off.
        order = sorted(game, key=lambda path: (path != BOARD_NOTE, path == MAIN))
        changed = {path: game[path] for path in order if found[path] != description(game[path])}
        if not changed and not stale:
            return Outcome(0, 0)
        # main.py frees nothing, since the owner's is kept.
        sizes = {path: entry[0] for path, entry in found.items() if entry and path != MAIN}
        self._require_space(changed, stale, sizes)
        try:
            self._stop_game()
            self._remove(stale)
            self.files.replace(_OWNED, _listing(game))
            self._copy(changed)
            if MAIN not in changed:
                self.files.replace(MAIN, game[MAIN])
        except TransportExecError as error:
            if f"OSError: {errno.ENOSPC}" not in error.error_output:
                raise
            raise UserError(_no_space("it filled up during the copy")) from error
        return Outcome(len(changed), len(stale))

    def _require_space(
        self, changed: dict[str, bytes], stale: list[str], sizes: dict[str, int]
    ) -> None:
        block, free = self.files.space()
        needed = blocks_needed(
            block,
            removed=[sizes.get(path, 0) for path in stale],
            written=[(sizes.get(path), len(data)) for path, data in changed.items()],
            folders=sum(not self.files.exists(path) for path in _folders(changed)),
        )
        if (lacking := needed + _SPARE_BLOCKS - free) > 0:
            raise UserError(_no_space(f"{lacking * block // 1024} KiB more are needed"))

    def _stop_game(self) -> None:
        """Put the notice in main.py's place. Someone else's program is kept, under other names,
        but a boot.py that was put beside the game is there on purpose."""
        if not self.files.starts_with(MAIN, SIGNATURE):
            self.unlock()
        self.files.make_folder(FOLDER)
        self.files.replace(MAIN, NOTICE)

    def _remove(self, stale: list[str]) -> None:
        for path in (*stale, *reversed(_folders(stale))):
            if path != FOLDER:
                self.files.remove(path)

    def _copy(self, files: dict[str, bytes]) -> None:
        for folder in _folders(files):
            self.files.make_folder(folder)
        total = sum(map(len, files.values()))
        # With disable=None the bar shows on a terminal only; a log gets a line for each file.
        with tqdm(total=total, desc="Copying", unit="B", unit_scale=True, disable=None) as bar:
            for number, (path, data) in enumerate(files.items(), 1):
                if bar.disable:
                    print(f"Copying {number}/{len(files)} {path}", flush=True)
                self.files.replace(path, data, bar.update)


def _listing(paths: Iterable[str]) -> bytes:
    return "".join(f"{path}\n" for path in sorted(paths)).encode()


def _folders(paths: Iterable[str]) -> list[str]:
    """The folders that hold these files, parents first."""
    return sorted({str(folder) for path in paths for folder in PurePosixPath(path).parents} - {"/"})


def _no_space(detail: str) -> str:
    return (
        f"no space on the device ({detail}): remove files that you do not need with "
        "`mpremote ls` and `mpremote rm`, then run the command again"
    )
