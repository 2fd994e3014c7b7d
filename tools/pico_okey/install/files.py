"""The device's files: reading them, and replacing one so that it is always whole."""

import ast
import base64
import hashlib
import zlib
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from mpremote.transport import Transport

from pico_okey.errors import UserError
from pico_okey.install import delta, rescue
from pico_okey.install.bundle import FOLDER

_TEMPORARY = f"{FOLDER}/incoming.tmp"
_WINDOW_BITS = 12
_SENT_AT_ONCE = 1 << _WINDOW_BITS
_WRITTEN_AT_ONCE = 32 * 1024

_HELPERS = f"""
import binascii, deflate, hashlib, io, os
def attempt(action, *arguments):
    try:
        return action(*arguments)
    except OSError:
        return None
def blocks(path):
    if file := attempt(open, path, "rb"):
        while block := file.read({delta.BLOCK}):
            yield block
        file.close()
def describe(path):
    if status := attempt(os.stat, path):
        digest = hashlib.sha256()
        for block in blocks(path):
            digest.update(block)
        return status[6], digest.digest()
def read(start, size, step):
    old.seek(start)
    for done in range(0, size, step):
        yield old.read(min(step, size - done))
def marks(start, size, step):
    for block in read(start, size - size % step, step):
        mark = block[:{delta.START_BYTES}] + hashlib.sha256(block).digest()[:{delta.HASH_BYTES}]
        print(binascii.b2a_base64(mark).decode(), end="")
def keep(start, size):
    for block in read(start, size, {delta.BLOCK}):
        new.write(block)
def add(text):
    packed = io.BytesIO(binascii.a2b_base64(text))
    new.write(deflate.DeflateIO(packed, deflate.RAW, {_WINDOW_BITS}).read())
"""

Description = tuple[int, bytes]  # a file's size and SHA-256


def description(data: bytes) -> Description:
    return len(data), hashlib.sha256(data).digest()


class Files:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        transport.exec(_HELPERS)

    def exists(self, path: str) -> bool:
        return self._transport.fs_exists(path)

    def starts_with(self, path: str, start: bytes) -> bool:
        return self._transport.eval(f"next(blocks({path!r}), b'').startswith({start!r})")

    def read_text(self, path: str) -> str:
        """A file's content, or nothing if it is not there."""
        return self._transport.eval(f"b''.join(blocks({path!r}))").decode(errors="replace")

    def describe(self, path: str) -> Description | None:
        return ast.literal_eval(self._transport.exec(f"print(describe({path!r}))").decode())

    def space(self) -> tuple[int, int]:
        """The size of a block, and how many are free."""
        block, _, _, free, *_ = self._transport.eval("os.statvfs('/')")
        if not block:
            raise UserError(f"the device has no file system mounted: {rescue.ADVICE}")
        return block, free

    def make_folder(self, path: str) -> None:
        self._transport.exec(f"attempt(os.mkdir, {path!r})")

    def remove(self, path: str) -> None:
        """Remove a file or an empty folder, if that is what the path is."""
        self._transport.exec(f"attempt(os.remove, {path!r})")

    def rename(self, old: str, new: str) -> None:
        self._transport.exec(f"os.rename({old!r}, {new!r})")

    def replace(
        self, path: str, data: bytes, advance: Callable[[int], object] | None = None
    ) -> None:
        """Build the file beside its place, from what is there and what is not, verify it, and
        rename it, which littlefs does atomically. `advance` is told of each piece's size."""
        run = self._transport.exec
        run(f"old = attempt(open, {path!r}, 'rb')\nnew = open({_TEMPORARY!r}, 'wb')")
        old_size = self._transport.eval("old.seek(0, 2) if old else 0")
        pieces = delta.pieces(old_size, self._fingerprints, data)
        for lines in _batches(line for piece in pieces for line in _lines(piece)):
            run("\n".join(line.code for line in lines))
            if advance:
                advance(sum(line.size for line in lines))
        run("new.close()\nif old: old.close()")
        if self.describe(_TEMPORARY) != description(data):
            raise UserError(f"{path} reads back wrong from the device: run the command again")
        self.rename(_TEMPORARY, path)

    def _fingerprints(self, span: delta.Span, size: int) -> Iterator[bytes]:
        printed = self._transport.exec(f"marks({span.start}, {span.size}, {size})")
        return map(base64.b64decode, printed.split())


class _Line(NamedTuple):
    code: str
    size: int  # of what it adds to the new file


def _lines(piece: delta.Piece) -> Iterator[_Line]:
    if isinstance(piece, delta.Span):
        for done in range(0, piece.size, _WRITTEN_AT_ONCE):
            size = min(_WRITTEN_AT_ONCE, piece.size - done)
            yield _Line(f"keep({piece.start + done},{size})", size)
    else:
        for done in range(0, len(piece), _SENT_AT_ONCE):
            part = piece[done : done + _SENT_AT_ONCE]
            packed = zlib.compress(part, zlib.Z_BEST_COMPRESSION, wbits=-_WINDOW_BITS)
            yield _Line(f"add({base64.b64encode(packed)!r})", len(part))


def _batches(lines: Iterable[_Line]) -> Iterator[list[_Line]]:
    """Each is one command, short enough for a small heap and soon done."""
    batch: list[_Line] = []
    for line in lines:
        batch.append(line)
        sent = sum(len(line.code) for line in batch)
        if sent >= _SENT_AT_ONCE // 2 or sum(line.size for line in batch) >= _WRITTEN_AT_ONCE:
            yield batch
            batch = []
    if batch:
        yield batch
