"""`flash` over whatever a Pico ran before: it ends with the game running, or names the cause."""

import time

import pytest

from host_tests.support.small_game import SMALL_GAME
from pico_okey import boards
from pico_okey.chip import Chip
from pico_okey.cli import main
from pico_okey.install import bundle, connect, repl, runtime, trial
from pico_okey.install.heap import LEAST_FREE_HEAP

pytestmark = pytest.mark.chip

PRINTS = b"import machine\ntimer = machine.Timer(period=%d, callback=lambda _: print('> OK'))\n"
FEEDS = b"""import machine
dog = machine.WDT(timeout=%d)
while True:
    dog.feed()
    machine.lightsleep(50)
"""
FEEDS_BY_TIMER = b"""import machine
dog = machine.WDT(timeout=1000)
timer = machine.Timer(period=100, callback=lambda _: dog.feed())
"""
WAITS_AFTER_A_SOFT_RESET = b"""import machine, time
while time.ticks_ms() > 200:
    machine.lightsleep(50)
"""
RETRIES = b"""import time
while True:
    try:
        time.sleep(100)
    except:
        time.sleep_ms(100)
"""
OLD_PROGRAMS = {
    "a timer that prints": {"/boot.py": PRINTS % 100},
    "a timer that floods": {"/boot.py": PRINTS % 2},
    "a watchdog": {"/main.py": FEEDS % 4000},
    "a quick watchdog": {"/main.py": FEEDS % 500},
    "a watchdog in boot.py": {"/boot.py": FEEDS_BY_TIMER},
    "a loop that catches everything": {"/main.py": RETRIES},
    "a prompt": {"/main.py": b"while True: input('name? ')"},
}


@pytest.fixture
def small_game(monkeypatch):
    monkeypatch.setattr(bundle, "build", lambda board: SMALL_GAME)


def running(files, **options):
    chip = Chip(installed=False, start=False, files=files, **options)
    chip.wait(300)
    return chip


def flash(chip):
    with chip.serve() as port:
        return main(["flash", "--port", port])


def assert_the_game_starts_once_and_alone(chip):
    chip.wait(1000)
    chip.console.take()
    chip.wait(5000)
    lines = chip.console.take().decode().split("\r\n")[1:-1]
    ticks = [int(line.removeprefix("the game runs ")) for line in lines]
    assert ticks == list(range(ticks[0], ticks[-1] + 1)) and len(ticks) > 20


@pytest.mark.parametrize("files", OLD_PROGRAMS.values(), ids=OLD_PROGRAMS)
def test_an_old_program_is_stopped_and_kept(files, small_game, capsys):
    chip = running(files)
    assert flash(chip) == 0
    assert capsys.readouterr().out.endswith("The game is running.\n")
    kept = {path.replace(".py", "_before_okey.py"): text for path, text in files.items()}
    assert kept.items() <= chip.files().items()
    assert_the_game_starts_once_and_alone(chip)


@pytest.mark.parametrize("name", ["a timer that prints", "a watchdog", "a watchdog in boot.py"])
def test_connecting_alone_gives_a_lasting_quiet_session_and_changes_no_file(name):
    chip = running(OLD_PROGRAMS[name])
    with chip.serve() as port, connect(port) as transport:
        assert transport.exec("import machine\nfor _ in range(45): machine.lightsleep(100)") == b""
    assert chip.files() == OLD_PROGRAMS[name]


@pytest.mark.parametrize(
    ("boot", "cause"),
    [
        (FEEDS_BY_TIMER, "it starts the watchdog"),
        (b"frame = bytearray(100_000)", "it leaves only 12"),
        (WAITS_AFTER_A_SOFT_RESET, "it does not end"),
    ],
    ids=["watchdog", "heap", "endless"],
)
def test_a_boot_py_beside_the_game_goes_if_it_is_in_the_way(
    boot, cause, small_game, capsys, monkeypatch
):
    monkeypatch.setattr(repl, "PATIENCE_S", 5)
    chip = running(SMALL_GAME | {"/boot.py": boot})
    assert flash(chip) == 0
    assert f"does not start after the device's boot.py: {cause}" in capsys.readouterr().out
    assert chip.files()["/boot_before_okey.py"] == boot
    assert_the_game_starts_once_and_alone(chip)


