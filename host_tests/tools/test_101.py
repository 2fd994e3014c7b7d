"""`solve`, `advise` and `arena` with `--game 101`."""

import json
import shlex
import sys

import pytest

from host_tests.support.command import PICO_OKEY, pico_okey
from host_tests.support.tables_101 import Table
from okey.bots import LEVELS
from okey.yuzbir.notation import format_position, held_move
from pico_okey.arena.tally import Tally
from pico_okey.engine import worker
from pico_okey.positions.yuzbir import read_answer, read_hand, read_position

RUNTIMES = ["cpython", pytest.param("micropython", marks=pytest.mark.unix)]
HAND = "K8 K3 B9 Y3 Y2 B7 B8 K10 Y11 R10 K1 K11 K9 K11 B13 K2 Y13 B5 R13 B6 Y4 Y1"
OPENS_WITH_K12 = "K10 K11 B10 B11 B12 R13 Y13 B13 R1 R2 Y2 Y4 Y5 B1 B5 B7 K2 K6 K7 R9 Y8"


def position(**changes):
    fields = {
        "phase": "lay",
        "indicator": "R6",
        "hand": "F K4",
        "must_lay": None,
        "stock": 9,
        "scores": [-101, 0, 404, 20],
        "piles": [["K1"], [], ["Y1"], ["K12"]],
        "taken": [[], [], [], []],
        "opened": ["melds", "melds", "pairs", ""],
        "table": ["series R4 R5 R6", "group Y9 B9 K9", "pair K3 K3"],
    }
    return json.dumps(fields | changes)


def advice(level, **changes):
    return worker.advise_101(LEVELS.index(level), read_position(position(**changes)))


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_a_batch_gives_the_meld_value_and_pairs_and_refuses_a_bad_line_by_number(runtime):
    lines = f"\ufeffR9 {HAND}\r\n\r\nr6; b12,b13,r7\r\nR9 {HAND} R1\r\nR6\r\nR6 R6 R6\r\n"
    arguments = "solve", "--game", "101", "--batch", "-", "--runtime", runtime
    status, out, errors = pico_okey(*arguments, stdin=lines)
    first, second, *bad = map(json.loads, out)
    assert (first["meld_value"], first["pairs"]) == (160, 2)
    assert second == {"meld_value": 36, "melds": ["series R7 B12 B13"], "pairs": 1}
    assert [(line["line"], line["error"]) for line in bad] == [
        (4, "expected 1 to 22 tiles after the indicator, not 23"),
        (5, "expected 1 to 22 tiles after the indicator, not 0"),
        (6, "a third copy of R6: the set has two of each tile"),
    ]
    assert status == 1 and len(errors) == 1 and "line 4" in errors[0]


def test_one_hand_is_explained_and_its_tiles_can_be_pasted_back():
    hand = "R6 K9 K10 K11 K12 Y12 B12 R2 R3 Y5 Y5".split()
    status, out, _ = pico_okey("solve", "--game", "101", *hand)
    assert (status, out) == (
        0,
        [
            "Joker          R7 (indicator R6)",
            "Melds          Y12 B12 K12 | K9 K10 K11",
            "Near           R2 R3",
            "Loose          Y5 Y5",
            "Meld value     66 / 101",
            "Pairs          1 / 5: Y5 Y5",
        ],
    )
    assert sorted(read_hand("R6 " + " ".join(out[1:4]))[1]) == sorted(read_hand(" ".join(hand))[1])


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_advise_answers_each_line_and_names_a_tile_that_cannot_be_laid(runtime):
    lines = [position(), position(must_lay="K4"), position(phase="DRAW", stock=0)]
    arguments = "advise", "--game", "101", "--level", "expert", "--runtime", runtime
    status, out, _ = pico_okey(*arguments, stdin="\n".join(lines))
    finish, error, passing = map(json.loads, out)
    lays = [{"add": "F", "to": 0, "end": "high"}]
    assert finish == {"move": "finish", "tile": "K4", "lays": lays}
    assert error["line"] == 2 and "no way to lay" in error["error"]
    assert (passing, status) == ({"move": "pass"}, 1)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_tile_to_open_with_and_then_opens_with_it(level):
    closed = {"opened": ["", "melds", "pairs", ""], "stock": 2}
    assert advice(level, phase="draw", hand=OPENS_WITH_K12, **closed) == {"move": "take"}
    taken = {"hand": OPENS_WITH_K12 + " K12", "must_lay": "K12", "piles": [[]] * 4}
    answer = advice(level, **closed, **taken)
    assert answer["move"] == "discard" and "series K10 K11 K12" in answer["lays"][0]["melds"]


