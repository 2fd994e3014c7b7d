import errno
import json
import os
import shutil
from contextlib import chdir, nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest

from handheld.storage.state import MATCH
from host_tests.handheld.storage.test_other_versions import save_as
from host_tests.support import full_save
from host_tests.support.command import pico_okey
from host_tests.support.full_save import contents
from host_tests.support.saved_games import (
    booted,
    describe,
    make_newer,
    notices,
    play_round,
    start_round,
)
from pico_okey import cli, install, save_folders
from pico_okey.errors import UserError
from pico_okey.sim import Simulator

FIXTURES = Path(__file__).parents[1] / "handheld/storage/fixtures"


class FolderDevice:
    """The file calls of mpremote's transport, on a folder. The cable lasts `changes_left`."""

    def __init__(self, root):
        self.root = root
        self.restarts = 0
        self.changes_left = 1000
        self.store_as = lambda data: data

    def _at(self, path):
        assert path.startswith("/")
        return self.root / path[1:]

    def _to_change(self, path):
        self.changes_left -= 1
        if self.changes_left < 0:
            raise UserError("lost the connection")
        return self._at(path)

    def fs_exists(self, path):
        return self._at(path).exists()

    def fs_isdir(self, path):
        return self._at(path).is_dir()

    def fs_listdir(self, path):
        return list(self._at(path).iterdir())

    def fs_readfile(self, path):
        return bytearray(self._at(path).read_bytes())

    def fs_writefile(self, path, data):
        self._to_change(path).write_bytes(b"")
        self._to_change(path).write_bytes(self.store_as(data))

    def fs_mkdir(self, path):
        self._to_change(path).mkdir()

    def fs_rmfile(self, path):
        self._to_change(path).unlink()

    def exec(self, source):
        device_os = SimpleNamespace(
            rename=lambda old, new: self._at(old).replace(self._to_change(new))
        )
        exec(source, {"__builtins__": {"__import__": lambda *_: device_os}})

    def exec_raw_no_follow(self, source):
        self.restarts += "machine.reset()" in source


