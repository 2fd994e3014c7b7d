"""The limits of docs/performance.md that are counts, on the emulated chip installed as files."""

import re
from functools import partial

import pytest

from host_tests.support.command import pico_okey
from pico_okey.chip import Chip
from pico_okey.dev.bench import pins
from pico_okey.dev.bench.report import AT_MOST
from pico_okey.dev.bench.tour import SEED, classic_tour
from pico_okey.dev.bench.work import Work

pytestmark = pytest.mark.chip

LEAST_FREE_HEAP = 145_000
MOST_NAMES = 1260  # one more, and MicroPython takes 9 kB in one piece for their next pool


@pytest.mark.parametrize("points", [6, pytest.param(40, marks=pytest.mark.soak)])
def test_a_whole_visit_with_hints_and_reviews_fits_the_least_heap_and_the_stack(points):
    with Chip(seed=SEED, free_heap=LEAST_FREE_HEAP) as chip:
        pins.answer_times(chip, classic_tour(points))  # which ends on the simulator's picture
        assert chip.stack_bytes <= AT_MOST["stack_bytes"]
        printed = chip.run_code("import micropython; micropython.qstr_info()", fresh=False)
    assert 700 < int(re.search(r"n_qstr=(\d+)", printed)[1]) <= MOST_NAMES


def test_random_keys_that_bounce_stay_within_the_stack():
    work = Work(hard_positions=60, tables=2, presses=40, reviews=1)
    depth = pins.stack(partial(Chip, seed=SEED, free_heap=LEAST_FREE_HEAP), work)["stack_bytes"]
    assert 3000 < depth <= AT_MOST["stack_bytes"]


def test_a_key_that_is_let_go_while_the_first_hint_loads_goes_on_working(tmp_path):
    start = "press ok\nwait 1300\n" * 2 + "press ok\nwait 9000\npress menu\nwait 1300\n"
    script = f"{start}hold ok 126\nwait 3000\nshot {tmp_path}/hint.png\npress ok\nwait 1000\n"
    script += f"shot {tmp_path}/table.png\n"
    status, _, errors = pico_okey("play", "--chip", "--seed", "1", "--script", "-", stdin=script)
    assert (status, errors) == (0, [])
    assert (tmp_path / "hint.png").read_bytes() != (tmp_path / "table.png").read_bytes()
