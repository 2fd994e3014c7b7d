"""The person's points beside the expert's, and a deal played again."""

import random
import statistics

import pytest
from assets import words

from handheld.classic.table import ClassicTable
from handheld.luck import expert_replay
from handheld.luck.lead import Lead
from handheld.luck.ledger import MOST_POINTS, Ledger
from handheld.luck.scoring import points, with_round
from handheld.storage.state import LUCK, MATCH
from handheld.ui.points import signed
from host_tests.support.compared import (
    experts_round,
    ledger_of,
    play_round,
    run_for,
    totals_of,
    waiting,
)
from host_tests.support.cups import (
    EASY_BOTS,
    at_a_result,
    blank,
    saved_parts,
    switched_on,
)
from host_tests.support.saved_games import finish, lay_out_rack
from host_tests.support.sharing import share
from host_tests.support.unix_call import call_in_firmware
from host_tests.support.watched import on_glass
from okey import bots
from okey.match import Match
from okey.notation import parse_tiles
from okey.rules import COLOURED_INDICATOR, DOUBLES_STACK, PARTNERS, SHOW_INDICATOR, Rules

QUICK = 536  # a seed whose first round is short, since the expert is slow on CPython


@pytest.mark.parametrize(
    ("house", "winner", "double", "shown_by", "worth"),
    [
        (0, 0, False, -1, 2),
        (0, 3, False, -1, -2),
        (0, -1, False, -1, 0),
        (0, 0, True, 1, 3),
        (0, 1, False, 2, -3),
        (PARTNERS, 2, False, 2, 3),
        (DOUBLES_STACK | COLOURED_INDICATOR, 1, True, 1, -MOST_POINTS),
    ],
)
def test_a_rounds_points(house, winner, double, shown_by, worth):
    played = Match(Rules(house=house), 1).round
    played.indicator, played.winner, played.shown_by = parse_tiles("R5")[0], winner, shown_by
    played.by_pairs = played.by_joker = double
    assert points(played) == worth


@pytest.mark.unix
def test_each_round_is_compared_once_however_often_the_work_is_dropped():
    tables = [(SHOW_INDICATOR, [3]), (COLOURED_INDICATOR, [0, 6]), (PARTNERS, [9, 4, 7])]
    scores, totals, drops = call_in_firmware("compared.compare_with_interruptions", tables)
    mine, experts = zip(*scores)
    assert drops > len(scores) > 6 and mine != experts
    assert totals == [len(scores), sum(mine), sum(experts), sum((a - b) ** 2 for a, b in scores)]


def test_whether_a_round_finds_room_does_not_depend_on_its_result(tmp_path):
    session = at_a_result(blank(tmp_path)).session
    data, admitted = b"", []
    for seed in range(9):
        session.match.seed = bytes([seed] * 16)
        either = set()
        for session.match.round.winner in 0, 1:
            more = with_round(data, session)
            either.add(more != data)
        assert len(either) == 1
        admitted.append(more != data)
        data = more
    assert admitted == [True] * 5 + [False] * 4 and len(data) <= 175


def test_a_mutated_part_never_raises_and_always_drains(tmp_path, monkeypatch):
    store = at_a_result(blank(tmp_path))
    store.session.deal()
    lay_out_rack(store.session)
    play_round(store)
    parts = store.state.parts
    ledger = ledger_of(9, -6, 2, 32)
    ledger.matches = Ledger(parts[LUCK]).matches
    parts[LUCK] = ledger.pack()
    while len(Ledger(parts[LUCK]).log) < 2:
        run_for(expert_replay.compare(parts), 40)
    good, chance = parts[LUCK], random.Random(1)

    def one_move(match, people, moved):
        assert len(people) == len(match.scores) - 1 and max(people) < 12
        moved()
        yield

    monkeypatch.setattr(expert_replay, "play_out", one_move)
    for _ in range(300):
        data, at = bytearray(good), chance.randrange(len(good))
        data[at : at + chance.choice((1, 1, 1, 0, 2))] = [
            chance.choice((0, 1, 3, 255, at * 5 % 256))
        ]
        parts[LUCK] = with_round(bytes(data), store.session)
        for _ in range(waiting(parts)):
            if waiting(parts):
                finish(expert_replay.compare(parts))
        ledger = Ledger(parts[LUCK])
        assert ledger.rounds and not ledger.matches
        assert abs(Lead(ledger).mean) <= 200 * MOST_POINTS


def judged(differences):
    lead = Lead(ledger_of(len(differences), sum(differences), 0, sum(d * d for d in differences)))
    return lead.verdict(), lead.mean, lead.margin


def test_the_margin_is_two_standard_errors():
    differences = [0] * 300 + [-4] * 60 + [4] * 30 + [-2] * 10
    error = statistics.stdev(differences) / len(differences) ** 0.5
    assert judged(differences) == (words.EXPERT_LEADS, -35, round(200 * error))
    assert judged([-d for d in differences])[0] == words.PERSON_LEADS


def test_equal_rounds_are_not_certainty_until_there_are_many():
    assert [judged([0] * rounds)[0] for rounds in (30, 50, 60)] == [
        words.TOO_FEW_ROUNDS,
        words.TOO_FEW_ROUNDS,
        words.LEVEL_WITH_EXPERT,
    ]


@pytest.mark.parametrize("rounds", [30, 200])
def test_an_equal_player_is_seldom_called_better_or_worse(rounds):
    chance = random.Random(rounds)
    trials = [chance.choices((0, 4, -4), (8, 1, 1), k=rounds) for _ in range(1000)]
    leads = words.EXPERT_LEADS, words.PERSON_LEADS
    assert 10 < sum(judged(trial)[0] in leads for trial in trials) <= 55