@pytest.fixture
def device(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    device = FolderDevice(tmp_path / "flash")
    device.root.mkdir()
    monkeypatch.setattr(install, "connect", lambda port, on_stop: nullcontext(device))
    return device


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = cli.main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        assert len(printed.err.splitlines()) == (status != 0)
        return status, printed.out + printed.err

    return run


def play(root, seed, saves):
    """Leave a game in a folder, and return it."""
    Path(root).mkdir(exist_ok=True)
    store = booted(root)
    store.state.settings.language = "en"
    start_round(store, seed)
    list(zip(range(saves), play_round(store)))
    return describe(store)


def boots_as(root):
    store = booted(root)
    assert notices(store) == []
    return describe(store)


def test_backup_copies_the_saves_and_the_crash_log_and_changes_nothing(device, run):
    play(device.root, 1, 5)
    (device.root / "crash.log").write_text("a traceback")
    wanted = contents(device.root)
    (device.root / "main.py").write_text("not a save")
    device.changes_left = 0
    status, said = run("backup", "my copy/today")
    assert (status, device.restarts) == (0, 1)
    assert "a match in round 1 (scores 20 20 20 20)" in said and "crash.log" in said
    assert contents("my copy/today") == wanted


def test_backups_with_no_name_never_share_a_folder(device, run):
    game = play(device.root, 1, 5)
    assert [run("backup")[0] for _ in range(3)] == [0, 0, 0]
    assert [boots_as(folder) for folder in Path().glob("okey-backup-*")] == [game] * 3


def test_backup_keeps_damaged_and_newer_saves_and_names_them(device, run):
    play(device.root, 1, 5)
    make_newer(device.root / "saves/0.sav")
    (device.root / "saves/1.sav").write_bytes(b"noise")
    status, said = run("backup", "copy")
    assert status == 0 and "newer version" in said and "damaged" in said
    assert contents("copy") == contents(device.root)


@pytest.mark.parametrize(
    ("target", "cause"),
    [("old", "already holds"), ("old/saves", "already holds"), ("old/saves/0.sav", "is a file")],
)
def test_backup_never_overwrites(device, run, target, cause):
    play(device.root, 1, 5)
    play("old", 2, 5)
    before = contents("old")
    status, said = run("backup", target)
    assert status == 1 and cause in said
    assert contents("old") == before


def test_backup_of_a_new_device_says_that_there_is_nothing(device, run):
    assert run("backup", "copy") == (1, "pico-okey: the device has no saves to copy\n")
    assert not Path("copy").exists() and device.restarts == 1


@pytest.mark.parametrize("source", ["copy", "copy/saves", "renamed by mail.bin", "CAPITALS"])
def test_restore_puts_a_game_on_a_new_device(device, run, source):
    game = play("copy", 1, 5)
    shutil.copy(booted("copy").path, "renamed by mail.bin")
    Path("CAPITALS").mkdir()
    for path in Path("copy/saves").iterdir():
        shutil.copy(path, Path("CAPITALS", path.name.upper()))
    status, said = run("restore", source)
    assert (status, device.restarts) == (0, 1) and "round 1" in said
    assert boots_as(device.root) == game
    assert not list(Path().glob("okey-backup-*"))


def test_an_older_backup_is_what_boots_and_what_it_replaces_is_kept(device, run):
    old, new = play("copy", 1, 3), play(device.root, 2, 30)
    status, said = run("restore", "copy")
    (kept,) = Path().glob("okey-backup-*")
    assert status == 0 and str(kept) in said
    assert (boots_as(device.root), boots_as(kept)) == (old, new)
    os.remove(booted(device.root).path)
    assert boots_as(device.root) == old, "the save to fall back on is of another game"


def test_restore_leaves_a_newer_version_s_save_and_clears_damaged_ones(device, run):
    game = play("copy", 1, 3)
    play(device.root, 2, 9)
    make_newer(device.root / "saves/0.sav")
    newer = contents(device.root)["saves/0.sav"]
    (device.root / "saves/7.sav").write_bytes(b"noise")
    assert run("restore", "copy")[0] == 0
    assert (boots_as(device.root), contents(device.root)["saves/0.sav"]) == (game, newer)


def test_restore_of_a_half_damaged_backup_says_that_it_used_the_save_before(device, run):
    play("copy", 1, 5)
    Path(booted("copy").path).write_bytes(b"")
    status, said = run("restore", "copy")
    assert status == 0 and "a damaged save, so the one before it counts" in said
    assert boots_as(device.root) == describe(booted("copy"))


def spoil_match(root, saves, part=MATCH):
    """Add a move that cannot be made to the match, in the latest `saves` files."""
    store = booted(root)
    store.session = None
    for _ in range(saves):
        store.state.parts[part] += b"\x2f\x7f"
        store.save()


def test_restore_goes_back_a_save_from_an_impossible_match_and_says_so(device, run):
    game = play("copy", 1, 5)
    spoil_match("copy", 1)
    status, said = run("restore", "copy")
    assert status == 0 and "a damaged save, so the one before it counts" in said
    assert boots_as(device.root) == game


def test_a_part_that_this_version_does_not_know_travels_too(device, run):
    play(device.root, 1, 5)
    store = booted(device.root)
    store.state.parts[0xEF] = b"later"
    store.save()
    assert run("backup", "copy")[0] == 0
    shutil.rmtree(device.root / "saves")
    assert run("restore", "copy")[0] == 0
    assert boots_as(device.root) == describe(store)


def test_both_games_a_lay_the_cup_the_comparison_and_the_puzzles_all_travel(device, run):
    (device.root / "saves").mkdir()
    shutil.copy(FIXTURES / "v2/yuzbir_mid_lay.sav", device.root / "saves/0.sav")
    game = boots_as(device.root)
    assert game["lays_to_undo"] and game["other_parts"].keys() >= {"02", "30", "60", "70", "90"}
    assert run("backup", "copy")[0] == 0
    shutil.rmtree(device.root / "saves")
    status, said = run("restore", "copy")
    assert status == 0 and boots_as(device.root) == game
    for words in (
        "4 compared with the expert's",
        "1 of the cup's 7 tables won, a match in round 2 (scores 18 18 18 20) and a cup match",
        "for Okey 101, statistics of 1 round and a match in round 2 (scores 32 202 -101 13)",
        "1 puzzle solved",
    ):
        assert words in said


def test_a_backup_of_format_1_is_restored_whole(device, run):
    old = FIXTURES / "v1/mid_round.sav"
    status, said = run("restore", old)
    assert status == 0
    assert "classic Okey, statistics of 1 round and a match in round 2 (scores 18 18 18 20)" in said
    assert boots_as(device.root).items() >= json.loads(old.with_suffix(".json").read_text()).items()


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("missing", "no file or folder"),
        ("empty", "holds no saves"),
        ("downloads", "renamed: name one .sav file"),
        ("photo.jpg", "is damaged or is no Pico Okey save"),
        ("newer", "newer version"),
        ("impossible", "a match that play could not reach"),
    ],
)
def test_restore_refuses_a_bad_backup_before_it_touches_the_device(device, run, source, cause):
    Path("empty").mkdir()
    Path("downloads").mkdir()
    Path("downloads/1 (2).sav").touch()
    Path("photo.jpg").write_bytes(b"\xff\xd8" * 1_000_000)
    play("newer", 1, 4)
    make_newer(Path(booted("newer").path))
    play("impossible", 1, 4)
    spoil_match("impossible", 2)
    status, said = run("restore", source)
    assert status == 1 and cause in said and source in said
    assert (contents(device.root), device.restarts) == ({}, 0)


