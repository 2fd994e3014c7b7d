"""A large save is a whole file and a small one of changes, with every promise of a single file."""

import errno
import os
from pathlib import Path

import pytest

from handheld.storage import decoder, record
from handheld.storage import store as store_module
from handheld.storage.state import CUP, MATCH, PUZZLES, STATISTICS
from handheld.storage.store import INLINE_BYTES
from host_tests.support import full_save
from host_tests.support.full_save import contents
from host_tests.support.saved_games import (
    ONE_PAGE_BYTES,
    booted,
    describe,
    mended,
    notices,
    play_round,
)


@pytest.fixture(autouse=True)
def flash(tmp_path, monkeypatch):
    monkeypatch.chdir(full_save.copy_to(tmp_path))


def four_files():
    """A store in mid-round, and what its previous save and its latest hold."""
    store = booted()
    held = [describe(store) for _ in zip(range(4), play_round(store))]
    assert sorted(os.listdir("saves")) == ["0.sav", "1.sav", "2.sav", "3.sav"]
    return store, held[-2], held[-1]


def test_each_move_writes_one_small_file_and_resumes_with_its_statistics():
    store, sizes, before = booted(), [], contents("saves")
    counted = store.state.parts[STATISTICS]
    for _ in play_round(store):
        after = contents("saves")
        (written,) = [data for name, data in after.items() if data != before.get(name)]
        sizes.append(len(written))
        before, resumed = after, booted()
        assert (describe(resumed), notices(resumed)) == (describe(store), [])
    assert min(sizes[:2]) > INLINE_BYTES, "both saves are first written whole, in today's format"
    assert max(sizes[2:-1]) <= ONE_PAGE_BYTES and sizes[-1] <= INLINE_BYTES
    assert store.state.parts[STATISTICS] != counted


def test_a_boot_goes_on_with_the_same_whole_files():
    four_files()
    wholes = [Path("saves", name).read_bytes() for name in ("0.sav", "1.sav")]
    for cursor in range(10, 14):
        store = booted()
        store.session.rack.cursor = cursor
        store.save()
    assert [Path("saves", name).read_bytes() for name in ("0.sav", "1.sav")] == wholes
    assert booted().session.rack.cursor == 13


def test_a_part_that_is_deleted_stays_so_until_it_is_put_back():
    store, _, _ = four_files()
    puzzles = store.state.parts.pop(PUZZLES)
    store.save()
    assert store.latest.changes and PUZZLES not in booted().state.parts
    store.state.parts[PUZZLES] = puzzles
    for store.state.settings.speed in 2, 3:
        store.save()
        assert booted().state.parts[PUZZLES] == puzzles


def test_changes_that_outgrow_a_small_file_are_written_whole():
    store, _, _ = four_files()
    store.state.parts[0xEF] = bytes(INLINE_BYTES)
    files = []
    for store.session.rack.cursor in range(10, 14):
        store.save()
        files.append(len(os.listdir("saves")))
        assert describe(booted()) == describe(store)
    assert files == [3, 2, 3, 4]


@pytest.mark.parametrize("save", ["latest", "previous"])
@pytest.mark.parametrize("file", ["whole", "changes"])
def test_any_one_damaged_file_costs_one_move_at_most(save, file):
    store, previous, latest = four_files()
    Path(getattr(getattr(store, save), file)).write_bytes(b"noise")
    store = booted()
    assert describe(store) == (previous if save == "latest" else latest)
    assert notices(store) == ["restored_older"]
    store.save()
    again = booted()
    assert (describe(again), notices(again)) == (describe(store), [])


def test_changes_whose_whole_file_is_gone_give_way_to_the_other_save():
    store, previous, _ = four_files()
    os.remove(store.latest.whole)
    store = booted()
    assert (describe(store), notices(store)) == (previous, ["restored_older"])


def test_with_both_files_of_changes_damaged_a_whole_file_is_resumed_and_the_loss_is_told():
    store, _, _ = four_files()
    for save in store.latest, store.previous:
        Path(save.changes).write_bytes(b"")
    again = booted()
    assert notices(again) == ["lost"]
    assert again.state.parts[PUZZLES] == store.state.parts[PUZZLES]


def spoil_match(path):
    data = Path(path).read_bytes()
    changes = decoder.decode(decoder.unseal(data)[2])
    changes.parts[MATCH] += b"\x2f\x7f"
    Path(path).write_bytes(mended(data[:9] + record.encode(changes) + data[-4:]))


def test_an_impossible_match_falls_back_to_the_save_before():
    store, previous, _ = four_files()
    spoil_match(store.latest.changes)
    again = booted()
    assert (describe(again), notices(again)) == (previous, ["restored_older"])


def test_a_match_that_is_impossible_in_both_saves_takes_no_trophy_back_to_a_whole_file():
    store, _, _ = four_files()
    for won in b"\1", b"\2":
        store.state.parts[CUP] = won
        store.save()
        spoil_match(store.latest.changes)
    again = booted()
    assert (again.session, again.state.parts[CUP], notices(again)) == (None, b"\2", ["lost"])


def test_nothing_builds_on_a_whole_file_that_a_failed_write_may_have_spoiled(monkeypatch):
    def truncate_and_fail(path, mode):
        Path(path).write_bytes(b"")
        raise OSError(errno.EIO, "worn")

    store, _, _ = four_files()
    store.state.parts[0xEF] = bytes(INLINE_BYTES)
    with monkeypatch.context() as patch:
        patch.setattr(store_module, "open", truncate_and_fail, raising=False)
        store.save()
    del store.state.parts[0xEF]
    store.session.rack.cursor += 1
    store.save()
    again = booted()
    assert (describe(again), notices(again), store.failing) == (describe(store), [], False)
