"""The cup: its tables, its trophies, and its match beside the ordinary one."""

from unittest.mock import Mock

import pytest
from assets import words

from handheld.cup import tables as cup
from handheld.cup.felt import lay_felt
from handheld.game import GAMES
from handheld.gfx import colours
from handheld.match import statistics
from handheld.storage.state import CUP, CUP_MATCH, IN_CUP, LUCK, MATCH, STATISTICS, State
from host_tests.handheld.gfx.test_colours import VISIONS, contrast
from host_tests.support.compared import play_round
from host_tests.support.cups import (
    at_match_point,
    blank,
    saved_parts,
    switched_on,
)
from host_tests.support.saved_games import resolve, start_match
from host_tests.support.watched import on_glass
from okey.bots import NORMAL
from okey.match import Match
from okey.rules import PARTNERS, Rules
from okey.yuzbir.rules import Rules as Rules101
from pico_okey.dev.players.yuzbir import Player101


def ended(folder, table, won, leader):
    store = at_match_point(blank(folder), table, won, leader)
    play_round(store)
    assert store.session.match.over
    return store


@pytest.mark.parametrize("game", [0, 1])
def test_the_opponents_never_get_weaker_and_no_two_tables_are_alike(game):
    tables = resolve(GAMES[game]).cup_tables
    assert len({people for _, _, people in tables}) == cup.TABLE_COUNT == len(tables)
    assert len({(length, house) for length, house, _ in tables}) == cup.TABLE_COUNT
    levels = []
    for length, house, people in tables:
        rules = Rules101(length, house) if game else Rules(len(people) + 1, length, house)
        assert len(set(people)) == rules.players - 1
        opponents = people[::2] if house & PARTNERS else people
        levels.append(sum(person // 3 for person in opponents) / len(opponents))
    assert levels == sorted(levels) and (levels[0], levels[-1]) == (0, 3)


@pytest.mark.parametrize(
    ("table", "won", "leader", "trophies"),
    [(0, 0, 0, 1), (3, 3, 0, 4), (0, 0, 1, 0), (0, 4, 0, 4), (1, 7, 0, 7), (3, 1, 0, 1)],
)
def test_only_a_win_at_the_next_table_adds_a_trophy_and_the_last_move_saves_it(
    tmp_path, table, won, leader, trophies
):
    store = ended(tmp_path, table, won, leader)
    assert (0 in store.session.match.winners()) == (leader == 0)
    parts = saved_parts(tmp_path)
    assert parts[CUP] == bytes((trophies,))
    level = max(store.session.cast[1:]) // 3
    record = statistics.Record(parts[STATISTICS], level)
    assert (record.matches, record.matches_won, record.rounds) == (1, leader == 0, 1)


def test_an_ordinary_match_against_the_same_people_wins_no_trophy(tmp_path):
    store = blank(tmp_path)
    start_match(store, Match(Rules(4, 6), 4, b"\1\0\1\0"), b"\0\1\2", MATCH)
    play_round(store)
    assert 0 in store.session.match.winners() and CUP not in saved_parts(tmp_path)


@pytest.mark.parametrize("data", [b"", b"\x08", b"\xff", b"\1\1"])
def test_impossible_progress_reads_as_none(data):
    state = State()
    state.parts[CUP] = data
    assert cup.trophies(state) == 0


def test_a_cup_match_leaves_the_ordinary_one_alone_and_a_boot_resumes_the_last_played(tmp_path):
    store = blank(tmp_path)
    start_match(store, Match(Rules(), 1), b"\3\4\5")
    store.save()
    with switched_on(tmp_path) as player:
        player.await_turn()
        player.press("menu")
        player.choose(words.MAIN_MENU)
        ordinary = saved_parts(tmp_path)[MATCH]
        player.choose(words.CUP)
        player.press("right", "ok")
        assert player.screen_name == "Ladder", "the second table is not open yet"
        player.press("left", "ok")
        player.await_turn()
    with switched_on(tmp_path) as player:
        assert (player.session.part, player.session.cast[1:]) == (CUP_MATCH, b"\0\1\2")
        player.press("menu")
        player.choose(words.MAIN_MENU)
        player.press("ok")  # one press
        assert (player.screen_name, player.session.part) == ("Table", CUP_MATCH)
        player.press("menu")
        player.choose(words.MAIN_MENU)
        assert saved_parts(tmp_path)[MATCH] == ordinary
        player.choose(words.CONTINUE)
    with switched_on(tmp_path) as player:
        assert player.session.part == MATCH and CUP_MATCH in saved_parts(tmp_path)


def test_a_win_leads_on_to_the_next_table_and_a_power_cut_gives_no_second_trophy(tmp_path):
    ended(tmp_path, 1, 1, 0)
    for keys in ("ok",), ("ok", "ok"), ("ok", "ok", "ok"):
        with switched_on(tmp_path) as player:
            assert player.screen_name == "Result"
            player.press(*keys)
    with switched_on(tmp_path) as player:
        assert (player.screen_name, player.session.cast[1:]) == ("Table", b"\5")
        assert player.session.match.scores == [6, 6] and saved_parts(tmp_path)[CUP] == b"\2"


def test_a_loss_offers_the_same_table_with_new_deals(tmp_path):
    lost = ended(tmp_path, 0, 0, 1).session.match
    with switched_on(tmp_path) as player:
        player.press("ok", "ok")
        session = player.session
        assert (session.part, cup.table_of(session)) == (CUP_MATCH, 0)
        assert session.match.scores == [6] * 4 and session.match.seed != lost.seed


def test_the_ladder_is_only_to_look_at_in_mid_match_and_abandoning_keeps_the_trophies(tmp_path):
    at_match_point(blank(tmp_path), 1, 3, 0)
    with switched_on(tmp_path) as player:
        match = player.session.match
        player.press("menu")
        player.choose(words.CUP)
        assert player.screen.table == 1 and "You are here" in on_glass()
        player.press("right", "ok")
        assert player.screen_name == "Menu" and player.session.match is match
        player.choose(words.ABANDON)
        player.choose(words.ABANDON)
        player.press("ok")
        assert (player.screen_name, player.screen.table) == ("Ladder", 3)


def test_the_champion_can_sit_at_any_table_again(tmp_path):
    store = blank(tmp_path)
    store.state.parts[CUP] = b"\7"
    store.save()
    with switched_on(tmp_path) as player:
        player.select(words.CUP)
        assert player.screen.note() == "Champion!"
        player.press("ok")
        assert player.screen.table == 6
        player.press("right", "ok")
        assert cup.table_of(player.session) == 0


def test_101_has_a_cup_of_its_own_whose_first_table_is_won_by_keys(tmp_path):
    store = blank(tmp_path)
    store.state.settings.game, store.state.parts[CUP] = 1, b"\5"
    store.save()
    with switched_on(tmp_path, seed=4) as player:
        player.choose(words.CUP)
        assert player.screen.table == 0
        player.press("ok")
    with switched_on(tmp_path) as player:
        match = player.session.match
        assert (player.session.part, match.rules.rounds) == (CUP_MATCH + 1, 1)
        player = Player101(player.simulator, NORMAL)
        player.play_match()
        assert 0 in match.winners(), "find a seed that wins"
        player.press("ok", "ok")
        rules = player.session.match.rules
        assert (rules.rounds, rules.house, player.session.cast[1:]) == (3, PARTNERS, b"\2\3\4")
    parts = saved_parts(tmp_path)
    assert (parts[CUP], parts[CUP + 1]) == (b"\5", b"\1") and LUCK not in parts


@pytest.mark.parametrize("table", range(cup.TABLE_COUNT))
@pytest.mark.parametrize("game", [0, 1])
def test_the_title_leads_to_the_next_table_which_deals_by_its_own_rules(tmp_path, game, table):
    store = blank(tmp_path)
    store.state.settings.game = game
    store.state.parts |= {CUP + game: bytes((table,)), IN_CUP + game: b""}
    store.save()
    with switched_on(tmp_path) as player:
        player.simulator.wait(100)
        name = player.text[words.CUP_TABLES + table]
        assert player.screen_name == "Title" and name in on_glass()
        player.press("ok", "ok")
        rules, people = player.session.match.rules, tuple(player.session.cast[1:])
        length = rules.rounds if game else rules.start_points
        assert (length, rules.house, people) == resolve(GAMES[game]).cup_tables[table]


@pytest.mark.parametrize("game", [0, 1])
def test_the_puzzles_leave_a_match_of_the_cup_one_press_from_the_title(tmp_path, game):
    store = blank(tmp_path)
    store.state.settings.game = game
    store.save()
    with switched_on(tmp_path) as player:
        player.choose(words.CUP)
        player.press("ok")
        player.await_turn()
        log = bytes(player.round.log)
        player.press("menu")
        player.choose(words.MAIN_MENU)
        player.choose(words.PUZZLES)
        player.back()
        player.press("ok")
        assert (player.session.part, player.round.log) == (CUP_MATCH + game, log)


def felt():
    return bytes(colours.PALETTE[2 * colours.FELT :][:2])


def test_a_table_has_its_own_felt_on_the_ladder_and_in_play_and_the_title_has_the_green(tmp_path):
    at_match_point(blank(tmp_path), 1, 3, 0)
    with switched_on(tmp_path, painted=True) as player:
        felts = [felt()]
        player.press("menu")
        player.choose(words.CUP)
        for _ in range(cup.TABLE_COUNT - 1):
            player.press("right")
            felts.append(felt())
        player.back()
        player.simulator.settle()
        assert felt() == felts[0]
        painted = player.simulator.frame()
        player.app.shell.glass.forget()
        player.press("down", "up")
        player.simulator.settle()
        assert player.simulator.frame() == painted, "some of another felt was left on the glass"
        player.choose(words.MAIN_MENU)
        assert colours.PALETTE == colours.STANDARD
        assert len({felt(), *felts}) == cup.TABLE_COUNT + 1


@pytest.mark.parametrize("table", range(cup.TABLE_COUNT))
def test_words_and_the_cursor_stand_out_from_every_felt(table):
    lay_felt(Mock(), table)
    inks = colours.WHITE, colours.MIST, colours.GOLD, colours.CURSOR
    worst = min(contrast(ink, colours.FELT, vision) for ink in inks for vision in VISIONS)
    lay_felt(Mock(), cup.NO_TABLE)
    assert worst > 3