def test_a_cable_pulled_at_any_step_of_a_restore_leaves_the_old_game_or_the_new(device, run):
    wanted, old = play("copy", 1, 3), play("before", 2, 9)
    outcomes = []
    for device.changes_left in range(7):
        shutil.rmtree(device.root)
        shutil.copytree("before", device.root)
        status, _ = run("restore", "copy")
        outcomes.append((status, [old, wanted].index(boots_as(device.root))))
    assert outcomes == [(1, 0)] * 3 + [(1, 1)] * 3 + [(0, 1)]


def large(root, saves):
    """Leave the full save in a folder, played on until it has files of changes, and return it."""
    store = booted(full_save.copy_to(root))
    list(zip(range(saves), play_round(store)))
    return describe(store)


def test_either_file_of_a_large_save_stands_for_both(device, run):
    game = large("copy", 5)
    latest = booted("copy").latest
    for name in latest.whole, latest.changes:
        assert run("restore", name)[0] == 0
        assert boots_as(device.root) == game
    shutil.copy(latest.changes, "3.sav")
    status, said = run("restore", "3.sav")
    assert status == 1 and "3.sav holds only changes" in said


def test_a_restore_over_four_files_and_an_older_version_s_can_be_cut_at_any_step(device, run):
    wanted, old = large("copy", 9), large("before", 5)
    with chdir("before"):
        theirs = save_as(1)
    outcomes = []
    while (0, 1) not in outcomes:
        device.changes_left = len(outcomes)
        shutil.rmtree(device.root)
        shutil.copytree("before", device.root)
        status, _ = run("restore", "copy")
        store = booted(device.root)
        assert notices(store) in ([], ["kept_aside"])
        outcomes.append((status, [old, wanted].index(describe(store))))
        store.save()
        assert set(contents(device.root / "saves/older").values()) == set(theirs)
    assert outcomes == sorted(outcomes, key=lambda outcome: outcome[1]) and (1, 0) in outcomes


def test_backup_tells_of_an_older_version_s_saves_and_restore_can_bring_them_back(device, run):
    game = large(device.root, 0)
    with chdir(device.root):
        save_as(1)
    status, said = run("backup", "before the update")
    assert status == 0 and "119 puzzles solved" in said
    assert "saves of an older version, kept aside (saves/2.sav, saves/3.sav)" in said
    booted(device.root).save()
    assert "kept aside (saves/older/4.sav, saves/older/5.sav)" in run("backup", "after")[1]
    assert contents("after") == contents(device.root)
    assert run("restore", "after/saves/older")[0] == 0
    assert boots_as(device.root)["scores"] == [18, 18, 18, 20]
    assert run("restore", "before the update")[0] == 0
    assert boots_as(device.root) == game


def in_capitals(folder):
    for path in sorted(Path(folder).rglob("*"), reverse=True):
        path.rename(path.with_name(path.name.upper()))


@pytest.mark.parametrize("capitals", [False, True], ids=["as named", "in capitals"])
@pytest.mark.parametrize("layout", ["copy", "copy/saves", "loose"])
def test_play_backup_and_restore_find_the_same_saves(device, run, layout, capitals):
    play("copy", 1, 5)
    with Simulator(data="copy") as simulator:
        simulator.settle()
        game = describe(simulator.app.store)
    shutil.copytree("copy/saves", "loose")
    if capitals:
        in_capitals(layout)
    assert "already holds a backup" in run("backup", layout)[1]
    Path("keys").write_text("press right\nwait 6000")
    assert cli.main(["play", "--data", layout, "--script", "keys"]) == 0
    assert cli.main(["restore", layout]) == 0
    played = boots_as(device.root)
    assert played["cursor"] != game["cursor"] and played["hands"] == game["hands"]


