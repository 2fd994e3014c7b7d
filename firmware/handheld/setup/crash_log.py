"""The first step after a crash, in as little RAM as can be: go back to the last save, and log it.

crash.log has the latest crashes, each with its traceback and a save that reproduces it. A crash is
a *repeat* if the last one happened at the same point of the same match, even before a power cut.
"""

import io
from binascii import crc32, hexlify
from sys import print_exception  # type: ignore[attr-defined]

from handheld.storage import record
from okey.native import TYPE_CHECKING, const
from okey.version import VERSION

if TYPE_CHECKING:
    from handheld.fault import Fault
    from handheld.storage.store import Store

_LOG = "crash.log"
_LOG_BYTES = const(4000)  # one flash block
_PIECE_BYTES = const(128)
_TRACEBACK_LETTERS = const(800)  # from its end, where the cause is
_HEADING = b"== crash at "
_LAST_MOVES = const(20)  # bytes at a match's end: they change with each move, and not with the rack


def take_note(store: "Store", fault: "Fault") -> None:
    if store.failing:
        store.save()  # There may be memory for it now.
    # The state may be half changed, so it is read again unless it is the one copy of some play.
    if store.saved and not store.failing:
        store.saved = None
    try:
        body = record.encode(store.state)
        last_moves = store.state.parts.get(store.part, b"")[-_LAST_MOVES:]
        point = crc32(last_moves or body)
        fault.again = fault.point == point
        fault.point = point
        if _add_to_log(fault, body):
            fault.again = True
    except (OSError, MemoryError):
        pass  # The traceback has been printed, and the player still gets the screen.


def _add_to_log(fault: "Fault", body: bytes) -> bool:
    """`body` is that of a save. Returns whether the last entry was at the same point."""
    heading = _HEADING + ("%08x in version %s\n" % (fault.point, VERSION)).encode()
    traceback = io.StringIO()
    print_exception(fault.error, traceback)
    entry = heading + traceback.getvalue()[-_TRACEBACK_LETTERS:].encode()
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
