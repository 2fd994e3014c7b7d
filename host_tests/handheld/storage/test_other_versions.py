"""Going back to a released firmware for a while, and then updating again, loses nothing."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from handheld.storage import decoder, record
from host_tests.support import full_save
from host_tests.support.command import PICO_OKEY
from host_tests.support.full_save import contents
from host_tests.support.saved_games import booted, describe, mended, notices, play_round
from pico_okey import backups
from pico_okey.sim import Simulator

CHECKOUT = Path(__file__).parents[3]
RELEASES = {1: "750a533", 2: "301c6cd"}  # the commit of each format
OLD_SAVES = {1: "v1/mid_round.sav", 2: "v2/classic.sav"}


@pytest.fixture(autouse=True)
def flash(tmp_path, monkeypatch):
    monkeypatch.chdir(full_save.copy_to(tmp_path / "flash"))


def play_on(saves):
    store = booted()
    list(zip(range(saves), play_round(store)))
    return describe(store)


def save_as(version):
    """Add two saves, as an older firmware does: under free names, and with higher numbers."""
    data = (Path(__file__).parent / "fixtures" / OLD_SAVES[version]).read_bytes()
    highest = max(decoder.read(path)[1] for path in Path("saves").glob("*.sav"))
    written = []
    for sequence in highest + 1, highest + 2:
        written.append(mended(data[:5] + sequence.to_bytes(4, "little") + data[9:]))
        paths = (Path(f"saves/{number}.sav") for number in range(9))
        next(path for path in paths if not path.exists()).write_bytes(written[-1])
    return written


def kept_aside():
    return sorted(contents("saves/older").values())


@pytest.mark.parametrize(("saves", "older"), [(0, 1), (1, 1), (1, 2), (5, 1), (5, 2)])
def test_the_newest_format_is_resumed_and_an_older_version_s_saves_are_kept(saves, older):
    ours, theirs = play_on(saves), save_as(older)
    before = contents("saves")
    store = booted()
    assert (describe(store), notices(store), contents("saves")) == (ours, ["kept_aside"], before)
    store.save()
    store = booted()
    assert (describe(store), notices(store)) == (ours, [])
    list(play_round(store))
    theirs += save_as(older)
    booted().save()
    assert (describe(booted()), kept_aside()) == (describe(store), sorted(theirs))


def test_nothing_is_saved_over_an_older_version_s_saves_that_cannot_be_put_aside():
    play_on(3)
    save_as(2)
    Path("saves/older").write_bytes(b"a file in the folder's way")
    before, store = contents("saves"), booted()
    next(play_round(store))
    assert (contents("saves"), notices(store)) == (before, ["kept_aside", "write_failed"])


def test_a_file_that_is_put_aside_never_replaces_another():
    play_on(3)
    theirs = save_as(2)
    os.mkdir("saves/older")
    for number in range(20):
        Path(f"saves/older/{number}.sav").write_bytes(b"earlier")
    booted().save()
    assert kept_aside() == sorted(theirs + [b"earlier"] * 20)


def test_an_older_version_s_save_is_better_than_none():
    play_on(2)
    save_as(2)
    for name in "0.sav", "1.sav":
        Path("saves", name).write_bytes(b"noise")
    store = booted()
    assert store.state.settings.language == "tr" and notices(store) == ["lost"]


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    """Plays a key script on a released firmware, in its own simulator, from git's history."""
    root = tmp_path_factory.mktemp("releases")
    for commit in RELEASES.values():
        command = ["git", "-C", CHECKOUT, "archive", commit, "firmware", "tools", "boards"]
        archive = subprocess.run(command, capture_output=True)
        assert archive.returncode == 0, "this needs the history: git fetch --unshallow"
        tarfile.open(fileobj=io.BytesIO(archive.stdout)).extractall(root / commit)

    def play(version, script):
        source = root / RELEASES[version]
        paths = [str(source / "firmware"), str(source / "tools")]
        program = f"import sys; sys.path[:0] = {paths}; {PICO_OKEY[-1]}"
        command = [sys.executable, "-c", program, "play", "--data", ".", "--script", "-"]
        subprocess.run(command, input=script.encode(), check=True)

    return play


@pytest.mark.chip
@pytest.mark.parametrize(("saves", "older"), [(0, 1), (5, 1), (5, 2)])
def test_the_round_trip_through_a_released_firmware(release, saves, older):
    from pico_okey.chip import Chip

    play_on(saves)
    with Simulator(data=".") as handheld:  # so that no bot plays on behind the test's back
        handheld.settle()
        table = handheld.frame()
    if not saves:
        full_save.copy_to(".")
        for path in Path("saves").glob("[23].sav"):
            path.unlink()
    ours, summary = contents("saves"), backups.examine(contents(".")).summary()

    release(older, "press ok\nwait 1000\n" * 2 + "wait 6000\n")
    theirs = [data for name, data in contents("saves").items() if name not in ours]
    assert contents("saves").items() >= ours.items()
    assert theirs and {decoder.unseal(data)[0] for data in theirs} == {older}
    assert backups.examine(contents(".")).summary().startswith(summary + "; saves of an older")

    with Simulator(data=shutil.copytree(".", "../simulated")) as handheld:
        handheld.settle()
        assert "kept aside" in handheld.app.shell.screen.body
        notice = handheld.frame()
    with Chip(data=".") as chip:
        chip.settle()
        assert chip.frame() == notice
        chip.press("ok")
        chip.wait(5000)
        chip.reset()
        chip.settle()
        assert chip.frame() == table
    assert kept_aside() == sorted(theirs)
    assert decoder.read(booted().path)[0] == record.VERSION