def test_a_boot_py_beside_the_game_stays_if_the_game_runs(small_game):
    chip = running(SMALL_GAME | {"/boot.py": PRINTS % 100})
    assert flash(chip) == 0
    assert chip.files()["/boot.py"] == PRINTS % 100


def test_a_boot_py_that_takes_the_files_away_is_named(small_game, capsys):
    assert flash(running({"/boot.py": b"import os\nos.umount('/')"})) == 1
    assert "no file system mounted: if its own boot.py" in capsys.readouterr().err


def test_a_caller_can_look_at_the_stopped_program_before_it_is_forgotten():
    seen = []

    def look(transport):
        seen.append(transport.eval("'app' in globals()"))

    with running(SMALL_GAME).serve() as port, connect(port, on_stop=look) as transport:
        look(transport)
    assert seen == [True, False]


def test_a_program_that_cannot_be_stopped_is_given_up_within_30_seconds(capsys):
    deaf = b"import machine, micropython\nmicropython.kbd_intr(-1)\n"
    deaf += b"while True: machine.lightsleep(50)"
    chip = running({"/boot.py": PRINTS % 10, "/main.py": deaf})
    started = time.monotonic()
    assert flash(chip) == 1
    assert time.monotonic() - started < 30
    assert "has locked it up, see `pico-okey rescue" in capsys.readouterr().err


def test_too_small_a_heap_is_refused_before_anything_changes(small_game, capsys):
    chip = running({"/main.py": b"blink = 1"}, free_heap=LEAST_FREE_HEAP - 1000)
    assert flash(chip) == 1
    assert f"the game needs {LEAST_FREE_HEAP:,}: hold BOOTSEL" in capsys.readouterr().err
    assert chip.files() == {"/main.py": b"blink = 1"}


def test_the_least_heap_is_accepted_and_the_real_game_is_seen_to_run_in_it_without_writing():
    chip = Chip(free_heap=LEAST_FREE_HEAP, start=False, files={"/saves/0.sav": b"damaged"})
    before = chip.files()
    with chip.serve() as port, connect(port) as transport:
        runtime.require_suitable(runtime.identify(transport))
        assert trial.fault(transport) is None
    assert chip.panel.pixel_bytes and chip.files() == before


def test_the_trial_cannot_write_and_the_session_can_again():
    writes = b"try:\n open('mark', 'w').close()\nexcept OSError:\n pass\n"
    chip = running({"/game.py": b""})
    with chip.serve() as port, connect(port) as transport:
        transport.fs_writefile(bundle.MAIN, writes + SMALL_GAME[bundle.MAIN])
        assert trial.fault(transport) is None
        transport.fs_rmfile("/game.py")
    assert list(chip.files()) == [bundle.MAIN]


def test_a_micropython_with_a_program_built_in_is_known():
    with Chip(frozen=True).serve() as port, connect(port) as transport:
        assert runtime.identify(transport).frozen_scripts == ("main.py",)


def test_a_game_that_crashes_as_it_starts_is_reported_with_its_error(monkeypatch, capsys):
    board = boards.load(boards.DEFAULT)
    broken = bundle.build(board, {"board_config.py": f"{board.config_source()}1 // 0".encode()})
    monkeypatch.setattr(bundle, "build", lambda board: broken)
    assert flash(running(broken, strict=False)) == 1
    output = capsys.readouterr()
    assert "does not start (ZeroDivisionError: divide by zero)" in output.err
    assert "is running" not in output.out


def test_a_game_that_draws_nothing_is_reported(monkeypatch, capsys):
    dark = {bundle.MAIN: SMALL_GAME[bundle.MAIN].replace(b"lit = True", b"lit = False")}
    monkeypatch.setattr(bundle, "build", lambda board: dark)
    monkeypatch.setattr(repl, "PATIENCE_S", 3)
    assert flash(running({})) == 1
    assert "does not start (it draws nothing)" in capsys.readouterr().err
