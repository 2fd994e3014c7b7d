"""The emulated chip for `play --chip --data`, whose saves reach the folder as they are made."""

import zlib
from collections.abc import Callable
from pathlib import Path

from pico_okey import save_folders
from pico_okey.boards import Board
from pico_okey.chip import Chip
from pico_okey.save_folders import CRASH_LOG, Files

_SLICE_MS = 100


class ChipInFolder(Chip):
    """However its process ends, it loses no more than a power cut 0.1 s earlier would."""

    def __init__(self, board: Board, seed: int | None, folder: Path) -> None:
        self._folder = folder
        self._kept = save_folders.read(folder)
        if (folder / CRASH_LOG).is_file():
            self._kept[CRASH_LOG] = (folder / CRASH_LOG).read_bytes()
        self._flash_checksum: int | None = None
        super().__init__(board, seed, files={f"/{name}": data for name, data in self._kept.items()})

    def wait(self, ms: float, until: Callable[[], object] = bool) -> bool:
        end = self.now_ms + ms
        while True:
            left = max(end - self.now_ms, 0)
            try:
                held = super().wait(min(left, _SLICE_MS), until)
            finally:
                self._keep()
            if held or left <= _SLICE_MS:
                return held

    def _keep(self) -> None:
        checksum = zlib.crc32(self._flash)
        if checksum == self._flash_checksum:
            return
        files = _players_files(self.files())
        save_folders.write(save_folders.to_write(self._kept, files), self._folder)
        for name in self._kept.keys() - files.keys():
            (self._folder / name).unlink(missing_ok=True)
        self._kept = files
        self._flash_checksum = checksum


def _players_files(flash: dict[str, bytes]) -> Files:
    files = {path.removeprefix("/"): data for path, data in flash.items()}
    return {name: files[name] for name in files if name.endswith(".sav") or name == CRASH_LOG}
