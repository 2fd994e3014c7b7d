import json
from dataclasses import replace
from pathlib import Path

import pytest

from okey import solver
from okey.notation import parse_indicator, parse_tiles
from pico_okey.cli import main
from pico_okey.commands import bench
from pico_okey.dev.bench import inside, report, suite, thinking
from pico_okey.dev.bench.limits import AT_MOST
from pico_okey.dev.bench.probes import sample
from pico_okey.dev.bench.probes.plain_search import plain_distance
from pico_okey.dev.bench.probes.plain_search_101 import plain_meld_value
from pico_okey.dev.bench.work import Work, percentile, spread

CASES_101 = Path(__file__).parents[1] / "okey" / "cases" / "hands-101.tsv"


def small_work():
    sizes = {"timed_decisions": 3, "ranked_decisions": 2, "tables": 2, "presses": 4, "slides": 2}
    return Work(hard_positions=60, expert_positions=20, turns_of_101=40, **sizes)


def test_the_plain_search_that_is_the_baseline_is_exact():
    for position in sample.played_positions(2, 60)[::3]:
        tiles = bytes.fromhex(position["hand"])
        assert plain_distance(tiles[1:], tiles[0]) == solver.distance(tiles[1:], tiles[0])


def test_percentiles_and_spreads_are_taken_from_the_values_themselves():
    values = list(range(200, 0, -1))
    assert (percentile(values, 50), percentile(values, 99), percentile([7], 99)) == (100, 198, 7)
    assert spread("abcde", 3) == ["a", "c", "e"]


def rows(figures):
    return [" ".join(line.split()) for line in report.table(figures)][1:]


def test_each_figure_is_set_beside_its_limit_and_a_miss_by_either_install_is_marked(monkeypatch):
    monkeypatch.setattr(report, "AT_MOST", {"a_ms": 6, "boot_ms": 9, "boot_frozen_ms": 4})
    monkeypatch.setattr(report, "AT_LEAST", {"b_fps": 30})
    figures = {"a_ms": 6, "b_fps": 29.5, "boot_ms": 9, "c_ms": 1200}
    figures |= report.as_frozen({"a_ms": 7, "boot_ms": 4})
    assert report.misses(figures) == ["b_fps", "frozen_a_ms"]
    assert rows(figures) == [
        "a_ms 6 7 <= 6 MISSED",
        "b_fps 29.5 >= 30 MISSED",
        "boot_ms 9 4 <= 9; <= 4 met",
        "c_ms 1,200",
    ]


def test_keys_name_the_install_and_whether_a_time_is_charged():
    figures = dict.fromkeys(("boot_ms", "animation_fps", "heap_cup_bytes", "stack_bytes"), 1)
    assert list(report.as_frozen(report.as_charged(figures))) == [
        "charged_boot_frozen_ms",
        "charged_frozen_animation_fps",
        "heap_cup_frozen_bytes",
        "frozen_stack_bytes",
    ]


def test_waiting_is_limited_on_the_charged_chip_and_thinking_on_the_uncharged():
    slow = {"repaint_ms": 10**6, "expert_ms_max": 10**6}
    assert report.misses(slow | report.as_charged(slow)) == ["expert_ms_max", "charged_repaint_ms"]


@pytest.mark.parametrize("install", [dict, report.as_frozen])
def test_a_repaint_must_beat_the_full_framebuf(install):
    for baseline, missed in (20, 1), (21, 0):
        figures = install(report.as_charged({"repaint_ms": 20, "full_framebuf_ms": baseline}))
        assert len(report.misses(figures)) == missed


@pytest.mark.parametrize("place", ["101", "cup", "puzzles"])
def test_every_place_has_the_classic_games_limits(place):
    limits = {
        f"charged_frozen_any_key_{place}_ms_p99": AT_MOST["charged_any_key_ms_p99"],
        f"heap_{place}_frozen_bytes": AT_MOST["heap_frozen_bytes"],
        f"stack_{place}_bytes": AT_MOST["stack_bytes"],
    }
    assert report.misses(limits) == []
    assert report.misses({key: limit + 1 for key, limit in limits.items()}) == list(limits)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--only", "keys"], "keys cannot be measured on a board"), ([], "there is no port")],
)
def test_what_a_board_cannot_do_is_refused_at_once(arguments, cause, tmp_path, capsys):
    port, output = tmp_path / "no-port", tmp_path / "bench.json"
    assert main(["bench", "--port", str(port), "--output", str(output), *arguments]) == 1
    assert cause in capsys.readouterr().err and not output.exists()


@pytest.mark.unix
def test_a_long_match_is_played_through_the_whole_game_and_its_heap_stays_flat():
    figures = inside.long_match(Work(start_points=4))
    assert figures["long_match_rounds"] >= 15
    assert figures["long_match_heap_growth_bytes"] <= AT_MOST["long_match_heap_growth_bytes"]


def test_the_plain_search_that_is_the_baseline_in_101_is_exact():
    for row in CASES_101.read_text().splitlines()[1::50]:
        indicator, tiles, value, _ = row.split("\t")
        indicator = parse_indicator(indicator)
        assert plain_meld_value(parse_tiles(tiles, [indicator]), indicator) == int(value)


@pytest.mark.chip
def test_the_solvers_and_the_expert_of_101_are_timed_and_beat_their_baselines():
    from pico_okey.chip import Chip

    work = replace(small_work(), baseline_hands=2)
    with Chip(seed=1) as chip:
        parts = thinking.solver, thinking.solver_101, thinking.expert_101
        figures = {key: value for part in parts for key, value in part(chip, work).items()}
    assert 0 < figures["meld_value_ms_median"] < figures["expert_101_ms_max"]
    assert figures["solver_speedup"] > 10 and figures["meld_value_speedup"] > 10
    assert figures["solver_alloc_bytes"] <= AT_MOST["solver_alloc_bytes"]


@pytest.mark.chip
def test_a_board_is_measured_through_its_port_and_its_files_are_left_alone(tmp_path, monkeypatch):
    from pico_okey.chip import Chip

    monkeypatch.setattr(bench, "Work", small_work)
    output = tmp_path / "build/bench.json"
    with Chip(seed=1, files={"/saves/9.sav": b"the owner's"}) as chip:
        before = chip.files()
        with chip.serve() as port:
            arguments = ["--port", port, "--only", "bots", "drawing", "--output", str(output)]
            assert main(["bench", *arguments]) == 0
        assert chip.files() == before
    figures = json.loads(output.read_text())
    assert figures["hard_ms_median"] > 0
    assert figures["repaint_ms"] > 14.7 and figures["full_framebuf_ms"] > 38.4  # the wire alone


@pytest.mark.chip
def test_keys_are_timed_from_the_pin_to_the_last_pixel(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (charged,) = suite.on_emulator(["keys"], small_work(), (False,))
    (uncharged,) = suite.on_emulator(["keys"], small_work(), (False,), charged=False)
    assert 1 < uncharged["key_to_pixel_ms_median"] < charged["charged_key_to_pixel_ms_median"]
    assert uncharged["key_to_pixel_ms_median"] <= uncharged["key_to_pixel_busy_ms_p99"]
    assert not any(tmp_path.iterdir())
