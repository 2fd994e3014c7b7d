import random

import pytest

from pico_okey.install.delta import BLOCK, SMALL_BLOCK, Span, fingerprint, pieces


def pieces_for(old, new):
    def fingerprints(span, size):
        starts = range(span.start, span.start + span.size - size + 1, size)
        return [fingerprint(old[start : start + size]) for start in starts]

    found = pieces(len(old), fingerprints, new)
    joined = (old[p.start : p.start + p.size] if isinstance(p, Span) else p for p in found)
    assert b"".join(joined) == new
    return found


@pytest.mark.parametrize("seed", range(20))
def test_an_edit_costs_its_own_bytes_and_the_blocks_at_its_ends(seed):
    chance = random.Random(seed)
    old = chance.randbytes(10_000) + bytes(chance.randrange(3000)) + chance.randbytes(5000)
    start, end = sorted(chance.randrange(len(old)) for _ in range(2))
    edit = chance.randbytes(chance.randrange(50))
    sent = [p for p in pieces_for(old, old[:start] + edit + old[end:]) if isinstance(p, bytes)]
    assert sum(map(len, sent)) < len(edit) + 2 * SMALL_BLOCK + len(old) % BLOCK


def test_scattered_changes_cost_a_small_block_each():
    old = random.Random(1).randbytes(20 * BLOCK)
    new = bytearray(old)
    for at in range(500, len(new), BLOCK):
        new[at] ^= 1
    sent = [piece for piece in pieces_for(old, bytes(new)) if isinstance(piece, bytes)]
    assert list(map(len, sent)) == [SMALL_BLOCK] * 20


def test_neighbouring_blocks_are_one_piece_and_a_new_file_is_sent_whole():
    old = random.Random(1).randbytes(5 * BLOCK)
    assert pieces_for(old, b"!" + old) == [b"!", Span(0, 5 * BLOCK)]
    assert pieces_for(b"", old) == [old]
    assert pieces_for(old, b"") == []
