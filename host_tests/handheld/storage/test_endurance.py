"""Power cuts, wear and mutated saves. The soak forms print docs/save-format.md's figures."""

from pathlib import Path

import pytest

from handheld.storage import decoder
from handheld.storage.store import INLINE_BYTES
from host_tests.support import mutated_saves
from host_tests.support.saved_games import ONE_PAGE_BYTES
from host_tests.support.unix_call import call_in_firmware
from pico_okey.dev.players.classic import Player
from pico_okey.sim import Simulator

FIXTURES = sorted(map(str, Path(__file__).parent.glob("fixtures/*/*.sav")))
FORMAT_1 = sorted(map(str, Path(__file__).parent.glob("fixtures/v1/*.sav")))
PICO, PICO_W = 352, 212  # blocks in the file system
RATED_ERASES = 100_000
SAVES_IN_A_ROUND = 100  # more than a round makes: see the test of a slow player
LARGE_BYTES = 1280
ROOMY = "8M"  # a heap for a flash whose every block has been written


@pytest.mark.unix
def test_a_power_cut_in_the_first_saves_resumes_before_or_after_the_move():
    seen = call_in_firmware("power_cuts.run", 1, 1)
    assert seen["cuts"] > 300 and seen["erases"] > 2 and seen["before"] and seen["after"]
    assert seen["rounds_counted"] == 1


@pytest.mark.unix
def test_a_power_cut_while_littlefs_moves_a_worn_block_loses_nothing():
    seen = call_in_firmware("power_cuts.run", 1, 2, 100)  # it does so after 101 erases
    assert seen["new_blocks"] == 1


@pytest.mark.unix
def test_a_power_cut_at_any_point_of_a_migration_from_format_1_loses_nothing():
    assert call_in_firmware("power_cuts.migrate", FORMAT_1) >= 14 * len(FORMAT_1) > 0


@pytest.mark.parametrize(
    "most", [pytest.param(1, marks=pytest.mark.unix), pytest.param(20, marks=pytest.mark.soak)]
)
def test_a_power_cut_in_either_game_a_lay_the_cup_a_comparison_or_a_puzzle_loses_nothing(most):
    seen = call_in_firmware("power_cuts.run_everything", 4, most)
    print(seen)
    sorts = {sort.split()[0] for sort in seen["saves"]}
    assert sorts == set("restart classic yuzbir lay result cup trophy luck compared puzzle".split())
    assert seen["saves"]["lay (changes)"] and seen["before"] and seen["after"]
    assert any(sort.endswith("(large)") for sort in seen["saves"])


@pytest.mark.soak
def test_a_power_cut_in_any_program_or_erase_of_forty_rounds_resumes():
    seen = call_in_firmware("power_cuts.run", 40, 3)
    print(seen)
    assert seen["cuts"] >= 5000 and seen["new_blocks"] > 2
    assert seen["rounds_counted"] == 40


@pytest.mark.unix
@pytest.mark.parametrize("trouble", ["full", "broken"])
def test_on_a_full_or_failing_littlefs_the_game_says_so_once_and_saves_again_later(trouble):
    assert call_in_firmware("flash_wear.play_when", trouble) == {
        "notices": ["write_failed"],
        "resumed": True,
    }


@pytest.mark.parametrize(
    "rounds", [pytest.param(10, marks=pytest.mark.unix), pytest.param(500, marks=pytest.mark.soak)]
)
def test_a_round_costs_few_erases(rounds):
    cost = call_in_firmware("flash_wear.cost_of_rounds", rounds)
    print(cost)
    # No round is compared with the expert's here, so those that wait make a save of two pages.
    assert 6 * cost["erases"] < cost["saves"] < SAVES_IN_A_ROUND


@pytest.mark.parametrize("game", [0, 1], ids=["classic", "101"])
@pytest.mark.parametrize(
    "rounds", [pytest.param(11, marks=pytest.mark.unix), pytest.param(110, marks=pytest.mark.soak)]
)
def test_with_everything_in_the_save_a_move_seldom_waits_for_an_erase(game, rounds):
    cost = call_in_firmware("flash_wear.cost_with_a_full_save", game, rounds, heap=ROOMY)
    print(cost)
    assert cost["met_an_erase"] < 0.02
    assert 4 * cost["erases"] < cost["saves"] < SAVES_IN_A_ROUND
    assert INLINE_BYTES < cost["largest_save"] < LARGE_BYTES


