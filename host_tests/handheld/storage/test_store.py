import builtins
import errno
import os
import struct
from pathlib import Path

import pytest

from handheld.luck.ledger import Ledger
from handheld.storage import decoder, record, recovery
from handheld.storage.state import CHOICES, CUP, LUCK, MATCH, STATISTICS
from handheld.storage.store import INLINE_BYTES, Store
from host_tests.support.saved_games import (
    ONE_PAGE_BYTES,
    body_of,
    booted,
    describe,
    give_rounds,
    make_newer,
    mended,
    notices,
    play_round,
    start_round,
)


@pytest.fixture(autouse=True)
def empty_flash(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def writes(monkeypatch):
    """The paths opened for writing. Append an exception to make every write raise it."""
    seen = []
    real_open = open

    def watched_open(path, mode="r", *args, **kwargs):
        if "w" in mode:
            if seen and isinstance(seen[-1], BaseException):
                raise seen[-1]
            seen.append(path)
        return real_open(path, mode, *args, **kwargs)

    monkeypatch.setattr(builtins, "open", watched_open)
    return seen


def two_saves():
    """A store in mid-round, and what its older file (0.sav) and its latest (1.sav) hold."""
    store = booted()
    store.state.settings.language = "tr"
    give_rounds(store, 2, 9)
    start_round(store, 1)
    moves = play_round(store)
    held = []
    for _ in range(2):
        next(moves)
        held.append(describe(store))
    return store, *held


def rewrite(name, change):
    """Change a save's bytes and mend its checksum."""
    path = Path("saves", name)
    path.write_bytes(mended(change(path.read_bytes()[:-4]) + b"...."))


def spoil_match(name, part=MATCH):
    """Add a move that cannot be made."""

    def change(data):
        state = decoder.decode(data[9:])
        state.parts[part] += b"\x2f\x7f"
        return data[:9] + record.encode(state)

    rewrite(name, change)


def files():
    return {path.name: path.read_bytes() for path in Path("saves").iterdir()}


def test_an_empty_flash_boots_with_defaults_and_writes_nothing():
    store = booted()
    assert describe(store) == describe(Store())
    assert notices(store) == []
    assert os.listdir() == []


def test_every_save_of_a_round_resumes_the_same_table():
    store = booted()
    start_round(store, 2)
    for _ in play_round(store):
        resumed = booted()
        assert describe(resumed) == describe(store)
        assert notices(resumed) == []
    assert sorted(files()) == ["0.sav", "1.sav"]


def test_nothing_is_written_once_all_is_saved(writes):
    store, _, _ = two_saves()
    writes.clear()
    store.save()
    booted().save()
    assert writes == []
    store.session.rack.cursor += 1
    store.save()
    store.save()
    assert writes == ["./saves/0.sav"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-1],
        lambda data: data + b"\n",
        lambda data: bytes(len(data)),
        lambda data: data[:4] + bytes((data[4] + 1,)) + data[5:],
        lambda data: data * 10_000,
    ],
    ids=["empty", "truncated", "extended", "zeroed", "version changed", "huge"],
)
def test_a_damaged_save_falls_back_to_the_one_before_and_says_so_once(damage):
    _, older, _ = two_saves()
    Path("saves/1.sav").write_bytes(damage(files()["1.sav"]))
    store = booted()
    assert describe(store) == older
    assert notices(store) == ["restored_older"]
    good = files()["0.sav"]
    store.save()
    assert files()["0.sav"] == good
    assert notices(booted()) == []


def test_an_impossible_match_falls_back_to_the_one_before():
    _, older, _ = two_saves()
    spoil_match("1.sav")
    store = booted()
    assert (describe(store), notices(store)) == (older, ["restored_older"])


def test_settings_and_statistics_outlive_a_match_that_is_impossible_in_both_files():
    two_saves()
    for name in files():
        spoil_match(name)
    store = booted()
    assert notices(store) == ["lost"]
    assert store.session is None
    assert (store.state.settings.language, describe(store)["stats"][2]["rounds"]) == ("tr", 9)
    store.save()
    resumed = booted()
    assert (describe(resumed), notices(resumed)) == (describe(store), [])


def test_with_both_files_damaged_the_game_starts_afresh_and_says_so_once():
    two_saves()
    for name in files():
        Path("saves", name).write_bytes(b"noise")
    store = booted()
    assert (describe(store), notices(store)) == (describe(Store()), ["lost"])
    store.save()
    assert notices(booted()) == []


def test_a_newer_version_s_saves_stay_intact_while_the_game_saves_beside_them():
    two_saves()
    for name in files():
        make_newer(Path("saves", name))
    newer = files()
    store = booted()
    assert (store.session, notices(store)) == (None, ["newer"])
    start_round(store, 3)
    list(play_round(store))
    resumed = booted()
    assert (describe(resumed), notices(resumed)) == (describe(store), [])
    assert files().items() >= newer.items()
    assert len(files()) == 4


