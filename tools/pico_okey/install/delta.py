"""A new file as pieces of the one that the device has, and the bytes that lie between them.

The device describes each block of its file by a few bytes, and these are looked for anywhere in the
new one, as rsync does. So a change that shifts all that follows it costs no more than one in place.
Blocks that are not found are tried again in smaller parts, which suits many scattered changes.
"""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

BLOCK = 1024
SMALL_BLOCK = 128
START_BYTES = 2  # a block's fingerprint is its first bytes, to search for,
HASH_BYTES = 7  # and the start of its SHA-256, to confirm a find


class Span(NamedTuple):
    """Bytes of the old file."""

    start: int
    size: int


Piece = Span | bytes
# Gives the fingerprints of a span of the old file, in blocks of the given size.
Fingerprints = Callable[[Span, int], Iterable[bytes]]


def fingerprint(block: bytes) -> bytes:
    return block[:START_BYTES] + hashlib.sha256(block).digest()[:HASH_BYTES]


def pieces(old_size: int, fingerprints: Fingerprints, new: bytes) -> list[Piece]:
    """`new`, in order."""
    found: list[Piece] = [new]
    unused: list[Piece] = [Span(0, old_size)]
    for size in (BLOCK, SMALL_BLOCK):
        blocks = {
            Span(span.start + number * size, size): mark
            for span in unused
            if isinstance(span, Span) and span.size >= size
            for number, mark in enumerate(fingerprints(span, size))
        }
        by_mark = {mark: block for block, mark in blocks.items()}
        found = [part for piece in found for part in _split(piece, by_mark, size)]
        used = {blocks.get(piece) for piece in found if isinstance(piece, Span)}
        unused = _joined(block for block, mark in blocks.items() if mark not in used)
    return _joined(found)


def _split(piece: Piece, blocks: dict[bytes, Span], size: int) -> Iterator[Piece]:
    if isinstance(piece, Span):
        yield piece
        return
    starts = {mark[:START_BYTES] for mark in blocks}
    done = at = 0
    while blocks and at + size <= len(piece):
        may_match = piece[at : at + START_BYTES] in starts
        if may_match and (block := blocks.get(fingerprint(piece[at : at + size]))):
            if done < at:
                yield piece[done:at]
            yield block
            at += size
            done = at
        else:
            at += 1
    if done < len(piece):
        yield piece[done:]


def _joined(parts: Iterable[Piece]) -> list[Piece]:
    """The same, with spans that follow each other in the old file made one."""
    joined: list[Piece] = []
    for part in parts:
        match joined[-1:], part:
            case [Span(start, size)], Span(next_start, next_size) if start + size == next_start:
                joined[-1] = Span(start, size + next_size)
            case _:
                joined.append(part)
    return joined
