"""The running game has the flash erased while it rests. test_endurance.py has the real littlefs."""

import builtins
import os

from pico_okey.dev.players.classic import Player
from pico_okey.sim import Simulator

WRITES_A_BLOCK = 15
ERASE_MS = 45


def test_once_an_erase_has_been_seen_most_others_are_made_ahead_of_a_save(monkeypatch):
    def open_on_flash(path, mode="r", *arguments, **options):
        if "w" in mode and Simulator.running:
            assert handheld.device.keys.flash_busy[0], "a press meanwhile would be dropped"
            writes.append(os.path.basename(path))
            if len(writes) % WRITES_A_BLOCK == 0:
                handheld.pico.stall(ERASE_MS)
        return real_open(path, mode, *arguments, **options)

    writes, real_open = [], open
    with Simulator(seed=1) as handheld:
        player = Player(handheld)
        player.start(players=2)
        monkeypatch.setattr(builtins, "open", open_on_flash)
        for _ in range(2):
            player.play_round()
            player.press("ok")
    erasing = writes[WRITES_A_BLOCK - 1 :: WRITES_A_BLOCK]
    assert erasing[0].endswith(".sav") and erasing[1:].count("new.tmp") > len(erasing) / 2
