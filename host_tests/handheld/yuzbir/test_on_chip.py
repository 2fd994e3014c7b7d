"""Okey 101 on the emulated RP2040, by GPIO presses, against the simulator's frames."""

from functools import cache

import pytest

from pico_okey import boards
from pico_okey.chip import Chip
from pico_okey.dev.bench.visitor import Visitor101
from pico_okey.install.heap import LEAST_FREE_HEAP
from pico_okey.sim import Simulator

pytestmark = pytest.mark.chip

CUT = "power cut"


class Recorder(Visitor101):
    def __init__(self, simulator, frames):
        super().__init__(simulator)
        self.frames = frames

    def press(self, *names):
        for name in names:
            super().press(name)
            self.frames.append((name, self.simulator.frame()))


@cache
def recorded_match(rounds, folder):
    """`(key, frame)` from an empty flash to the standings, with the power cut after a lay."""
    frames = []
    with Simulator(boards.DEFAULT, 3, folder) as simulator:
        player = Recorder(simulator, frames)
        player.start(rounds=rounds)
        while not (player.await_turn() and player.round.lays):
            if player.screen_name == "Table":
                player.make(player.next_move())
            else:
                player.press("ok")
    with Simulator(boards.DEFAULT, 3, folder) as simulator:
        player = Recorder(simulator, frames)
        frames.append((CUT, simulator.frame()))
        assert player.round.lays
        player.play_match()
    return frames


@pytest.mark.parametrize("rounds", [1, pytest.param(5, marks=pytest.mark.soak)])
@pytest.mark.parametrize("frozen", [False, True])
def test_a_whole_match_with_a_power_cut_in_the_middle_of_a_lay(tmp_path_factory, frozen, rounds):
    frames = recorded_match(rounds, tmp_path_factory.getbasetemp() / f"match-101-{rounds}")
    with Chip(seed=3, frozen=frozen, free_heap=LEAST_FREE_HEAP) as chip:
        for number, (key, frame) in enumerate(frames):
            if key == CUT:
                chip.reset()
            else:
                chip.press(key)
            chip.settle(4100)
            assert chip.frame() == frame, f"the frames differ after {key}, number {number}"
