"""Cut the power in every flash program and erase of some rounds' saves. Unix port only."""

import random

from handheld.storage import decoder, record
from host_tests.support import nor_flash
from host_tests.support.nor_flash import BLOCK, Flash, boot
from host_tests.support.saved_games import (
    booted,
    describe,
    play_round,
    start_round,
)


def run(rounds, seed, aged_by=0):
    """Returns what was covered. `aged_by` saves come first, to bring a block's move nearer."""
    random.seed(seed)
    flash = nor_flash.installed(nor_flash.PICO_BLOCKS)
    store = booted()
    state = store.state
    for _ in range(aged_by):
        state.settings.meter = not state.settings.meter
        store.save()
    seen = {"cuts": 0, "programs": 0, "erases": 0, "before": 0, "after": 0, "new_blocks": 0}
    before = describe(state)
    for number in range(rounds):
        for _ in _round_with_its_deal(state, seed * 1000 + number):
            flash.journal = []
            store.save()
            assert flash.journal and not store.failing
            after, body = describe(state), record.encode(state)
            for blocks, block, offset, data in flash.journal:
                seen["programs" if data else "erases"] += 1
                seen["new_blocks"] += not data and flash.erases[block] == 1
                for torn in _torn(blocks[block], offset, data):
                    blocks[block] = torn
                    seen[_resume(Flash(blocks), before, after, body)] += 1
                    seen["cuts"] += 1
            boot(flash)
            before = after
    seen["rounds_counted"] = sum(stats.rounds for stats in state.stats)
    return seen


def _round_with_its_deal(state, seed):
    start_round(state, seed)
    yield
    yield from play_round(state)


def _torn(old, offset, data):
    """What a block may hold if the power fails in a program of `data`, or in an erase."""
    if data:
        end = offset + len(data)
        whole = old[:offset] + data + old[end:]
        used = offset + len(data.rstrip(b"\xff"))
    else:
        whole, end, used = b"\xff" * BLOCK, BLOCK, BLOCK
    yield old
    yield whole
    # Part of the bytes done, from either end. The last few of a program are its checksum.
    for split in random.randint(offset + 1, used - 1), used - random.randint(1, 4):
        yield whole[:split] + old[split:]
    split = random.randint(offset + 1, used - 1)
    yield old[:split] + whole[split:]
    # Every bit on its way, and some arrived; then all arrived but one.
    mixed = bytearray(old)
    for at in range(offset, end):
        mixed[at] ^= (old[at] ^ whole[at]) & random.getrandbits(8)
    yield bytes(mixed)
    changed = [at for at in range(offset, end) if old[at] != whole[at]]
    if changed:
        at = random.choice(changed)
        difference = old[at] ^ whole[at]
        yield whole[:at] + bytes((whole[at] ^ difference & -difference,)) + whole[at + 1 :]


def _resume(flash, before, after, body):
    """Boot from a cut, say which side of the save it resumed on, and check that saving goes on."""
    store = _booted(flash)
    resumed = describe(store.state)
    assert resumed in (before, after), "resumed at neither side of the move"
    store.state = decoder.decode(body)
    store.state.settings.speed = 3
    store.save()
    assert not store.failing
    assert describe(_booted(flash).state) == describe(store.state), "the next save was lost"
    return "before" if resumed == before else "after"


def _booted(flash):
    boot(flash)
    store = booted()
    assert store.take_notice() is None, "the player noticed"
    return store
