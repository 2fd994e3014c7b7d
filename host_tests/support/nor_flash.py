"""A Pico's flash under MicroPython's own littlefs, mounted as rp2 mounts it. Unix port only."""

import gc
import os

import vfs

BLOCK = 4096
PAGE = 256
ERASE_MS = 45
PICO_BLOCKS = 352
PICO_W_BLOCKS = 212
_ERASED = b"\xff" * BLOCK
_MOUNT_POINT = "/flash"
_EIO = 5


class Flash:
    """A block device. Blocks are immutable bytes, so a copy of the list is a snapshot."""

    def __init__(self, blocks):
        self.blocks = list(blocks)
        self.erases = [0] * len(blocks)
        self.pages = 0
        self.busy_ms = 0  # the time that its erases have taken
        self.journal = None  # a list, to collect (blocks before, block, offset, data or None)
        self.endurance = None  # the erases after which a block no longer takes a program
        self.broken = False

    def readblocks(self, block, buffer, offset):
        buffer[:] = memoryview(self.blocks[block])[offset : offset + len(buffer)]

    def writeblocks(self, block, data, offset):
        if self.broken:
            return -_EIO
        old = self.blocks[block]
        end = offset + len(data)
        assert offset % PAGE == 0 and end % PAGE == 0
        if self.journal is not None:
            self.journal.append((list(self.blocks), block, offset, bytes(data)))
        self.pages += len(data) // PAGE
        if self.endurance and self.erases[block] > self.endurance:
            return 0  # as on real flash, only reading it back shows that nothing was stored
        if old[offset:end] != _ERASED[offset:end]:  # programming only ever clears bits
            data = bytes(was & bits for was, bits in zip(old[offset:end], data))
        self.blocks[block] = old[:offset] + data + old[end:]
        return 0

    def ioctl(self, request, block):
        if request == 4:
            return len(self.blocks)
        if request == 5:
            return BLOCK
        if request == 6:
            if self.broken:
                return -_EIO
            if self.journal is not None:
                self.journal.append((list(self.blocks), block, 0, None))
            self.erases[block] += 1
            self.busy_ms += ERASE_MS
            self.blocks[block] = _ERASED
        return 0


def boot(flash):
    """Mount a flash afresh, as a power-on does, and make it the working directory."""
    if _MOUNT_POINT in [point for _, point in vfs.mount()]:
        vfs.umount(_MOUNT_POINT)
    vfs.mount(vfs.VfsLfs2(flash, progsize=PAGE), _MOUNT_POINT)
    os.chdir(_MOUNT_POINT)


def installed(block_count):
    """A mounted flash with files that take as much room as the game's: about 80 blocks."""
    flash = Flash([_ERASED] * block_count)
    vfs.VfsLfs2.mkfs(flash, progsize=PAGE)
    boot(flash)
    for folder in "okey", "handheld":
        os.mkdir(folder)
        for number in range(35):
            with open("%s/module%d.mpy" % (folder, number), "wb") as file:
                file.write(bytes(2000))
    flash.erases = [0] * block_count
    flash.pages = 0
    gc.collect()
    return flash
