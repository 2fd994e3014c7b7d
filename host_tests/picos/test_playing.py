"""One match on each Pico, from the official MicroPython to the UF2 and back, by key presses."""

from contextlib import contextmanager

import pytest

from host_tests.support.any_pico import switched_on
from host_tests.support.flash_images import blank, copy_game, copy_stock, put_files
from pico_okey import boards
from pico_okey.dev.players.classic import Player
from pico_okey.dev.toolchain import picos
from pico_okey.install import bundle
from pico_okey.sim import Simulator

# isort: split
from assets import words

pytestmark = pytest.mark.chip

SEED = 1
SAVED_MS = 5000
ASLEEP_MS = 70_000


class MirroredPlayer(Player):
    """Plays on the simulator and on a chip, whose frames must agree whenever both are at rest."""

    def __init__(self, simulator, chip):
        super().__init__(simulator)
        self.chip = chip
        self.on_both(lambda handheld: None, "switching on")

    def on_both(self, action, name):
        for handheld in (self.simulator, self.chip):
            action(handheld)
            handheld.settle()
        assert self.chip.frame() == self.simulator.frame(), f"the frames differ after {name}"

    def press(self, *names):
        for name in names:
            self.on_both(lambda handheld, name=name: handheld.press(name), name)

    def take_a_hint(self):
        table = self.chip.frame()
        self.press("menu")
        self.choose(words.HINT)
        assert self.chip.frame() != table
        self.back()

    def sleep_and_wake(self):
        table = self.chip.frame()
        self.on_both(lambda handheld: handheld.wait(ASLEEP_MS), "a minute's rest")
        assert (self.chip.panel.asleep, self.chip.panel.backlight) == (True, 0)
        self.press("right")
        assert self.chip.frame() == table

    def move(self):
        table = self.chip.frame()
        self.make(self.next_move())
        assert self.await_turn()
        assert self.chip.frame() != table
        assert self.chip.panel.hz == 62_500_000


@contextmanager
def playing(pico, flash, data, usb):
    with Simulator(seed=SEED, data=data) as simulator, switched_on(pico, flash, SEED, usb) as chip:
        player = MirroredPlayer(simulator, chip)
        yield player
        player.on_both(lambda handheld: handheld.wait(SAVED_MS), "saving")


def installed_with_a_match(pico, data):
    with Simulator(seed=SEED, data=data) as simulator:
        player = Player(simulator)
        player.start(players=2)
        assert player.await_turn()
        simulator.wait(SAVED_MS)
    saves = {f"/saves/{file.name}": file.read_bytes() for file in (data / "saves").iterdir()}
    flash = blank(pico)
    copy_stock(flash, pico)
    put_files(flash, pico, bundle.build(boards.load(boards.DEFAULT)) | saves)
    return flash


@pytest.mark.parametrize("pico", picos.ALL, ids=lambda pico: pico.name)
def test_a_match_goes_on_from_the_official_build_to_the_uf2_and_back(pico, tmp_path):
    flash = installed_with_a_match(pico, tmp_path)
    # Only over USB is a traceback seen, and only without it does `lightsleep` really sleep.
    usb = pico == picos.without_radio(pico)
    for copy_uf2 in (copy_game, copy_stock):
        copy_uf2(flash, pico)
        with playing(pico, flash, tmp_path, usb) as player:
            if usb:
                player.take_a_hint()
            player.sleep_and_wake()
            if copy_uf2 is copy_game:
                player.move()  # for the official build to resume


@pytest.mark.soak
def test_a_new_pico_2_plays_a_whole_round(tmp_path):
    flash = blank(picos.PICO2)
    copy_game(flash, picos.PICO2)
    with playing(picos.PICO2, flash, tmp_path, usb=True) as player:
        player.start(instant=False)
        assert player.play_round()
