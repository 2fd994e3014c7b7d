import json
import shlex
import sys
from pathlib import Path

import pytest

from host_tests.support.command import PICO_OKEY
from pico_okey.arena.tally import Tally, students_t
from pico_okey.cli import main
from pico_okey.dev import toolchain
from pico_okey.errors import UserError

ALWAYS_TAKES = """
import json, sys
for line in sys.stdin:
    hand = json.loads(line)["hand"].split()
    move = {"move": "discard", "tile": hand[-1].lower()} if hand[14:] else {"move": "take"}
    print(json.dumps(move), flush=True)
"""


def program(source):
    return "cmd:" + shlex.join([sys.executable, "-c", source])


def answers(text):
    return program(f"while input(): print({text!r}, flush=True)")


@pytest.fixture
def arena(capsys):
    def run(*arguments, runtime="cpython", deals=2):
        chosen = ["--runtime", runtime] if runtime else []
        status = main(["arena", *arguments, "--deals", str(deals), *chosen])
        out, err = capsys.readouterr()
        return status, out.splitlines()[1:], err.splitlines()

    return run


def test_the_lead_is_the_gain_on_the_average_opponent_with_an_interval_over_deals():
    tally = Tally()
    tally.add_deal(
        [[seat, (seat, False, False, [2 * (s != seat) for s in range(4)])] for seat in range(4)]
    )
    tally.add_deal([[0, (1, True, False, [4, 0, 4, 4])], *[[1, (-1, False, False, [0] * 4)]] * 3])
    assert tally.leads == pytest.approx([2, -1 / 3])
    assert tally.lead() == "+0.833 +/- 14.824"
    assert tally.counts == {"rounds": 8, "won": 4, "pairs": 0, "joker": 0, "drawn": 3}


def test_the_interval_is_students_as_printed_tables_give_it():
    quantiles = [students_t(freedom) for freedom in (1, 2, 3, 10, 29, 100, 10**7)]
    assert quantiles == pytest.approx([12.706, 4.303, 3.182, 2.228, 2.045, 1.984, 1.96], abs=0.002)


def test_the_example_bot_plays_legally_and_wins_a_round(arena):
    example = Path(__file__).parents[2] / "examples" / "my_bot.py"
    player = "cmd:" + shlex.join([sys.executable, str(example)])
    status, out, _ = arena(player, "easy", "--jobs", "1", deals=1)
    assert status == 0 and not out[1].startswith("won 0 ")


def test_a_bot_has_no_lead_over_itself_since_it_plays_every_seat_of_each_deal(arena):
    status, out, _ = arena("normal", "NORMAL")
    assert status == 0 and out[0].startswith("lead +0.000 +/- 0.000")
    assert out[1].startswith("won 2 of 8 rounds")


def test_a_partner_is_no_opponent_in_the_lead():
    tally = Tally(partners=True)
    tally.add_deal([[0, (2, False, False, [0, 2, 0, 2])]])
    tally.add_deal([[3, (0, True, False, [0, 4, 0, 4])]])
    assert tally.leads == [2, -4]


@pytest.mark.parametrize("players", [2, 3])
def test_a_smaller_table_plays_each_deal_once_a_seat(arena, players):
    status, out, _ = arena("normal", "normal", "--players", str(players))
    assert status == 0 and out[0].startswith("lead +0.000 +/- 0.000")
    assert out[1].startswith(f"won 2 of {2 * players} rounds")


def test_house_rules_reach_the_table_however_they_are_typed(arena):
    def lead(*house):
        return float(arena("hard", "easy", "--players=2", "--seed=2", *house)[1][0].split()[1])

    coloured = lead("--house", "Open_Piles, coloured-indicator", "--house", "coloured-indicator")
    assert coloured == 2 * lead() > 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("hard", "--house", "partners", "--players", "3"), "partners need 4 players"),
        (("hard", "--players", "2", "--game", "101"), "for the classic game"),
        (("hard", "--house", "open-piles", "--game", "101"), "other game: use raising, partners"),
        (("hard", "--house", "raising"), "other game: use show-indicator"),
        (("cmd:cat", "--house", "partners"), "cannot be told of house rules"),
    ],
)
def test_a_table_that_cannot_be_is_refused(arena, arguments, cause):
    status, _, err = arena("hard", *arguments)
    assert status and cause in err[0]


def test_a_bot_plays_the_same_through_the_advise_protocol_and_on_any_number_of_cores(arena):
    outside = "cmd:" + shlex.join([*PICO_OKEY, "advise", "--level", "hard"])
    inside = arena("hard", "easy", "--jobs", "2", "--seed", "5", deals=3)
    assert inside[0] == 0
    assert arena(outside, "easy", "--jobs", "1", "--seed", "5", deals=3) == inside


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        (program("raise SystemExit('out of ideas')"), "exited with status 1 (out of ideas)"),
        ("cmd:no-such-program", "not found"),
        (program("import time; time.sleep(60)"), "gave no answer in 1 s"),
        (answers("hello"), "hello (not JSON)"),
        (answers('{"move": "fold"}'), '"move" must be'),
        (answers('{"move": "discard"}'), 'names no "tile"'),
        (answers('{"move": "draw"}'), "(must discard first)"),
    ],
    ids=range(7),
)
def test_a_program_that_crashes_hangs_or_cheats_is_reported_with_the_position(arena, player, cause):
    status, out, err = arena(player, "easy", "--timeout", "1" if "sleep" in player else "60")
    assert (status, out, len(err)) == (1, [], 1)
    assert cause in err[0]
    assert len(json.loads(err[0].split(" in position ")[1])["hand"].split()) in (14, 15)


def test_programs_that_never_draw_cannot_stall_the_arena(arena):
    status, _, err = arena(program(ALWAYS_TAKES), program(ALWAYS_TAKES), deals=1)
    assert status == 1 and "stalled" in err[0]


def test_where_the_unix_port_cannot_be_built_the_arena_says_so_and_plays_on(arena, monkeypatch):
    def no_compiler():
        raise UserError("gcc is missing")

    monkeypatch.setattr(toolchain, "unix_port", no_compiler)
    status, out, err = arena("easy", "easy", runtime=None, deals=1)
    assert status == 0 and out[0].startswith("lead +0.000")
    assert "slower: gcc is missing" in err[0]


@pytest.mark.parametrize(
    "arguments", [["best", "easy"], ["cmd:", "easy"], ["easy", "easy", "--seed", "-1"]]
)
def test_a_bad_argument_is_refused_in_one_line(arena, capsys, arguments):
    with pytest.raises(SystemExit):
        arena(*arguments)
    assert len(capsys.readouterr().err.splitlines()) == 1


@pytest.mark.unix
def test_the_unix_port_plays_the_same_deals_as_cpython_and_the_seed_chooses_them(arena):
    on_unix = arena("hard", "easy", runtime=None, deals=10)
    assert on_unix[:2] == arena("hard", "easy", deals=10)[:2]
    assert on_unix[1] != arena("hard", "easy", "--seed", "1", runtime=None, deals=10)[1]
