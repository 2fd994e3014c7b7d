"""Cut the power in every flash program and erase of some rounds' saves. Unix port only."""

import os
import random

from handheld.storage import decoder, record
from handheld.storage.store import ASIDE, INLINE_BYTES
from host_tests.support import nor_flash
from host_tests.support.nor_flash import BLOCK, Flash, boot
from host_tests.support.saved_games import (
    body_of,
    booted,
    describe,
    mended,
    notices,
    paced,
    play_everything,
    play_round,
    start_round,
)


def run(rounds, seed, aged_by=0):
    """Returns what was covered. `aged_by` erases come first, to bring a block's move nearer."""
    random.seed(seed)
    flash = nor_flash.installed(nor_flash.PICO_BLOCKS)
    store = booted()
    while sum(flash.erases) < aged_by:
        store.state.settings.meter = not store.state.settings.meter
        store.save()
    seen = _cut_each(flash, store, _rounds(store, rounds, seed))
    seen["rounds_counted"] = sum(stats["rounds"] for stats in describe(store)["stats"])
    return seen


def run_everything(seed, most):
    """Cut in up to `most` saves of each sort, with both games and every other part in the save."""
    random.seed(seed)
    flash = nor_flash.installed(nor_flash.PICO_BLOCKS)
    store = booted()
    counts = {}

    def chosen():
        for sort in play_everything(store, seed):
            if store.latest.changes:
                sort += " (changes)"
            elif os.stat(store.path)[6] > INLINE_BYTES:
                sort += " (large)"
            wanted = counts.get(sort, 0) < most
            counts[sort] = counts.get(sort, 0) + wanted
            yield not wanted

    return dict(_cut_each(flash, store, chosen()), saves=counts)


def migrate(paths):
    """Boot from each save of format 1, and go on until no file of that format is left."""
    random.seed(1)
    empty = nor_flash.installed(nor_flash.PICO_BLOCKS)
    cuts = 0
    for number, path in enumerate(paths):
        with open(path, "rb") as file:
            data = file.read()
        boot(flash := Flash(empty.blocks))
        os.mkdir("saves")
        for slot in range(1 + number % 2):  # a restored backup may be one file
            with open("saves/%d.sav" % slot, "wb") as file:
                file.write(mended(data[:5] + bytes((slot + 1, 0, 0, 0)) + data[9:]))
        store = _booted(flash)
        cuts += _cut_each(flash, store, _two_saves(store))["cuts"]
        assert {decoder.read("saves/" + name)[0] for name in os.listdir("saves")} == {
            record.VERSION
        }
    return cuts


def erase_ahead(times):
    """Cut while the handheld's store fills the folder's block, so that littlefs erases another."""
    random.seed(1)
    flash = nor_flash.installed(nor_flash.PICO_BLOCKS)
    store = paced(flash)
    start_round(store, 1)

    def fillings():
        done = 0
        for _ in play_round(store):
            yield True
            store.erase_ahead()
            if flash.journal:
                yield False
                done += 1
                if done == times:
                    return

    return _cut_each(flash, store, fillings())


def put_aside(path):
    """Cut in the first save after a version of format 1 has saved twice. Returns how often."""
    random.seed(1)
    flash = nor_flash.installed(nor_flash.PICO_BLOCKS)
    store = booted()
    start_round(store, 1)
    list(zip(range(5), play_round(store)))
    ours = describe(store)
    with open(path, "rb") as file:
        data = file.read()
    theirs = [mended(data[:5] + bytes((number, 0, 0, 0)) + data[9:]) for number in (98, 99)]
    for number, data in enumerate(theirs):
        with open("saves/%d.sav" % (2 + number), "wb") as file:
            file.write(data)
    store, flash.journal, cuts = booted(), [], 0
    store.save()
    for blocks, block, offset, data in flash.journal:
        for torn in _torn(blocks[block], offset, data):
            blocks[block] = torn
            boot(Flash(blocks))
            store = booted()
            assert describe(store) == ours and notices(store) in ([], ["kept_aside"])
            store.save()
            kept = []
            for name in sorted(os.listdir("saves/" + ASIDE)):
                with open("saves/%s/%s" % (ASIDE, name), "rb") as file:
                    kept.append(file.read())
            assert kept == theirs
            cuts += 1
    return cuts


def _rounds(store, rounds, seed):
    for number in range(rounds):
        start_round(store, seed * 1000 + number)
        store.save()
        yield
        yield from play_round(store)


def _two_saves(store):
    moves = play_round(store) if store.session else iter(())
    for _ in range(2):
        if next(moves, True):  # there is no round to play
            store.state.settings.meter = not store.state.settings.meter
            store.save()
        yield


def _cut_each(flash, store, saves):
    """`saves` yields after each save: True if that one is to be spared."""
    seen = {"cuts": 0, "programs": 0, "erases": 0, "before": 0, "after": 0, "new_blocks": 0}
    before, flash.journal = describe(store), []
    for spared in saves:
        assert flash.journal and not store.notices
        after, body = describe(store), body_of(store)
        for blocks, block, offset, data in () if spared else flash.journal:
            seen["programs" if data else "erases"] += 1
            seen["new_blocks"] += not data and flash.erases[block] == 1
            for torn in _torn(blocks[block], offset, data):
                blocks[block] = torn
                seen[_resume(Flash(blocks), before, after, body)] += 1
                seen["cuts"] += 1
        boot(flash)
        before, flash.journal = after, []
    return seen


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
    resumed = describe(store)
    assert resumed in (before, after), "resumed at neither side of the move"
    store.state, store.session = decoder.decode(body), None
    store.state.settings.brightness = 1
    store.save()
    assert not store.notices
    assert describe(_booted(flash)) == dict(after, brightness=1), "the next save was lost"
    return "before" if resumed == before else "after"


def _booted(flash):
    boot(flash)
    store = booted()
    assert notices(store) == [], "the player noticed"
    return store
