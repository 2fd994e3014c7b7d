"""The four levels and the hint. R7 is the joker throughout, and F plays as a red 7."""

import json
import os
import random
import statistics
from concurrent.futures import ThreadPoolExecutor

import pytest

from host_tests.support.command import pico_okey
from host_tests.support.plain_bot_101 import PLAIN
from host_tests.support.rounds_101 import HOUSES, bot_moves, transcript
from host_tests.support.unix_call import call_on_unix
from okey.bots import run
from okey.moves import DISCARD, KIND, TILE
from okey.yuzbir.bots import EASY, EXPERT, HARD, NORMAL, think
from okey.yuzbir.laying import held_faces, wanted
from okey.yuzbir.match import Match, pack
from okey.yuzbir.moves import PUT_BACK, UNDO
from okey.yuzbir.packing import unpack
from okey.yuzbir.rules import FINES, PARTNERS, RAISING, Rules
from okey.yuzbir.view import View
from pico_okey.engine import worker
from pico_okey.positions.yuzbir import read_position

TABLE = ["series K10 K11 K12", "series B10 B11 B12", "group R13 Y13 B13"]
NINETY = "R9 R10 R11 Y9 Y10 Y11 B9 B10 B11"
STRAYS = "R1 R3 R5 Y2 Y4 Y6 B1 B3 B5 K2 K4 K6 K13"
FOUR_PAIRS = "R1 R1 Y3 Y3 B5 B5 K2 K2 R4 R9 R12 Y6 Y8 Y11 B2 B7 B10 B13 K5 K8 K11"
NEARLY_ALL = "R9 R10 R11 R12 Y9 Y10 Y11 Y12 B9 B10 B11 B12 K1 K2 K3 Y1 Y2 Y3 Y4 B6 K8 R2"


def position(hand, table=None, offer="", **changes):
    """With a table, this seat and the next are open."""
    fields = {
        "phase": "draw" if offer else "lay",
        "indicator": "R6",
        "hand": hand,
        "stock": 6,
        "scores": [0] * 4,
        "piles": ["", "", "", offer],
        "taken": [""] * 4,
        "opened": ["melds", "melds", "", ""] if table else [""] * 4,
        "table": table or [],
    }
    return read_position(json.dumps(fields | changes))


def turn(level, *arguments, house=0, **changes):
    return worker.advise_101(level, position(*arguments, **changes), house)


def view_of(*arguments, **changes):
    fields = position(*arguments, **changes)
    for name in ("piles", "taken", "table"):
        fields[name] = list(map(bytes, fields[name]))
    return View(Rules(), **fields | {"hand": bytes(fields["hand"])})


@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 200), marks=pytest.mark.soak)])
def test_bots_play_legally_see_no_hidden_tile_and_carry_on_alike_from_a_save(seeds):
    for seed in seeds:
        match = Match(Rules(1, HOUSES[seed % len(HOUSES)]), seed)
        levels = [(seed + seat) % 4 for seat in range(4)]
        for seat, move in bot_moves(match, levels):
            view = match.view(seat)
            assert move not in (UNDO, PUT_BACK)
            if levels[seat] > EASY and isinstance(move, int) and move & KIND == DISCARD:
                costs = [wanted(view.melds)[face] for face in held_faces(view)]
                assert costs[view.hand.index(move & TILE)] == min(costs)
            again = unpack(pack(match)).round
            others = [other for other in range(4) if other != seat]
            hidden = list(b"".join(again.hands[other] for other in others))
            random.Random(seed).shuffle(hidden)
            for other in others:
                again.hands[other] = bytes(hidden.pop() for _ in again.hands[other])
            again.deck = b""
            assert run(think(levels[seat], again.view(seat))) == move


@pytest.mark.unix
def test_one_seed_gives_one_round_on_cpython_and_micropython():
    assert call_on_unix("rounds_101.transcript", list(range(12))) == transcript(range(12))


@pytest.mark.parametrize("level", [EASY, NORMAL, HARD, EXPERT])
def test_every_level_opens_lays_off_and_takes_only_what_it_can_lay(level):
    assert turn(level, f"{NINETY} R12 {STRAYS[3:]}")["lays"][0]["melds"]
    assert turn(level, f"{NINETY} {STRAYS}")["lays"] == []
    assert turn(level, FOUR_PAIRS + " K11")["lays"][0]["melds"][0] == "pair K11 K11"
    assert turn(level, "K9 K8 Y2", TABLE)["move"] == "finish"
    assert turn(level, "Y2 R4", TABLE, "K9") == {"move": "take"}
    assert turn(level, "Y2 R4", TABLE, "K8") == {"move": "draw"}
    assert turn(level, "Y2 R4", TABLE, "K8", stock=0) == {"move": "pass"}


