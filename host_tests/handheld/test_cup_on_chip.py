"""Key scripts that climb the cup and solve puzzles on the emulated RP2040, between power cuts."""

import io

import pytest
from assets import words

from handheld.luck.ledger import Ledger
from handheld.puzzles.progress import Progress
from handheld.storage.state import CUP, CUP_MATCH, LUCK, PUZZLES
from host_tests.support.command import pico_okey
from host_tests.support.compared import ledger_of
from host_tests.support.cups import at_match_point, blank, saved_parts
from pico_okey import script
from pico_okey.chip import Chip
from pico_okey.dev.bench.limits import AT_MOST
from pico_okey.dev.bench.puzzler import Puzzler, solution
from pico_okey.install.heap import LEAST_FREE_HEAP
from pico_okey.sim import Simulator

SEED = 4  # the hard bot's moves win the first two tables in few turns
SHORT_LAST_ROUND = 434  # the seed of a match


class Resting:
    """The chip, left to come to rest after each press as the simulator was."""

    def __init__(self, chip):
        self._chip = chip

    def press(self, name):
        self._chip.press(name)
        self._chip.settle(1000)


def on_both(folder, play):
    """Find keys on the simulator, then run them on the chip. Both end in a power cut."""
    with Simulator(seed=SEED, data=folder / "simulator") as simulator:
        visitor = Puzzler(simulator)
        play(visitor)
        frame = simulator.frame()
    keys = io.StringIO("".join(f"press {key}\n" for key in visitor.presses))
    with Chip(seed=SEED, data=folder / "chip", free_heap=LEAST_FREE_HEAP) as chip:
        chip.settle(1000)
        script.run(script.read(keys, chip.board), Resting(chip))
        chip.wait(4100)
        assert chip.frame() == frame
        assert chip.stack_bytes <= AT_MOST["stack_bytes"]
    parts = saved_parts(folder / "chip")
    assert parts == saved_parts(folder / "simulator")
    return parts


def to_the_first_table(visitor):
    visitor.choose("English")
    visitor.choose(words.SETTINGS)
    visitor.set(words.SPEED, words.SPEEDS + 3)
    visitor.back()
    visitor.choose(words.CUP)
    visitor.press("ok")
    a_few_moves(visitor)


def a_few_moves(visitor):
    for _ in range(3):
        visitor.make(visitor.next_move())


def to_the_next_table(visitor):
    """From the last result or the standings."""
    while visitor.screen_name != "Table":
        visitor.press("ok")
    a_few_moves(visitor)


def to_the_puzzles(visitor):
    visitor.press("menu")
    visitor.choose(words.MAIN_MENU)
    visitor.choose(words.PUZZLES)


def one_puzzle(visitor):
    visitor.go_on()
    visitor.solve()


def back_to_the_table(visitor):
    visitor.leave()
    visitor.press("ok")
    assert visitor.session.part == CUP_MATCH
    a_few_moves(visitor)


@pytest.mark.chip
def test_two_tables_and_a_puzzle_of_each_kind_from_an_empty_flash(tmp_path):
    assert CUP not in on_both(tmp_path, to_the_first_table)
    for table in 1, 2:
        assert on_both(tmp_path, Puzzler.play_match)[CUP] == bytes((table,))
        parts = on_both(tmp_path, to_the_next_table)
    assert parts[CUP] == b"\2" and Ledger(parts[LUCK]).rounds_waiting() >= 4
    on_both(tmp_path, to_the_puzzles)
    for solved in 1, 2, 3:
        assert Progress(on_both(tmp_path, one_puzzle)[PUZZLES]).count() == solved
    assert on_both(tmp_path, back_to_the_table)[CUP] == b"\2"


@pytest.mark.chip
def test_the_last_round_of_a_table_its_replay_and_the_next_deal(tmp_path):
    for runtime in "simulator", "chip":
        (tmp_path / runtime).mkdir()
        at_match_point(blank(tmp_path / runtime), 0, 0, 0, SHORT_LAST_ROUND)

    def into_the_replay(visitor):
        visitor.play_round()
        visitor.press("menu")
        visitor.choose(words.REPLAY)
        visitor.press("ok")
        visitor.make(visitor.next_move())

    parts = on_both(tmp_path, into_the_replay)
    assert parts[CUP] == b"\1" and Ledger(parts[LUCK]).rounds_waiting() == 1
    after = on_both(tmp_path, to_the_next_table)
    assert (after[CUP], after[LUCK]) == (parts[CUP], parts[LUCK])


@pytest.mark.chip
def test_progress_travels_to_a_new_handheld_with_backup_and_restore(tmp_path):
    (tmp_path / "old").mkdir()
    store = at_match_point(blank(tmp_path / "old"), 3, 3, 0)
    store.state.parts[CUP + 1] = b"\2"
    store.state.parts[LUCK] = ledger_of(412, -388, -240, 1500).pack()
    store.save()
    with Simulator(data=tmp_path / "old") as simulator:
        visitor = Puzzler(simulator)
        to_the_puzzles(visitor)
        for _ in range(2):
            one_puzzle(visitor)
        visitor.go_on()
        visitor.use(*solution(3)[:3])
        simulator.wait(4100)
    before = saved_parts(tmp_path / "old")
    for command, handheld in ("backup", "old"), ("restore", "new"):
        with Chip(data=tmp_path / handheld) as chip, chip.serve() as port:
            assert pico_okey(command, str(tmp_path / "copy"), "--port", port)[::2] == (0, [])
    assert saved_parts(tmp_path / "new") == before
    assert {CUP, CUP + 1, CUP_MATCH, LUCK} < before.keys()
    assert Progress(before[PUZZLES]).count() == 2