def test_a_swap_is_written_with_the_meld_that_it_is_from():
    answer = advice("normal", hand="B5 K13", table=["pair K3 K3", "series B4 R7 B6"])
    assert answer["lays"][0] == {"swap": "B5", "from": 1} and answer["move"] == "finish"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"phase": "throw"}, '"phase" must be'),
        ({"scores": [0, 0, 0]}, "must list 4 players"),
        ({"scores": [0, 0, 0, "x"]}, "whole numbers"),
        ({"opened": ["melds", "yes", "", ""]}, '"opened" must have'),
        ({"opened": "melds"}, '"opened" must have'),
        ({"opened": ["pairs"] * 4}, "void"),
        ({"opened": ["melds", "", "", ""]}, "nobody has opened by pairs"),
        ({"opened": ["", "melds", "pairs", ""]}, "22 tiles in an unopened hand"),
        ({"hand": ""}, "1 to 22 tiles in an open hand"),
        ({"hand": "K3 K4"}, "third copy of K3"),
        ({"table": "series R4 R5 R6"}, "list of melds"),
        ({"table": ["R4 R5 R6"]}, "is no meld"),
        ({"table": [7]}, "is no meld"),
        ({"table": ["series Y12 Y13 Y1"]}, "1 is low only"),
        ({"table": ["group Y9 Y9 K9"]}, "all colours different"),
        ({"held": [2, 7, 9]}, "a whole number for each of the 4 seats"),
        ({"held": [2, 7, "9", 21]}, "a whole number for each of the 4 seats"),
        ({"held": [3, 7, 9, 21]}, "begin with the hand's 2 tiles, not 3"),
        ({"held": [2, 0, 9, 21]}, "an open seat holds 1 to 21"),
        ({"held": [2, 7, 9, 20]}, "an unopened seat holds 21"),
        ({"stock": 21}, "from 0 to 20"),
        ({"must_lay": "B2"}, "B2, which is not in the hand"),
        ({"must_lay": "K4", "phase": "draw"}, "null in the draw phase"),
        ({"phase": "draw", "piles": [[]] * 4}, "must be on offer"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(changes, cause):
    with pytest.raises(ValueError, match=cause):
        read_position(position(**changes))


def test_advise_plays_by_the_house_rules_that_it_is_given():
    def advised(*options):
        table, opened = ["series R3 R4 R5", "series K5 K6 K7 K8"], ["pairs", "melds", "", ""]
        line = position(hand="R1 R2 K9 K10 K11 K12 K13", table=table, opened=opened)
        return pico_okey("advise", "--level", "hard", *options, stdin=line)

    assert json.loads(advised("--game", "101")[1][0])["move"] == "finish"
    assert len(json.loads(advised("--game", "101", "--house", "Two_an_end")[1][0])["lays"]) == 4
    assert "drop raising" in advised("--game", "101", "--house", "raising")[2][0]
    assert "is for --game 101" in advised("--house", "partners")[2][0]


def test_a_classic_position_is_refused_for_the_fields_that_it_lacks():
    fields = json.loads(position())
    del fields["phase"], fields["table"]
    with pytest.raises(ValueError, match='no "phase", "table"'):
        read_position(json.dumps(fields))


def test_a_lay_offs_end_matters_only_for_a_joker_on_a_series():
    opening = "series K10 K11 K12, series B10 B11 B12, group R13 Y13 B13"
    table = Table(opening + " K9 R7 R7").play(opening)
    lays = [
        {"add": tile, "to": to, "end": end}
        for tile, to, end in (("K9", 0, "high"), ("R7", 1, "low"), ("R7", 2, "low"))
    ]
    for written in read_answer({"move": "discard", "tile": "K4", "lays": lays})[:-1]:
        table.play(held_move(table.view, written))
    assert format_position(table.view)["table"] == [
        "series K9 K10 K11 K12",
        "series R7 B10 B11 B12",
        "group R13 Y13 B13 R7",
    ]


@pytest.mark.parametrize(
    "lays", ["x", [3], [{"add": "K9"}], [{"add": "K9", "to": -1}], [{"melds": ["K1 K2 K3"]}]]
)
def test_an_outside_players_malformed_lays_are_refused(lays):
    with pytest.raises(ValueError, match="lay|meld"):
        read_answer({"move": "discard", "tile": "K4", "lays": lays})


def test_the_lead_is_what_the_average_opponent_pays_less_what_the_challenger_pays():
    tally = Tally()
    tally.add_deal([[1, [1, False, False, [202, -101, 30, 68], 1]]])
    assert tally.leads == [201] and tally.counts["opened melds"] == tally.counts["won"] == 1


def arena(*arguments):
    return pico_okey("arena", "--game", "101", "--jobs", "1", *arguments)


@pytest.mark.unix
def test_a_bot_behind_advise_plays_exactly_as_it_does_in_the_arena():
    advise = shlex.join([*PICO_OKEY, "advise", "--game", "101", "--level", "expert"])
    status, outside, _ = arena(f"cmd:{advise} --runtime micropython", "easy", "--deals", "6")
    assert status == 0 and outside[1:] == arena("expert", "easy", "--deals", "6")[1][1:]
    assert outside[3].startswith("opened in ")


@pytest.mark.unix
@pytest.mark.parametrize(
    ("verb", "cause"), [("finish", "only the last tile finishes"), ("take", "must discard first")]
)
def test_an_outside_players_illegal_move_stops_the_arena_with_its_cause(verb, cause):
    program = (
        "import json, sys\nfor line in sys.stdin:\n p = json.loads(line)\n"
        f" move = {verb!r} if p['phase'] == 'lay' else 'draw'\n"
        " print(json.dumps({'move': move, 'tile': p['hand'].split()[0]}), flush=True)"
    )
    player = "cmd:" + shlex.join([sys.executable, "-c", program])
    status, _, errors = arena(player, "easy", "--deals", "1")
    assert status == 1 and cause in " ".join(errors)


def test_the_arena_plays_by_the_house_rules_that_it_is_given():
    def opened(*house):
        options = "--deals", "3", "--runtime", "cpython", *house
        status, lines, _ = arena("normal", "easy", *options)
        assert status == 0 and lines[0].endswith(house[-1] if house else "seed 0")
        return float(lines[3].split()[2].rstrip("%"))

    assert opened("--house", "raising") < opened()
    assert opened("--house", "fines, two-an-end, last-draw") > 0