@pytest.mark.parametrize("level", [NORMAL, HARD, EXPERT])
def test_the_better_levels_swap_bridge_and_keep_a_joker_for_the_last_throw(level):
    table = [*TABLE, "series Y4 R7 Y6"]
    assert turn(level, "Y5", table) == {
        "move": "finish",
        "tile": "R7",
        "lays": [{"swap": "Y5", "from": 3}],
    }
    assert turn(level, "K9 Y2", TABLE, "K8") == {"move": "take"}
    assert [lay["add"] for lay in turn(level, "K8 R7 Y2", TABLE)["lays"]] == ["R7", "K8"]


@pytest.mark.parametrize("level", [NORMAL, HARD, EXPERT])
@pytest.mark.parametrize("must_lay", [None, "K9"])
def test_no_joker_is_spent_on_a_pair_with_a_tile_that_can_be_laid_off(level, must_lay):
    seats = {"opened": ["pairs", "melds", "", ""], "must_lay": must_lay, "stock": 2}
    lays = turn(level, "K9 R7 Y8 Y1 Y1 B4 R2", [*TABLE, "pair K2 K2"], **seats)["lays"]
    assert "K9" in [lay.get("add") for lay in lays]
    assert {"melds": ["pair Y1 Y1"]} in lays and {"melds": ["pair Y8 R7"]} in lays


@pytest.mark.parametrize("must_lay", [None, "R12"])
def test_expert_opens_without_a_tile_that_then_wins_a_joker(must_lay):
    hand = f"{NINETY} R12 Y12 {STRAYS[6:]}"
    seats = {"opened": ["", "melds", "", ""], "must_lay": must_lay, "stock": 2}
    lays = turn(EXPERT, hand, ["series R11 R7 R13"], **seats)["lays"]
    assert lays[1] == {"swap": "R12", "from": 0}


def test_easy_overlooks_a_swap_and_hoards_high_tiles():
    table = [*TABLE, "series Y4 R7 Y6"]
    assert turn(EASY, "Y5 R12", table) == {"move": "discard", "tile": "Y5", "lays": []}
    assert turn(NORMAL, "Y2 R12", table)["tile"] == "R12"


def test_a_closed_hand_keeps_a_stray_whose_throw_would_cost_101():
    hand, opened = f"{NINETY} {STRAYS}".replace("R1 ", "K1 "), ["", "melds", "", ""]
    for level in (NORMAL, HARD, EXPERT):
        first = turn(level, hand, ["group R12 Y12 B12"], opened=opened)["tile"]
        number = first[1:]
        group = " ".join(colour + number for colour in "RYBK" if colour != first[0])
        assert turn(level, hand, ["group " + group], opened=opened)["tile"] != first


def test_hard_lays_off_what_it_can_so_as_to_meld_the_rest():
    hand = "K9 Y9 B9 Y7 Y8 R2 R4"  # the group is worth more than the series, but strands two tiles
    assert turn(NORMAL, hand, TABLE)["lays"] == [{"melds": ["group Y9 B9 K9"]}]
    assert turn(HARD, hand, TABLE)["lays"][0] == {"melds": ["series Y7 Y8 Y9"]}


def test_hard_keeps_its_pairs_when_it_is_one_short():
    twins = "R1", "Y3", "B5", "K2"
    assert turn(NORMAL, FOUR_PAIRS + " K13")["tile"] in twins
    assert turn(HARD, FOUR_PAIRS + " K13")["tile"] not in twins


def next_is_open(held, **changes):
    """The arguments of a position in which only the next seat is open, with so many tiles."""
    seats = {"opened": ["", "melds", "", ""], "held": [22, held, 21, 21], "stock": 16}
    return {"table": ["group R13 Y13 B13"]} | seats | changes


def test_expert_keeps_an_opening_in_hand_only_while_nobody_is_near_and_it_will_draw_again():
    assert turn(HARD, NEARLY_ALL, stock=16)["lays"]
    held_back = turn(EXPERT, NEARLY_ALL, stock=16)
    assert held_back["lays"] == [] and held_back["tile"] in ("B6", "K8", "R2")
    assert turn(EXPERT, NEARLY_ALL, stock=3)["lays"]
    assert turn(EXPERT, NEARLY_ALL, **next_is_open(9))["lays"] == []
    assert turn(EXPERT, NEARLY_ALL, **next_is_open(1))["lays"]
    assert turn(EXPERT, NEARLY_ALL, stock=16, house=RAISING)["lays"]  # the bar may yet rise


def test_expert_does_not_open_by_pairs_while_melds_are_near_but_never_passes_up_its_last_chance():
    hand = f"{NINETY} R1 R1 Y3 Y3 B5 B5 K2 K2 R4 Y6 K7 K13"
    assert turn(HARD, hand, offer="K13", stock=16) == {"move": "take"}
    assert turn(EXPERT, hand, offer="K13", stock=16) == {"move": "draw"}
    assert turn(EXPERT, hand, offer="K13", stock=0) == {"move": "take"}


def test_expert_keeps_a_spare_joker_only_while_nobody_is_about_to_finish():
    hand, seats = "R7 Y2 R4 B6", {"stock": 12}
    assert turn(EXPERT, hand, TABLE, held=[4, 9, 21, 21], **seats)["lays"] == []
    assert turn(EXPERT, hand, TABLE, held=[4, 1, 21, 21], **seats)["lays"][0]["add"] == "R7"


