"""A game that cannot save holds its latest rounds only in RAM, which a reset would clear."""

import re
import zlib
from pathlib import Path

from mpremote.transport import Transport, TransportExecError

_PRINT_IT = """
if app.store.failing:
    import sys
    record = sys.modules["handheld.storage.record"]
    data = record.seal(app.store.sequence + 1, record.encode(app.store.state))
    print("unsaved:", end="")
    for byte in data:
        print("%02x" % byte, end="")
    print(".")
"""


def fetch(transport: Transport) -> bytes:
    """The stopped game's state as a save that outranks those on its flash, or else nothing."""
    try:
        printed = transport.exec(_PRINT_IT)
    except TransportExecError:  # Some other program was running.
        return b""
    found = re.search(rb"unsaved:([0-9a-f]+)\.", printed)
    return bytes.fromhex(found[1].decode()) if found else b""


def keep(transport: Transport) -> None:
    """Put that save, if there is one, in the working folder."""
    if data := fetch(transport):
        path = Path(f"okey-unsaved-{zlib.adler32(data):08x}.sav")
        path.write_bytes(data)
        print(f"The game had play that it could not save: `pico-okey restore {path}` puts it back.")
