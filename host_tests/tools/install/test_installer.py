"""The installer against the real littlefs and REPL, with a game of a few small files."""

import random
from contextlib import contextmanager

import pytest

from pico_okey.chip import Chip
from pico_okey.errors import UserError
from pico_okey.install import connect
from pico_okey.install.bundle import MAIN, SIGNATURE
from pico_okey.install.installer import BOARD_NOTE, NOTICE, Installer

pytestmark = pytest.mark.chip

SHARED = random.Random(1).randbytes(3000)
OLD = {
    MAIN: SIGNATURE + b"print('old')\n",
    BOARD_NOTE: b"picosystem\n",
    "/pico_okey/same.mpy": b"same",
    "/pico_okey/changed.mpy": SHARED + b"old" * 1000,
    "/pico_okey/gone/stale.mpy": b"stale",
}
NEW = {
    MAIN: SIGNATURE + b"print('new')\n",
    BOARD_NOTE: b"picosystem\n",
    "/pico_okey/same.mpy": b"same",
    "/pico_okey/changed.mpy": b"new" * 1000 + SHARED,
    "/pico_okey/added/fresh.mpy": bytes(range(256)),
}
THEIRS = {
    "/saves/0.sav": b"a match",
    "/crash.log": b"a traceback",
    "/lib/sensor.py": b"",
    "/pico_okey/notes.txt": b"mine",
}
LIST = "/pico_okey/installed.txt"


def installed(game):
    return game | {LIST: "".join(f"{path}\n" for path in sorted(game)).encode()}


@contextmanager
def device(files):
    chip = Chip(files=files, installed=False, start=False)
    with chip.serve() as port, connect(port) as transport:
        yield chip, transport


def install(game, onto):
    with device(onto) as (chip, transport):
        outcome = Installer(transport).install(game)
    return outcome, chip.files()


def test_an_update_copies_what_changed_and_removes_only_its_own_stale_files():
    outcome, files = install(NEW, installed(OLD) | THEIRS)
    assert files == installed(NEW) | THEIRS
    assert (outcome.copied, outcome.removed) == (3, 1)


def test_a_damaged_file_is_the_only_one_copied_again():
    outcome, files = install(NEW, installed(NEW) | {"/pico_okey/same.mpy": b"sane"})
    assert (outcome.copied, files) == (1, installed(NEW))


def test_someone_elses_main_is_kept_and_so_is_an_earlier_copy(capsys):
    _, files = install(NEW, {MAIN: b"blink = 2", "/main_before_okey.py": b"blink = 1"})
    kept = {"/main_before_okey.py": b"blink = 1", "/main_before_okey_2.py": b"blink = 2"}
    assert files == installed(NEW) | kept
    assert "/main_before_okey_2.py" in capsys.readouterr().out


def test_a_boot_py_goes_with_someone_elses_program_but_stays_beside_the_game():
    boot = {"/boot.py": b"latch = 1"}
    assert install(NEW, boot)[1] == installed(NEW) | {"/boot_before_okey.py": b"latch = 1"}
    assert install(NEW, installed(OLD) | boot)[1] == installed(NEW) | boot


def test_a_full_device_is_refused_before_anything_changes():
    before = installed(OLD) | {"/music.wav": bytes(1370 * 1024)}
    with device(before) as (chip, transport), pytest.raises(UserError, match="no space.*KiB more"):
        Installer(transport).install(NEW)
    assert chip.files() == before


def test_a_device_that_fills_up_during_the_copy_says_so_and_runs_no_game(monkeypatch):
    monkeypatch.setattr(Installer, "_require_space", lambda *arguments: None)
    before = installed(OLD) | {"/music.wav": bytes(1370 * 1024)}
    with device(before) as (chip, transport), pytest.raises(UserError, match="no space.*filled up"):
        Installer(transport).install(OLD | {"/pico_okey/large.mpy": b"x" * 40_000})
    assert chip.files()[MAIN] == NOTICE


def test_a_file_that_arrives_damaged_is_caught_and_the_game_is_not_started():
    with device(installed(OLD)) as (chip, transport):
        swap = "add = lambda text, add=add: add(text) or new.tell() > 2000 and new.write(b'!')"
        installer = Installer(transport)
        transport.exec(swap)
        with pytest.raises(UserError, match="changed.mpy reads back wrong"):
            installer.install(NEW)
    assert chip.files()[MAIN] == NOTICE
    assert chip.files()["/pico_okey/changed.mpy"] == OLD["/pico_okey/changed.mpy"]


def test_wherever_the_cable_is_pulled_no_mix_runs_and_the_next_run_mends_it():
    states = {}
    with device(installed(OLD) | THEIRS) as (chip, transport):
        execute = transport.exec

        def execute_and_look(command):
            result = execute(command)
            files = chip.files()
            lasting = frozenset(item for item in files.items() if not item[0].endswith(".tmp"))
            states[lasting] = files
            return result

        transport.exec = execute_and_look
        Installer(transport).install(NEW)

    assert len(states) >= 7
    for files in states.values():
        assert (THEIRS | {BOARD_NOTE: OLD[BOARD_NOTE]}).items() <= files.items()
        game = {path: files[path] for path in OLD | NEW if path in files}
        assert files[MAIN] == NOTICE or game in (OLD, NEW)
        assert install(NEW, files)[1] == installed(NEW) | THEIRS


def test_a_cable_pulled_in_mid_copy_says_to_run_again_and_the_device_says_so_too():
    with pytest.raises(UserError, match="lost the connection.*run the command again"):
        with device(installed(OLD)) as (chip, transport):
            execute = transport.exec

            def execute_or_pull(command):
                if "old = " in command and "changed.mpy" in command:
                    transport.serial.close()
                return execute(command)

            transport.exec = execute_or_pull
            Installer(transport).install(NEW)
    chip.reset(start=False)
    chip.wait(500)
    assert b"half installed: run `pico-okey flash` again" in chip.console.received
