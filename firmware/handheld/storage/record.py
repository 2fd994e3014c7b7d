"""A save file's bytes, as docs/save-format.md lists them. decoder.py reads them back.

"OKEY", version, sequence number      the envelope, the same in every version
settings, then the parts by number    the body
CRC-32 of all the above               the envelope again
"""

from binascii import crc32
from hashlib import sha256
from struct import pack

from handheld.storage.state import SWITCHES
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.storage.state import Settings, State

VERSION = const(3)
MAGIC = b"OKEY"
HEADER = "<4sBI"
PART = "<BH"
ENVELOPE_BYTES = const(13)
# Only a file of changes has this part. It holds the sequence number of the whole file that the
# changes apply to, and then the numbers of the parts that have been deleted since.
BASE = const(0xFF)


def seal(sequence: int, body: bytes) -> bytes:
    data = pack(HEADER, MAGIC, VERSION, sequence) + body
    return data + pack("<I", crc32(data))


def digest(body: bytes) -> bytes:
    """Tells whether a body has changed, in less RAM than a copy."""
    return sha256(body).digest()


def encode(state: "State") -> bytes:
    """The body of a whole file."""
    return _body(state.settings, state.parts)


def encode_changes(state: "State", base_sequence: int, base_parts: dict[int, bytes]) -> bytes:
    """The body of a file that turns the whole file with these parts into `state`."""
    changed = {part: data for part, data in state.parts.items() if base_parts.get(part) != data}
    deleted = sorted([part for part in base_parts if part not in state.parts])
    changed[BASE] = pack("<I", base_sequence) + bytes(deleted)
    return _body(state.settings, changed)


def counted(data: bytes) -> bytes:
    """The bytes, after one that gives their length."""
    return bytes((len(data),)) + data


def _body(settings: "Settings", parts: dict[int, bytes]) -> bytes:
    switches = 0
    for bit, name in enumerate(SWITCHES):
        if getattr(settings, name):
            switches |= 1 << bit
    pieces = [
        bytes((switches, settings.speed, settings.brightness, settings.game)),
        counted(settings.language.encode()),
        counted(settings.key_roles),
    ]
    for part in sorted(parts):
        pieces.append(pack(PART, part, len(parts[part])))
        pieces.append(parts[part])
    return b"".join(pieces)
