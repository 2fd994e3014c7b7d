import random

import pytest

from pico_okey.install.delta import BLOCK, Kept, fingerprint, pieces


def pieces_for(old, new):
    blocks = (old[start : start + BLOCK] for start in range(0, len(old), BLOCK))
    found = pieces([fingerprint(block) for block in blocks], new)
    joined = (old[p.start : p.start + p.size] if isinstance(p, Kept) else p for p in found)
    assert b"".join(joined) == new
    return found


@pytest.mark.parametrize("seed", range(20))
def test_an_edit_costs_its_own_bytes_and_the_blocks_at_its_ends(seed):
    chance = random.Random(seed)
    old = chance.randbytes(10_000) + bytes(chance.randrange(3000)) + chance.randbytes(5000)
    start, end = sorted(chance.randrange(len(old)) for _ in range(2))
    edit = chance.randbytes(chance.randrange(50))
    sent = [p for p in pieces_for(old, old[:start] + edit + old[end:]) if isinstance(p, bytes)]
    assert sum(map(len, sent)) < len(edit) + 3 * BLOCK  # the third is the file's short last one


def test_neighbouring_blocks_are_one_piece_and_a_new_file_is_sent_whole():
    old = random.Random(1).randbytes(5 * BLOCK)
    assert pieces_for(old, b"!" + old) == [b"!", Kept(0, 5 * BLOCK)]
    assert pieces_for(b"", old) == [old]
    assert pieces_for(old, b"") == []
