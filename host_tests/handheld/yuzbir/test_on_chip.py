"""Okey 101 on the emulated RP2040, by GPIO presses, against the simulator's frames."""

import re
from functools import cache

import pytest

from pico_okey import boards
from pico_okey.chip import Chip
from pico_okey.dev.bench import pins
from pico_okey.dev.bench.report import AT_MOST
from pico_okey.dev.bench.table_101 import Visitor101, tour_101
from pico_okey.dev.bench.tour import SEED
from pico_okey.sim import Simulator

pytestmark = pytest.mark.chip

LEAST_FREE_HEAP = 145_000
MOST_NAMES = 1260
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


@pytest.mark.parametrize("rounds", [1, pytest.param(11, marks=pytest.mark.soak)])
def test_a_whole_visit_with_the_coach_fits_the_least_heap_and_the_stack(rounds):
    with Chip(seed=SEED, free_heap=LEAST_FREE_HEAP) as chip:
        pins.answer_times(chip, tour_101(rounds)[1])  # which ends on the simulator's picture
        assert chip.stack_bytes <= AT_MOST["stack_bytes"]
        printed = chip.run_code("import micropython; micropython.qstr_info()", fresh=False)
    assert 700 < int(re.search(r"n_qstr=(\d+)", printed)[1]) <= MOST_NAMES
