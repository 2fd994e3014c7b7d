"""Every command meets a full disk, a closed stream or a bad path with one line and a status."""

import io
import os
import subprocess
import sys

import pytest

from host_tests.support.command import PICO_OKEY
from okey.version import VERSION
from pico_okey import cli, paths
from pico_okey.dev.toolchain import __main__ as toolchain
from pico_okey.errors import UserError

HAND = "R6 Y1 Y2 Y3 Y4 K5 K6 K7 K8 Y9 B9 K9 B2 B3 R11"
WRITERS = [
    [],
    ["--version"],
    ["boards"],
    ["solve", HAND],
    ["solve", "--batch", "-"],
    ["advise", "--level", "easy"],
    *([name, "--help"] for name in cli.COMMANDS),
    ["toolchain", "--help"],
]
READERS = [["solve", "--batch", "-"], ["advise", "--level", "easy"], ["play", "--script", "-"]]


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Runs a command in this process on these streams. Gives its status and lines of errors."""
    monkeypatch.chdir(tmp_path)

    def run_command(arguments, typed=HAND, **streams):
        errors = io.StringIO()
        keyboard = io.TextIOWrapper(io.BufferedReader(io.BytesIO(typed.encode())))
        with monkeypatch.context() as patch:
            for name, stream in ({"stdin": keyboard, "stderr": errors} | streams).items():
                patch.setattr(sys, name, stream)
            patch.setattr(sys, "argv", arguments)
            try:
                status = toolchain.main() if "toolchain" in arguments else cli.main(arguments)
            except SystemExit as exit:
                status = exit.code
        return status, errors.getvalue().splitlines()

    return run_command


@pytest.mark.parametrize("arguments", WRITERS, ids=" ".join)
def test_output_that_cannot_be_written(run, arguments):
    with open("/dev/full", "w") as full:
        cause = "pico-okey: cannot write the output: No space left on device"
        assert run(arguments, stdout=full) == (1, [cause])
    assert run(arguments, stdout=None) == (1, ["pico-okey: standard output is closed"])
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as pipe:
        assert run(arguments, stdout=pipe) == (1, [])


def test_the_command_alone_prints_its_help_and_knows_the_firmware_s_version(capsys):
    assert cli.main([]) == 0
    printed = capsys.readouterr().out
    assert all(f"\n    {name} " in printed for name in cli.COMMANDS)
    assert cli.main(["--version"]) == 0
    assert capsys.readouterr().out == f"pico-okey {VERSION}\n"


@pytest.mark.parametrize("arguments", READERS, ids=" ".join)
def test_input_that_cannot_be_read(run, arguments):
    assert run(arguments, stdin=None) == (1, ["pico-okey: standard input is closed"])
    with open(os.open(os.devnull, os.O_WRONLY)) as write_only:
        status, (error,) = run(arguments, stdin=write_only)
    assert status == 1 and "cannot read standard input" in error


@pytest.mark.parametrize(
    "command",
    [
        "play --board {}",
        "play --data {}",
        "play --script {}",
        "play --script -",
        "flash --board {}",
        "rescue {}",
        "boards {}",
        "backup {}",
        "restore {}",
        "solve --batch {}",
        "bench --output {}",
        "toolchain uf2 --board {}",
        "toolchain uf2 --mpy-dir {}",
    ],
)
def test_the_home_of_a_user_who_does_not_exist(run, command):
    status, (error,) = run(command.format("~nouser/x.toml").split(), typed="shot ~nouser/x.png")
    assert status == 1 and "~nouser is no user's home folder" in error


def test_a_tilde_is_the_home_folder_unless_a_file_is_so_named(run, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "~hands").write_text(HAND)
    assert run(["solve", "--batch", "~hands"]) == run(["solve", "--batch", "~/~hands"]) == (0, [])
    monkeypatch.setenv(paths.CACHE_VARIABLE, "~/cache")
    assert paths.cache() == tmp_path / "cache"
    monkeypatch.setenv(paths.CACHE_VARIABLE, "~nouser/cache")
    with pytest.raises(UserError, match="no user's home"):
        paths.cache()


@pytest.mark.parametrize("name", ["loop", "x" * 5000, "file/below"], ids=["loop", "long", "file"])
@pytest.mark.parametrize("command", ["play --script - --data", "restore", "rescue", "boards"])
def test_a_path_that_the_system_refuses(run, tmp_path, command, name):
    (tmp_path / "loop").symlink_to("loop")
    (tmp_path / "file").touch()
    status, (error,) = run([*command.split(), name])
    assert status == 1 and name[:4] in error and "Errno" not in error


@pytest.mark.parametrize(
    ("shell", "errors"),
    [
        ('"$@" boards >/dev/full', 1),
        ('PYTHONUNBUFFERED=1 "$@" --help >/dev/full', 1),
        ('"$@" boards >/dev/full 2>&1', 0),
        ('"$@" solve --batch - <&- 2>&-', 0),
    ],
)
def test_python_adds_nothing_as_it_exits(shell, errors):
    done = subprocess.run(["sh", "-c", shell, "sh", *PICO_OKEY], capture_output=True)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, b"", errors)


def test_a_data_folder_holds_one_game_at_a_time_and_a_killed_game_lets_go(run, tmp_path):
    play = ["play", "--data", str(tmp_path / "data")]
    (tmp_path / "link").symlink_to("data")
    with subprocess.Popen([*PICO_OKEY, *play, "--script", "-"], stdin=subprocess.PIPE) as first:
        first.stdin.write(b"shot running.png\n")
        first.stdin.flush()
        while not (tmp_path / "running.png").exists():
            with pytest.raises(subprocess.TimeoutExpired):
                first.wait(0.02)
        for options in ([], ["--chip"], ["--script", "-"], ["--data", "link", "--script", "-"]):
            status, (error,) = run([*play, *options], typed="")
            assert status == 1 and "another `pico-okey play` is using" in error
        assert run(["play", "--data", "other", "--script", "-"], typed="") == (0, [])
        first.kill()
    assert run([*play, "--script", "-"], typed="") == (0, [])
