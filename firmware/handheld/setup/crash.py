"""What happens after an unexpected exception, once the game has been dropped from RAM.

A crash is a *repeat* if the log's last one happened at the same point of the same match, in this
run or before a power cut. Each repeat gives up a little more, so that the game cannot loop.
"""

import io
from binascii import crc32, hexlify
from sys import print_exception  # type: ignore[attr-defined]

from assets import LANGUAGES

from handheld.luck.ledger import TOTALS_BYTES
from handheld.storage import record
from handheld.storage.state import LUCK, RESTART, Settings
from handheld.tasks import load
from handheld.text import Text
from okey.native import ON_DEMAND, TYPE_CHECKING, const

if ON_DEMAND:
    from handheld.setup.crash_screen import Crash
    from handheld.storage import recovery

if TYPE_CHECKING:
    from handheld.fault import Fault
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell

_LOG = "crash.log"
_LOG_BYTES = const(4000)  # one flash block
_PIECE_BYTES = const(128)
_TRACEBACK_LETTERS = const(800)
_HEADING = b"== crash at "
_START_MS = const(3000)  # a crash this soon was not the player's doing
_LAST_MOVES = const(20)  # bytes at a match's end: they change with each move, and not with the rack


def recover(shell: "Shell", store: "Store", fault: "Fault") -> "Task[None]":
    settings, part = store.state.settings, store.part
    if fault.tries:  # the crash screen itself has failed
        settings = Settings()
    else:
        if store.failing:
            store.save()  # there may be memory for it now
        if store.saved and not store.failing:
            store.saved = None  # back to the last save: it is read again, and not written over
        try:
            body = record.encode(store.state)  # its match is as it was last saved
            point = crc32(store.state.parts.get(part, b"")[-_LAST_MOVES:] or body)
            fault.again, fault.point = fault.point == point, point
            fault.again |= _log(fault.error, point, body)
        except (OSError, MemoryError):
            pass  # the traceback has been printed, and the player still gets the screen
    shell.device.configure(*settings.for_device())
    shell.chrome.text = Text(settings.language if settings.language in LANGUAGES else "en")
    if not (yield from shell.ask(Crash, fault.error, fault.again, part)):
        if store.saved is None:
            loading = yield from load(recovery)
            loading.load(store)
        state = store.state
        if part:
            state.parts.pop(part, None)
        elif fault.again and 0 <= fault.ran_ms < _START_MS and not state.parts.get(RESTART):
            state.settings = Settings()  # nothing else is left to blame
        if fault.again and not part and LUCK in state.parts:  # or else the expert meets it again
            state.parts[LUCK] = state.parts[LUCK][:TOTALS_BYTES] + b"\0"
        state.parts[RESTART] = b""
        store.save()
    if isinstance(fault.error, MemoryError) and not store.failing:
        shell.device.soft_reset()  # only that frees whatever has filled the heap


def _log(error: Exception | None, point: int, body: bytes) -> bool:
    """Add the error and the state to the log. Returns whether its last entry had the same point."""
    heading = _HEADING + b"%08x\n" % point
    text = io.StringIO()
    print_exception(error, text)
    entry = heading + text.getvalue()[-_TRACEBACK_LETTERS:].encode()  # the cause is at the end
    entry += b"save " + hexlify(record.seal(0, body)) + b"\n"
    # In pieces, since the heap may have no hole for the whole log.
    entries: list[bytes] = []
    again = False
    try:
        with open(_LOG, "rb") as file:
            while file.tell() < _LOG_BYTES and (line := file.readline(_PIECE_BYTES)):
                if line.startswith(_HEADING):
                    again = line == heading
                    entries.append(line)
                elif entries:
                    entries[-1] += line
        del file  # its kilobyte of buffer may be the only room for the next
    except (OSError, MemoryError):
        entries = []
    entries.append(entry)
    while len(entries) > 1 and sum(map(len, entries)) > _LOG_BYTES:
        del entries[0]
    with open(_LOG, "wb") as log:
        for entry in entries:
            log.write(entry)
    return again