@pytest.mark.unix
def test_a_power_cut_while_a_block_is_erased_ahead_loses_nothing():
    seen = call_in_firmware("power_cuts.erase_ahead", 2)
    assert seen["erases"] == 2 and seen["programs"] > 2


@pytest.mark.unix
def test_a_power_cut_while_an_older_version_s_saves_are_put_aside_loses_neither_version_s():
    assert call_in_firmware("power_cuts.put_aside", FORMAT_1[0]) > 50


@pytest.mark.unix
def test_what_a_save_costs_goes_up_at_the_two_sizes_that_the_store_s_tests_assume():
    sizes = ONE_PAGE_BYTES, ONE_PAGE_BYTES + 1, INLINE_BYTES, INLINE_BYTES + 1
    pages, erases = zip(*(call_in_firmware("flash_wear.cost_of_size", size) for size in sizes))
    assert pages[:2] == (1, 2)
    assert erases[0] < 0.1 and erases[2] < 0.3 and 1 < erases[3] < 1.1


class SlowPlayer(Player):
    def press(self, *names):
        for name in names:
            self.simulator.wait(2000)
            super().press(name)


@pytest.mark.soak
def test_a_slow_player_s_round_makes_fewer_saves_than_the_flash_s_life_assumes():
    def saves_so_far():
        return max(decoder.unseal(path.read_bytes())[1] for path in handheld.data.glob("saves/*"))

    rounds = saves = 0
    for seed in range(3):
        with Simulator(seed=seed) as handheld:
            player = SlowPlayer(handheld)
            player.start(auto_arrange=False)
            saves -= saves_so_far()
            player.play_match()
            saves += saves_so_far()
            rounds += player.session.match.round_number
    print(f"{saves / rounds:.0f} saves a round over {rounds} rounds")
    assert saves / rounds < SAVES_IN_A_ROUND


@pytest.mark.soak
@pytest.mark.parametrize("blocks", [PICO, PICO_W])
@pytest.mark.parametrize(("padding", "least"), [(0, 1_000_000), (LARGE_BYTES, 100_000)])
def test_the_flash_lasts_with_a_power_cycle_after_each_round(blocks, padding, least):
    endurance = 200
    worn = call_in_firmware(
        "flash_wear.wear_out", blocks, endurance, SAVES_IN_A_ROUND, padding, heap=ROOMY
    )
    rounds = worn["saves"] / SAVES_IN_A_ROUND * RATED_ERASES / endurance
    print(worn, f"{rounds:,.0f} rounds")
    assert rounds >= least


@pytest.mark.soak
def test_littlefs_moves_the_saves_from_block_to_block():
    share = call_in_firmware("flash_wear.hottest_block", 400_000, SAVES_IN_A_ROUND)
    print(f"the most worn block takes {share:.1%} of the erases")
    assert share < 0.25


def check_outcomes(seen, count):
    assert sum(seen.values()) == count
    assert seen.keys() - {"kept_aside"} == {"accepted", "restored_older", "lost", "newer"}


def test_mutated_saves_never_stop_the_boot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    check_outcomes(mutated_saves.run(150, 1, FIXTURES, play=False), 150)


@pytest.mark.parametrize(
    "count",
    [pytest.param(1000, marks=pytest.mark.unix), pytest.param(30_000, marks=pytest.mark.soak)],
)
def test_mutated_saves_never_stop_the_boot_on_micropython(count, tmp_path):
    seen = call_in_firmware(
        "mutated_saves.run", count, 2, FIXTURES, cwd=tmp_path, heap=ROOMY, timeout=count // 5
    )
    print(seen)
    check_outcomes(seen, count)


@pytest.mark.parametrize(
    "count", [pytest.param(200, marks=pytest.mark.unix), pytest.param(5000, marks=pytest.mark.soak)]
)
def test_a_mutated_file_among_four_never_stops_the_boot(count, tmp_path):
    seen = call_in_firmware("mutated_saves.run_with_changes", count, 4, cwd=tmp_path, heap=ROOMY)
    print(seen)
    assert seen["accepted"] and seen["restored_older"]
