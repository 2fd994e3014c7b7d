import io
import os
import signal
import subprocess
import sys

import pytest
from PIL import Image

from handheld.menus.language import Language
from host_tests.support.command import PICO_OKEY, pico_okey
from host_tests.support.saved_games import booted, notices
from host_tests.support.sharing import share
from pico_okey import cli
from pico_okey.sim.panel import Panel

TO_THE_TABLE = "press ok\nwait 300\n" * 3 + "wait 20000\n"


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """Runs a script in this process. Gives the exit status and what went to standard error."""
    monkeypatch.chdir(tmp_path)

    def run(script, *options):
        (tmp_path / "keys.txt").write_text(script)
        return cli.main(["play", "--script", "keys.txt", *options]), capsys.readouterr().err

    return run


def picture(name):
    with Image.open(name) as image:
        return image.size, image.tobytes()


def test_a_seed_fixes_the_deal_and_nothing_is_left_behind(play):
    for name, seed in (("a", "1"), ("b", "1"), ("c", "2")):
        assert play(f"{TO_THE_TABLE}shot shots/{name}.png", "--seed", seed) == (0, "")
    assert picture("shots/a.png") == picture("shots/b.png") != picture("shots/c.png")
    assert sorted(os.listdir()) == ["keys.txt", "shots"]


def test_the_data_folder_resumes_the_table_at_the_board_s_own_size(play):
    options = ("--data", "flash", "--board", "display_pack")
    assert play(f"{TO_THE_TABLE}press right\nwait 6000\nshot before.png", *options) == (0, "")
    assert play("shot after.png", *options) == (0, "")
    assert picture("after.png") == picture("before.png")
    assert picture("after.png")[0] == (240, 135)


def test_an_exception_that_the_firmware_recovers_from_fails_the_script(play, monkeypatch):
    share(Language)
    monkeypatch.setattr(Language, "key", lambda *arguments: 1 // 0)
    status, error = play("wait 10\npress ok\n")
    assert status == 1
    assert error.startswith("pico-okey: script line 2: firmware exception: ZeroDivisionError")
    assert error.count("\n") == 1


def test_a_window_prints_an_exception_at_once_and_where_its_log_is(play, monkeypatch, capsys):
    def press_ok(window, handheld):
        handheld.press("ok")
        handheld.wait(500)
        printed.append(capsys.readouterr().err)

    printed = []
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("pico_okey.sim.window.Window.run", press_ok)
    share(Language)
    monkeypatch.setattr(Language, "key", lambda *arguments: 1 // 0)
    assert cli.main(["play", "--data", "flash"]) == 1
    log = os.path.abspath("flash/crash.log")
    assert printed[0].startswith("Traceback") and "ZeroDivisionError" in printed[0]
    assert log in printed[0] and os.path.getsize(log)


def test_a_panel_violation_fails_the_script(play, monkeypatch):
    receive = Panel.receive
    monkeypatch.setattr(Panel, "receive", lambda self, data, hz, mode: receive(self, data, 2 * hz))
    status, error = play("")
    assert status == 1
    assert "panel violation" in error


@pytest.mark.parametrize(
    "script, options, cause",
    [
        ("press ok\nshot a.png\njump", ["--data", "flash"], "script line 3: unknown command"),
        ("", ["--board", "gameboy"], "unknown board"),
        ("", ["--data", "keys.txt"], "keys.txt is damaged or is no Pico Okey save"),
        ("", ["--data", "absent.sav"], "there is no file absent.sav"),
        ("", ["--script", "absent.txt"], "cannot read absent.txt"),
        ("shot keys.txt/a.png", [], "script line 1"),
    ],
)
def test_a_mistake_gets_one_line_and_changes_nothing(play, script, options, cause):
    status, error = play(script, *options)
    assert (status, error.count("\n"), os.listdir()) == (1, 1, ["keys.txt"])
    assert cause in error


def test_standard_input_runs_line_by_line(tmp_path, monkeypatch):
    shots_seen = []

    class Pipe(io.RawIOBase):
        lines = [b"shot second.png\n", b"shot first.png\n"]

        def readable(self):
            return True

        def readinto(self, buffer):
            shots_seen.append(len(os.listdir(tmp_path)))
            return io.BytesIO(self.lines.pop() if self.lines else b"").readinto(buffer)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(Pipe())))
    assert cli.main(["play", "--script", "-"]) == 0
    assert shots_seen[:3] == [0, 1, 2]


def test_a_window_that_cannot_open_is_one_line_that_names_the_way_round():
    status, output, errors = pico_okey("play", env=os.environ | {"SDL_VIDEODRIVER": "absent"})
    assert (status, output, len(errors)) == (1, [], 1)
    assert "--script" in errors[0]


@pytest.mark.chip
def test_a_script_gives_the_same_table_and_saves_on_the_emulated_chip(play):
    script = TO_THE_TABLE.replace("300", "1500")
    assert play(f"{script}shot simulated.png", "--seed", "5") == (0, "")
    assert play(f"{script}shot chip.png", "--seed", "5", "--chip", "--data", "flash") == (0, "")
    assert play("shot resumed.png", "--data", "flash") == (0, "")
    assert picture("simulated.png") == picture("chip.png") == picture("resumed.png")


@pytest.mark.chip
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_the_chip_s_saves_outlive_any_end_of_the_command(tmp_path, ending):
    command = [*PICO_OKEY, "play", "--chip", "--data", "flash", "--script", "-"]
    with subprocess.Popen(command, cwd=tmp_path, stdin=subprocess.PIPE) as game:
        game.stdin.write(b"press ok\nwait 1000\nshot title.png\nwait 100000000\n")
        game.stdin.flush()
        while not (tmp_path / "title.png").exists():
            with pytest.raises(subprocess.TimeoutExpired):
                game.wait(0.1)
        game.send_signal(ending)
    store = booted(tmp_path / "flash")
    assert game.returncode and store.state.settings.language and not notices(store)
