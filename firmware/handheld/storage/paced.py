"""Moves the flash's erases to moments when nobody is waiting.

littlefs appends each save to its folder's block of 16 pages. The save that finds it full has to
erase another block, which takes 45 ms where a page takes 0.4. littlefs does not say how full the
block is, so the clock tells when it was last erased, and the pages are counted from there. A wrong
count costs only time: no save depends on it.
"""

import os
from time import ticks_diff, ticks_ms

from handheld.storage.store import DRAFT, INLINE_BYTES, Store
from okey.native import const

_ERASE_MS = const(35)  # a write that took this long has erased a block
_BLOCK_PAGES = const(16)
_PAGE_BYTES = const(256)
_TAG_BYTES = const(36)  # what littlefs stores with a file: its name, time, tags and checksums
_MOST_FILLERS = const(5)
_SIZE = const(6)  # in what `os.stat` returns


class PacedStore(Store):
    def __init__(self, folder: str, flash_busy: bytearray | memoryview) -> None:
        """`flash_busy[0]` is set during a write, which holds back the keys' interrupts."""
        super().__init__(folder)
        self._flash_busy = flash_busy
        self._pages_left: int | None = None  # in the folder's block, if that is known
        self._pages_a_save = 1

    def write(self, body: bytes) -> int:
        pages_left = self._pages_left
        self._pages_left = None
        files = self.own[:]
        started = ticks_ms()
        self._flash_busy[0] = 1
        try:
            size = super().write(body)
        finally:
            self._flash_busy[0] = 0
        # A large file erases a block of its own, and making or removing one takes further pages.
        if size <= INLINE_BYTES and self.own == files:
            self._pages_a_save = _pages(size + _TAG_BYTES)
            if _has_erased(started):
                self._pages_left = self._pages_left_after_an_erase()
            elif pages_left is not None:
                self._pages_left = pages_left - self._pages_a_save
        return size

    def erase_ahead(self) -> None:
        """If the next save might have to erase, fill the block now, so that littlefs does it."""
        if self._pages_left is None or self._pages_left > self._pages_a_save:
            return
        self._pages_left = None
        self._flash_busy[0] = 1
        try:
            for _ in range(_MOST_FILLERS):
                started = ticks_ms()
                open(self.folder + "/" + DRAFT, "wb").close()  # This takes a page.
                if _has_erased(started):
                    self._pages_left = self._pages_left_after_an_erase()
                    return
        except (OSError, MemoryError):
            pass  # The next save meets the same trouble, and tells the player.
        finally:
            self._flash_busy[0] = 0

    def _pages_left_after_an_erase(self) -> int:
        """littlefs begins the new block with a copy of each small file."""
        copied = 2 * _TAG_BYTES  # for the folder itself and the draft
        for path in self.own + self.newer:
            try:
                size = int(os.stat(path)[_SIZE])
            except OSError:
                continue
            copied += _TAG_BYTES
            if size <= INLINE_BYTES:
                copied += size
        return _BLOCK_PAGES - _pages(copied)


def _has_erased(started: int) -> bool:
    return ticks_diff(ticks_ms(), started) >= _ERASE_MS


def _pages(size: int) -> int:
    return (size + _PAGE_BYTES - 1) // _PAGE_BYTES