@pytest.mark.parametrize(("level", "stray"), [(HARD, "Y8"), (EXPERT, "Y2")])
def test_an_open_hand_sheds_its_highest_when_someone_is_about_to_finish(level, stray):
    hand, seats = f"R9 R10 {stray} B1 K3 R4", {"stock": 8, "opened": ["melds"] * 4}
    assert turn(level, hand, TABLE, held=[6, 9, 9, 9], **seats)["tile"] not in ("R9", "R10")
    assert turn(level, hand, TABLE, held=[6, 1, 1, 1], **seats)["tile"] in ("R9", "R10")


def test_hard_keeps_an_opening_until_its_partner_can_lay_off_on_it():
    assert turn(HARD, NEARLY_ALL, stock=16, house=PARTNERS)["lays"] == []
    partner = {"opened": ["", "", "melds", ""], "held": [22, 21, 9, 21]}
    assert turn(HARD, NEARLY_ALL, house=PARTNERS, **next_is_open(9) | partner)["lays"]
    assert turn(HARD, NEARLY_ALL, house=PARTNERS, **next_is_open(9))["lays"] == []
    assert turn(HARD, NEARLY_ALL, house=PARTNERS, **next_is_open(1))["lays"]


def test_expert_does_not_fear_its_partners_finish():
    hand, seats = "R7 Y2 R4 B6", {"opened": ["melds"] * 4, "held": [4, 9, 1, 9], "stock": 12}
    assert turn(EXPERT, hand, TABLE, **seats)["lays"]
    assert turn(EXPERT, hand, TABLE, house=PARTNERS, **seats)["lays"] == []


def test_expert_with_a_partner_keeps_a_few_points_to_give_an_opponent_no_last_lay():
    seats = {"opened": ["melds"] * 4, "held": [3, 3, 9, 9], "stock": 1}
    assert turn(EXPERT, "K8 Y3 R1", TABLE, **seats)["tile"] == "K8"
    assert turn(EXPERT, "K8 Y3 R1", TABLE, house=PARTNERS, **seats)["tile"] != "K8"


def test_expert_minds_the_fine_for_a_discard_that_opens_the_next_hand():
    seats = {"opened": ["melds", "", "melds", ""], "held": [5, 21, 1, 21], "stock": 8}
    hand = "Y1 B3 R5 Y8 K13"
    assert turn(EXPERT, hand, TABLE[1:2], **seats)["tile"] == "K13"
    assert turn(EXPERT, hand, TABLE[1:2], house=FINES, **seats)["tile"] == "Y1"


def test_expert_keeps_a_promising_high_tile_only_while_it_will_draw_again():
    hand, opened = "R9 R10 Y6", ["melds"] * 4
    assert turn(EXPERT, hand, TABLE, stock=12, opened=opened)["tile"] == "Y6"
    assert turn(EXPERT, hand, TABLE, stock=2, opened=opened)["tile"] == "R10"


@pytest.mark.soak
@pytest.mark.parametrize(
    ("challenger", "opponent", "deals"),
    [("normal", "easy", "200"), ("hard", "normal", "1000"), ("expert", "hard", "1000")],
)
def test_each_level_leads_the_one_below(challenger, opponent, deals):
    arguments = challenger, opponent, "--deals", deals, "--seed", "2026"
    _, lead, _, margin, *_ = pico_okey("arena", "--game", "101", *arguments)[1][1].split()
    assert float(lead) > float(margin)


@pytest.mark.soak
@pytest.mark.parametrize(
    ("level", "deals"),
    [(HARD, range(1500)), (EXPERT, range(100_000, 160_000))],
    ids=["hard", "expert"],
)
def test_partners_lead_two_who_ignore_each_other(level, deals):
    def batch(first):
        return call_on_unix("rounds_101.partners_leads", level, first, 500)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        leads = [lead / 2 for part in pool.map(batch, deals[::500]) for lead in part]
    lead, margin = statistics.fmean(leads), 1.96 * statistics.stdev(leads) / len(leads) ** 0.5
    print(f"lead {lead:+.2f} +/- {margin:.2f}")
    assert lead > margin


@pytest.mark.soak
def test_normal_leads_a_plain_bot():
    leads = call_on_unix("plain_bot_101.leads", NORMAL, PLAIN, 300)
    assert statistics.fmean(leads) > 1.96 * statistics.stdev(leads) / len(leads) ** 0.5


@pytest.mark.soak
@pytest.mark.parametrize("level", [PLAIN, EASY, NORMAL, HARD, EXPERT])
def test_tables_of_one_level_finish_some_rounds_and_open_most_hands(level):
    finished, opened, by_pairs = call_on_unix("plain_bot_101.shares", level, 1000)
    print(f"finished {finished:.1%}, opened {opened:.1%}, with pairs {by_pairs:.1%}")
    assert finished > (0.25 if level == EASY else 0.43) and opened > 0.62