def test_our_own_last_save_is_used_beside_a_newer_version_s():
    _, older, _ = two_saves()
    make_newer(Path("saves/1.sav"))
    store = booted()
    assert (describe(store), notices(store)) == (older, ["newer"])


def test_other_files_in_the_folder_are_left_alone():
    store, _, latest = two_saves()
    for name in "notes.txt", "._0.sav", "copy.sav":
        Path("saves", name).write_bytes(b"mine")
    store = booted()
    assert (describe(store), notices(store)) == (latest, [])
    store.session.rack.cursor = 9
    store.save()
    assert list(files().values()).count(b"mine") == 3


@pytest.mark.parametrize("sequence", [2**30 - 1, 2**32 - 2, 2**32 - 1])
def test_saving_goes_on_past_the_last_sequence_number(sequence):
    two_saves()
    rewrite("1.sav", lambda data: data[:5] + struct.pack("<I", sequence) + data[9:])
    for cursor in range(1, 5):
        store = booted()
        store.session.rack.cursor = cursor
        store.save()
        assert booted().session.rack.cursor == cursor


@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "full"), MemoryError()])
def test_a_failing_write_is_told_once_and_tried_again(writes, error):
    store, _, latest = two_saves()
    writes.append(error)
    for cursor in 7, 8, 9:
        store.session.rack.cursor = cursor
        store.save()
    assert notices(store) == ["write_failed"]
    assert describe(booted()) == latest
    writes.clear()
    store.save()
    assert (booted().session.rack.cursor, notices(store)) == (9, [])


@pytest.mark.parametrize("error", [OSError(errno.EIO, "worn"), MemoryError()])
def test_a_write_that_fails_again_after_a_good_one_is_told_again(writes, error):
    store, _, _ = two_saves()
    for cursor in 7, 8:
        writes.append(error)
        store.session.rack.cursor = cursor
        store.save()
        assert notices(store) == ["write_failed"]
        writes.clear()
        store.save()


def no_memory(*_):
    raise MemoryError


@pytest.mark.parametrize("step", ["encode", "seal"])
def test_a_save_that_runs_short_of_memory_damages_neither_file(monkeypatch, step):
    store, _, _ = two_saves()
    before = files()
    monkeypatch.setattr(record, step, no_memory)
    next(play_round(store))
    assert (files(), notices(store)) == (before, ["write_failed"])


@pytest.mark.parametrize(
    ("module", "step"), [(decoder, "read"), (decoder, "decode"), (record, "encode")]
)
def test_a_load_that_runs_short_of_memory_leads_to_no_write(monkeypatch, module, step):
    two_saves()
    before, store = files(), Store()
    with monkeypatch.context() as patch, pytest.raises(MemoryError):
        patch.setattr(module, step, no_memory)
        recovery.load(store)
    store.save()
    assert (files(), store.saved, notices(store)) == (before, None, [])


def test_an_impossible_match_takes_its_count_back_with_it_and_nothing_of_the_other_game():
    store = booted()
    start_round(store, 1)
    for _ in play_round(store):
        pass
    give_rounds(store, 0, 5, game=1)
    store.state.settings.speed = 2
    rewrite(latest := Path(store.path).name, lambda data: data[:9] + body_of(store))
    spoil_match(latest)
    again = booted()
    assert not again.session.match.round.over and STATISTICS not in again.state.parts
    assert again.state.parts[STATISTICS + 1] == store.state.parts[STATISTICS + 1]
    assert (again.state.settings.speed, notices(again)) == (2, ["restored_older"])


def test_a_file_in_the_folder_s_place_does_not_stop_the_game():
    Path("saves").write_bytes(b"mine")
    store = booted()
    store.save()
    assert notices(store) == ["write_failed"]
    assert Path("saves").read_bytes() == b"mine"


def test_ctrl_c_is_not_swallowed_by_a_save(writes):
    writes.append(KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        booted().save()


def test_a_first_round_s_moves_each_fit_one_flash_page():
    store = Store()
    store.state.settings.language = "tr"
    store.state.settings.key_roles = bytes(9)
    store.state.parts[CHOICES] = bytes(6)
    start_round(store, 4)
    *moves, _result = [len(record.seal(1, body_of(store))) for _ in play_round(store)]
    assert max(moves) <= ONE_PAGE_BYTES


def test_classic_rounds_that_wait_for_the_expert_never_make_a_save_erase_a_block():
    store = Store()
    store.state.settings.language = "tr"
    store.state.settings.key_roles = bytes(9)
    store.state.parts.update({CHOICES: bytes(6), CUP: b"\7"})
    sizes = []
    for number in range(8):  # each of a new match, which takes the most room
        store.session = None
        start_round(store, number)
        sizes += [len(record.seal(1, body_of(store))) for _ in play_round(store)]
    assert 0 < len(Ledger(store.state.parts[LUCK]).matches) < 8, "their room has not run out"
    assert max(sizes) <= INLINE_BYTES
