"""crash.log: the latest crashes, each with its traceback and a save that reproduces it."""

import io
from binascii import hexlify
from sys import print_exception  # type: ignore[attr-defined]

from handheld.storage import record
from okey.native import const
from okey.version import VERSION

_LOG = "crash.log"
_LOG_BYTES = const(4000)  # one flash block
_PIECE_BYTES = const(128)
_TRACEBACK_LETTERS = const(800)
_HEADING = b"== crash at "


def add_to_log(error: Exception | None, point: int, body: bytes) -> bool:
    """`body` is that of a save. Returns whether the last entry was at the same point."""
    heading = _HEADING + ("%08x in version %s\n" % (point, VERSION)).encode()
    traceback = io.StringIO()
    print_exception(error, traceback)
    entry = heading + traceback.getvalue()[-_TRACEBACK_LETTERS:].encode()  # The cause comes last.
    entry += b"save " + hexlify(record.seal(0, body)) + b"\n"
    entries = _read_entries()
    is_a_repeat = len(entries) > 0 and entries[-1].startswith(heading)
    entries.append(entry)
    while len(entries) > 1 and sum(map(len, entries)) > _LOG_BYTES:
        del entries[0]
    with open(_LOG, "wb") as log:
        for entry in entries:
            log.write(entry)
    return is_a_repeat


def _read_entries() -> list[bytes]:
    """It reads in pieces, since the heap may have no hole for the whole log."""
    entries: list[bytes] = []
    try:
        with open(_LOG, "rb") as log:
            while log.tell() < _LOG_BYTES and (line := log.readline(_PIECE_BYTES)):
                if line.startswith(_HEADING):
                    entries.append(line)
                elif entries:
                    entries[-1] += line
    except (OSError, MemoryError):
        return []
    return entries