def test_play_opens_one_file_in_a_folder_of_its_own_and_resumes_there(device, capsys):
    play("copy", 1, 5)
    data = Path(shutil.copy(booted("copy").path, "okey.SAV")).read_bytes()
    Path("keys").write_text("wait 9000\npress right\nwait 6000")
    cursors = []
    for _ in range(2):
        assert cli.main(["play", "--data", "okey.SAV", "--script", "keys"]) == 0
        (folder,) = Path().glob("okey-*")
        assert f"Playing in {folder}," in capsys.readouterr().err
        cursors.append(boots_as(folder)["cursor"])
    assert boots_as(folder)["indicator"] == boots_as("copy")["indicator"]
    assert cursors[0] != cursors[1] and Path("okey.SAV").read_bytes() == data


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["0.sav", "saves/0.sav"], "both copy and copy/saves hold saves"),
        (["saves/0.sav", "saves/0.SAV"], "holds both 0.SAV and 0.sav"),
        (["saves/0 (1).sav"], "have been renamed"),
    ],
)
def test_no_command_guesses_which_saves_are_meant(device, run, names, cause):
    save_folders.write(
        dict.fromkeys(names, (FIXTURES / "v2/classic.sav").read_bytes()), Path("copy")
    )
    before = contents("copy")
    Path("keys").touch()
    for command in "backup", "restore", "play --script keys --data":
        status, said = run(*command.split(), "copy")
        assert status == 1 and cause in said
    assert contents("copy") == before


def full(data):
    raise OSError(errno.ENOSPC, "full")


@pytest.mark.parametrize(
    ("store_as", "cause"), [(full, "no space"), (lambda data: data[:-1], "reads back wrong")]
)
def test_a_full_or_failing_device_keeps_its_game(device, run, store_as, cause):
    play("copy", 1, 3)
    game = play(device.root, 2, 9)
    device.store_as = store_as
    status, said = run("restore", "copy")
    assert status == 1 and cause in said
    assert (boots_as(device.root), device.restarts) == (game, 1)


@pytest.mark.chip
def test_restore_and_backup_through_mpremote_on_the_emulated_chip(tmp_path, monkeypatch):
    from pico_okey.chip import Chip

    monkeypatch.chdir(tmp_path)
    play("copy", 1, 5)
    # Both games rest at the person's turn, so that no bot plays on behind the test's back.
    with Simulator(data="copy") as simulator:
        simulator.settle()
        wanted, frame = describe(simulator.app.store), simulator.frame()
    play("flash", 2, 20)
    with Chip(data="flash") as chip:
        chip.settle()
        with chip.serve() as port:
            assert pico_okey("restore", "copy", "--port", port)[::2] == (0, [])
        chip.wait(3000)
        chip.settle()
        assert chip.frame() == frame
        with chip.serve() as port:
            assert pico_okey("backup", "again", "--port", port)[::2] == (0, [])
    assert boots_as("again") == boots_as("flash") == wanted
    (kept,) = Path().glob("okey-backup-*")
    assert boots_as(kept)["indicator"] != wanted["indicator"]


@pytest.mark.chip
@pytest.mark.parametrize("command", ["backup", "restore"])
def test_play_that_a_device_could_not_save_is_copied_before_it_is_reset(
    tmp_path, monkeypatch, command
):
    from pico_okey.chip import Chip

    monkeypatch.chdir(tmp_path)
    play("flash", 1, 5)
    with Simulator(data="flash") as simulator:
        simulator.settle()
    os.remove(booted("flash").previous.whole)
    saved = boots_as("flash")
    # The next save needs a new file, and a folder has that file's name.
    with Chip(data="flash", files={"/saves/new.tmp/in the way": b""}) as chip:
        chip.settle()
        chip.press("right")
        chip.wait(6000)
        with chip.serve() as port:
            arguments = ("backup", "copy") if command == "backup" else ("restore", "flash")
            _, said, _ = pico_okey(*arguments, "--port", port)
    (kept,) = [Path("copy")] if command == "backup" else Path().glob("okey-unsaved-*.sav")
    save_folders.write(save_folders.read(kept), Path("opened"))
    assert "could not save" in " ".join(said) and boots_as("flash") == saved
    assert boots_as("opened") == saved | {"cursor": saved["cursor"] + 1}