def test_the_expert_plays_behind_the_title_and_the_card_agrees_with_the_statistics(tmp_path):
    store = at_a_result(blank(tmp_path), QUICK)
    mine = points(store.session.match.round)
    expert = experts_round(Match(Rules(), QUICK), EASY_BOTS)
    with switched_on(tmp_path, catches_up=True) as player:
        player.press("menu")
        player.choose(words.MAIN_MENU)
        player.simulator.settle()
        player.choose(words.CONTINUE)
        player.simulator.wait(500)
        player.simulator.settle()
        player.press("menu")
        player.choose(words.REPLAY)
        player.simulator.settle()
        how = f"{player.text[words.NAMES + EASY_BOTS[expert.winner - 1]]} finished"
        assert f"{signed(points(expert))} points The expert {how}" in on_glass()
    assert totals_of(saved_parts(tmp_path))[:3] == (1, mine, points(expert))


def test_clearing_the_statistics_clears_the_comparison(tmp_path):
    at_a_result(blank(tmp_path)).session.discard()
    with switched_on(tmp_path) as player:
        player.choose(words.STATISTICS)
        player.press(*["ok"] * 7)
        assert player.screen_name == "Statistics", "ok only turns the pages"
        player.back()
        player.choose(words.SETTINGS)
        player.choose(words.CLEAR_STATISTICS)
        player.choose(words.CLEAR)
    assert LUCK not in saved_parts(tmp_path)


def replaying(player):
    """From a result to the replay's table."""
    player.press("menu")
    player.choose(words.REPLAY)
    player.press("ok")
    player.watch()


def test_a_replay_has_the_same_deal_and_bots_and_changes_nothing(tmp_path):
    store = at_a_result(blank(tmp_path), QUICK)
    del store.state.parts[LUCK]
    store.save()
    first, before = store.session.match.round, saved_parts(tmp_path)
    with switched_on(tmp_path) as player:
        replaying(player)
        assert player.round.deck == first.deck and not player.round.over
        player.level = bots.NORMAL  # as the first time
        player.play_round()
        assert player.round.log == first.log
        player.press("ok")
        assert "−2 points Your replay Can finished" in on_glass()
        player.back()
        assert (player.screen_name, player.session.part) == ("Result", MATCH)
        player.app.flush()
    assert saved_parts(tmp_path) == before


def test_a_power_cut_in_a_replay_returns_to_the_real_result_with_any_new_setting(tmp_path):
    log = at_a_result(blank(tmp_path), QUICK).session.match.round.log
    with switched_on(tmp_path) as player:
        replaying(player)
        player.await_turn()
        player.make(player.next_move())
        player.press("menu")
        assert not {"Abandon match", "Main menu", "Statistics"} & set(player.labels())
        player.choose(words.SETTINGS)
        player.set(words.METER, words.OFF_ON + True)
        player.simulator.wait(4100)
    with switched_on(tmp_path) as player:
        assert (player.screen_name, player.round.log, player.settings.meter) == (
            "Result",
            log,
            True,
        )


def test_the_expert_waits_while_a_result_shows(tmp_path):
    at_a_result(blank(tmp_path))
    with switched_on(tmp_path, catches_up=True) as player:
        player.simulator.settle()
        assert player.screen_name == "Result" and waiting(player.app.store.state.parts) == 1
        player.press("menu")
        player.choose(words.MAIN_MENU)
        player.simulator.settle()
        assert not waiting(player.app.store.state.parts)


def crash(*_):
    raise ZeroDivisionError


def test_a_crash_in_a_replay_never_puts_the_match_at_stake(tmp_path, monkeypatch):
    store = at_a_result(blank(tmp_path), QUICK)
    before = saved_parts(tmp_path)[MATCH]
    share(ClassicTable)
    monkeypatch.setattr(ClassicTable, "draw", crash)
    with switched_on(tmp_path, strict=False) as player:
        for _ in range(2):
            assert player.round.log == store.session.match.round.log
            replaying(player)
            assert player.labels() == ["Resume", "Main menu"]
            player.choose(words.RESUME)
        assert player.screen_name == "Result"
    assert saved_parts(tmp_path)[MATCH] == before


def test_a_round_that_crashes_the_expert_twice_is_given_up(tmp_path, monkeypatch):
    at_a_result(blank(tmp_path))
    share(expert_replay)
    monkeypatch.setattr(expert_replay, "play_out", crash)
    with switched_on(tmp_path, catches_up=True, strict=False) as player:
        player.press("menu")
        player.choose(words.MAIN_MENU)
        for _ in range(2):
            player.simulator.settle()
            assert player.labels() == ["Resume", "Main menu"]
            player.press("ok")
        player.simulator.settle()
        assert player.screen_name == "Title" and len(player.simulator.faults) == 2
    assert MATCH in saved_parts(tmp_path) and not waiting(saved_parts(tmp_path))


@pytest.mark.parametrize(
    ("totals", "said"),
    [
        ((29, 58, -58, 464), "Too few rounds to tell It takes at least 30"),
        ((60, -70, -50, 200), "Too few rounds to tell −0.33 ± 0.48 a round"),
        ((412, -388, -240, 1500), "The expert does better −0.36 ± 0.19 a round"),
        ((30, 60, -60, 480), "You do better than the expert +4.00 ± 0.27 a round"),
    ],
)
def test_the_statistics_say_what_can_be_told(tmp_path, totals, said):
    store = blank(tmp_path)
    store.state.parts[LUCK] = ledger_of(*totals).pack()
    store.save()
    with switched_on(tmp_path) as player:
        player.choose(words.STATISTICS)
        player.press("left", "left")
        assert said in on_glass()
