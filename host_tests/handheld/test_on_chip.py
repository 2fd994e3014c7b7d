"""The whole game on the emulated RP2040, by GPIO presses, against the simulator's frames."""

import pytest
from PIL import Image
from rp2040py.peripherals.ssi import CMD_SECTOR_ERASE

from host_tests.support.command import pico_okey
from host_tests.support.recording import record_round, replay
from okey.bots import EXPERT
from pico_okey import boards
from pico_okey.chip import Chip
from pico_okey.dev.players.classic import Player
from pico_okey.install import bundle
from pico_okey.sim import Simulator

pytestmark = pytest.mark.chip

SEED = 1


def test_the_files_that_flash_installs_play_a_round_to_its_result():
    parts = record_round(boards.DEFAULT, SEED, instant=False)
    chip = Chip(boards.DEFAULT, SEED)
    replay(parts, chip)
    assert chip.panel.hz == 62_500_000


def test_a_reset_in_mid_round_resumes_the_same_frame_and_the_round_goes_on_alike():
    parts = record_round("display_pack", SEED, moves=6, players=2, level=EXPERT, auto_arrange=False)
    chip = Chip("display_pack", SEED)
    replay(parts[:4], chip)
    chip.wait(5000)
    before = chip.frame()
    chip.reset()
    chip.settle()
    assert chip.frame() == before
    replay(parts[4:], chip)


@pytest.mark.parametrize("board", boards.names())
def test_each_board_shows_its_first_frame_and_hears_its_keys_through_its_own_pins(board):
    chip = Chip(board, SEED)
    with Simulator(board, SEED) as simulator:
        assert chip.frame() == simulator.frame()
        assert len(chip.frame().getcolors()) > 2
        for key in sorted(chip.board.keys, key=lambda key: key.role != "ok"):
            for handheld in (chip, simulator):
                handheld.press(key.name)
                handheld.settle()
            assert chip.frame() == simulator.frame(), key.name


def test_the_frozen_uf2_boots_into_a_game_whatever_files_are_left_on_the_flash():
    stale = b"raise SystemExit('a stale file ran')"
    names = ("main", "board_config", "okey/__init__", "lib/handheld", "pico_okey/okey/__init__")
    chip = Chip(seed=SEED, frozen=True, files={f"/{name}.py": stale for name in names})
    replay(record_round(boards.DEFAULT, SEED, moves=4, auto_arrange=False), chip)


def test_a_match_survives_a_move_to_the_frozen_uf2_and_back():
    parts = record_round(boards.DEFAULT, SEED, moves=6, players=2)
    chip = Chip(seed=SEED)
    replay(parts[:3], chip)
    for frozen, part in ((True, parts[3:5]), (False, parts[5:])):
        chip.wait(5000)
        before = chip.frame()
        chip.load_uf2(frozen)
        chip.settle()
        assert chip.frame() == before
        replay(part, chip)
    assert bundle.build(chip.board).items() <= chip.files().items()


def test_play_gives_the_same_shots_and_saves_with_and_without_the_chip(tmp_path):
    for name, options in (("simulator", ()), ("chip", ("--chip",))):
        script = "press ok\nwait 1000\n" * 4 + f"wait 9000\nshot {tmp_path / name}.png\n"
        arguments = ("--seed", "5", "--data", str(tmp_path / name), "--script", "-", *options)
        assert pico_okey("play", *arguments, stdin=script)[0] == 0
    assert Image.open(tmp_path / "chip.png") == Image.open(tmp_path / "simulator.png")
    resumed = []
    for name in ("simulator", "chip"):
        with Simulator(data=tmp_path / name) as simulator:
            resumed.append((simulator.app.store.session.match.round.hands, simulator.frame()))
    assert resumed[0] == resumed[1]


def test_a_press_that_begins_and_ends_within_a_flash_erase_is_not_lost(tmp_path):
    with Simulator(seed=SEED, data=tmp_path) as simulator:
        Player(simulator).start()
        simulator.settle()
        chip = Chip(data=tmp_path)
        flash, erases = chip.processor.mcu.ssi, []
        apply_command = flash._apply_command

        def stall_on_the_first_erase():
            if flash._tx_buffer[:1] == bytes([CMD_SECTOR_ERASE]) and not erases:
                erases.append(chip.processor.mcu.core.pm)
                chip.set_key("right", True, 100)
                chip.set_key("right", False, 160)
                chip.processor.clock.tick(400e6)
            apply_command()

        flash._apply_command = stall_on_the_first_erase
        for _ in range(40):
            for handheld in (chip, simulator):
                handheld.press("right")
                handheld.wait(5000)
            if erases:
                break
        assert erases == [True], "one erase, with interrupts masked"
        assert chip.frame() != simulator.frame()
        simulator.press("right")
        simulator.settle()
        assert chip.frame() == simulator.frame()
