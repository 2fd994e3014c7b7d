"""The limits that are counts, on the emulated chip: the heaviest board, with the full save."""

from functools import partial

import pytest

from host_tests.support.command import pico_okey
from pico_okey.chip import Chip
from pico_okey.dev.bench import inside, pins, report
from pico_okey.dev.bench.limits import AT_MOST
from pico_okey.dev.bench.saves import BOARD, SEED
from pico_okey.dev.bench.work import PLACES, Work
from pico_okey.install.heap import LEAST_FREE_HEAP

pytestmark = pytest.mark.chip

SHORT = Work(hard_positions=60, tables=2, presses=40, start_points=6, rounds_of_101=1, reviews=1)
LONG = Work(start_points=40, rounds_of_101=11)


def soak(*values):
    return pytest.param(*values, marks=pytest.mark.soak)


@pytest.mark.parametrize(
    ("place", "work"),
    [("classic", SHORT), ("101", SHORT), *(soak(place, LONG) for place in PLACES)],
)
def test_a_whole_visit_fits_the_least_heap_and_the_stack(place, work):
    visit = work.visit(place)
    with Chip(BOARD, SEED, files=visit.saves, free_heap=LEAST_FREE_HEAP) as chip:
        pins.answer_times(chip, visit)  # which fails on any picture but the simulator's
        assert chip.stack_bytes <= AT_MOST["stack_bytes"]


@pytest.mark.parametrize(
    ("place", "work"), [("classic", SHORT), *(soak(place, LONG) for place in PLACES)]
)
def test_random_keys_that_bounce_fit_the_least_heap_and_the_stack(place, work):
    (depth,) = pins.stack(place, partial(Chip, BOARD, SEED), work).values()
    assert 3000 < depth <= AT_MOST["stack_bytes"]


# Only these are within the limit. `make bench` reports the rest: see docs/performance.md.
@pytest.mark.parametrize(
    ("place", "frozen"), [("puzzles", False), soak("puzzles", True), soak("classic", True)]
)
def test_a_visit_keeps_within_the_live_heap(place, frozen):
    with Chip(BOARD, SEED, frozen=frozen) as chip:
        figures = inside.heap(place, chip, SHORT)
    assert report.misses(report.as_frozen(figures) if frozen else figures) == [], figures


def test_a_key_that_is_let_go_while_the_first_hint_loads_goes_on_working(tmp_path):
    start = "press ok\nwait 1300\n" * 2 + "press ok\nwait 9000\npress menu\nwait 1300\n"
    steps = f"{start}hold ok 126\nwait 3000\npress ok\nwait 3000\n"
    for name, options in ("simulator", ()), ("chip", ("--chip",)):
        script = f"{steps}shot {tmp_path}/{name}.png\n"
        status, _, errors = pico_okey(
            "play", *options, "--seed", "1", "--script", "-", stdin=script
        )
        assert (status, errors) == (0, [])
    assert (tmp_path / "chip.png").read_bytes() == (tmp_path / "simulator.png").read_bytes()
