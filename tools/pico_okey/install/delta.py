"""A new file as pieces of the one that the device has, and the bytes that lie between them.

The device describes each block of its file by a few bytes, and these are looked for anywhere in the
new one, as rsync does. So a change that shifts all that follows it costs no more than one in place.
"""

import hashlib
from typing import NamedTuple

BLOCK = 1024
START_BYTES = 4  # a block's fingerprint is its first bytes, to search for,
HASH_BYTES = 5  # and the start of its SHA-256, to confirm a find


class Kept(NamedTuple):
    """Bytes of the old file."""

    start: int
    size: int


def pieces(fingerprints: list[bytes], new: bytes) -> list[Kept | bytes]:
    """`new` in order, given the fingerprints of the old file's whole blocks."""
    numbers = {fingerprint: number for number, fingerprint in enumerate(fingerprints)}
    starts = {fingerprint[:START_BYTES] for fingerprint in fingerprints}
    found: list[Kept | bytes] = []
    covered = at = 0
    while at + BLOCK <= len(new):
        number = None
        if new[at : at + START_BYTES] in starts:
            number = numbers.get(fingerprint(new[at : at + BLOCK]))
        if number is None:
            at += 1
            continue
        if covered < at:
            found.append(new[covered:at])
        last = found[-1] if found else None
        if isinstance(last, Kept) and last.start + last.size == number * BLOCK:
            found[-1] = Kept(last.start, last.size + BLOCK)
        else:
            found.append(Kept(number * BLOCK, BLOCK))
        covered = at = at + BLOCK
    if covered < len(new):
        found.append(new[covered:])
    return found


def fingerprint(block: bytes) -> bytes:
    return block[:START_BYTES] + hashlib.sha256(block).digest()[:HASH_BYTES]
