import copy
import doctest
import operator
import pickle
import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy
import pytest

import okey
from okey import yuzbir

PAGE = Path(__file__).parents[2] / "docs/api.md"
HAND = "Y1 Y2 Y3 Y4 K5 K6 K7 K8 Y9 B9 K9 B2 B3 R11"


def test_the_examples_in_the_manual_run_as_printed():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_every_public_name_exists_and_is_in_the_manual():
    for name in okey.__all__:
        getattr(okey, name)
        assert re.search(rf"\b{name}\b", PAGE.read_text(encoding="utf-8")), name
    assert not hasattr(okey, "ALL_TILES")


def test_importing_one_module_loads_no_other():
    code = "import sys; from okey import moves; print(sorted(n for n in sys.modules if 'y.' in n))"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "okey.moves" in loaded and "okey.solver" not in loaded


def test_tiles_and_text_give_the_same_answer():
    assert okey.outs(okey.parse_tiles(HAND), okey.parse_tiles("R6")[0]) == okey.outs(HAND, "r6")


@pytest.mark.parametrize(
    ("hand", "indicator", "cause"),
    [
        ("R1 R2", "R6", "14 or 15"),
        (HAND, "F", "false joker"),
        (HAND, 15, "not a tile"),
        (bytes([200] * 14), "R6", "not a tile"),
        (bytes([1] * 14), "R6", "third copy"),
        (HAND + " R1", "R6", "only a hand of 14"),
    ],
)
def test_a_hand_that_cannot_be_held_is_refused(hand, indicator, cause):
    with pytest.raises(ValueError, match=cause):
        okey.outs(hand, indicator)


def test_the_public_names_are_listed():
    assert [name for name in dir(okey) if not name.startswith("_")] == sorted(okey.__all__)


def test_a_list_of_names_is_read_wherever_tiles_are():
    names = HAND.lower().split()
    assert okey.distance(names, "kırmızı 6") == 1
    assert okey.parse_tiles(names) == okey.parse_tiles(HAND)
    assert okey.format_tiles(names) == okey.format_tiles(iter(okey.parse_tiles(HAND))) == HAND
    assert okey.format_tiles(okey.parse_tiles("K4")[0]) == "K4"


@pytest.mark.parametrize("number", [0, 15, 0x1E, 200, 0x101, -1, 1.5, None])
def test_a_number_that_is_no_tile_gets_no_name(number):
    for tiles in (number, [1, number]):
        with pytest.raises(ValueError, match=f"{number} is not a tile"):
            okey.format_tiles(tiles)


@pytest.mark.parametrize("move", [0, -1, okey.DRAW | 1, okey.DISCARD | 15, 0x1501, "draw"])
def test_a_number_that_is_no_move_gets_no_name(move):
    with pytest.raises(ValueError, match="is not a move"):
        okey.format_move(move)


def opening(seed=1):
    match = okey.Match(okey.Rules(), seed)
    return match, match.view(match.round.turn)


def test_a_level_may_be_named_and_any_other_is_refused():
    match, view = opening(0)
    by_name = [okey.decide(name, view) for name in ("easy", "normal", "Hard", "EXPERT")]
    assert by_name == [okey.decide(level, view) for level in range(4)] and len(set(by_name)) > 1
    for level in (-1, 4, "best", None, 1.5):
        with pytest.raises(ValueError, match=f"{level!r} is not a level: use one of easy, "):
            okey.decide(level, view)
    with pytest.raises(TypeError, match=r"match.view\(seat\), not a Match"):
        okey.decide(okey.EASY, match)


def test_a_tile_is_thrown_by_name_whichever_copy_is_held():
    names = okey.format_tiles(opening()[1].hand).split()
    assert okey.parse_tiles(names) != opening()[1].hand
    for name in names:
        match, view = opening()
        seat = match.round.turn
        match.apply(seat, okey.parse_move(f"Discard  {name.lower()}", view))
        assert okey.format_tiles(match.round.piles[seat]) == name
    assert okey.parse_move(okey.format_move(okey.TAKE)) == okey.TAKE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("fold", "not a move"),
        ("discard", "not a move"),
        ("draw Y2", "not a move"),
        ("finish G2", "unknown tile"),
        ("discard K13", "holds no K13"),
    ],
)
def test_a_move_that_cannot_be_meant_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        okey.parse_move(text, okey.parse_tiles(HAND))


both_games = pytest.mark.parametrize("game", [okey, yuzbir], ids=["classic", "101"])


def play_a_round(game, match):
    while not match.round.over:
        match.apply(match.round.turn, game.decide("normal", match.view(match.round.turn)))


@both_games
def test_a_bot_does_not_answer_for_a_seat_that_has_no_move(game):
    match = game.Match(game.Rules(), 1)
    turn = match.round.turn
    with pytest.raises(okey.IllegalMove, match=f"out of turn: seat {turn} is to move"):
        game.decide("easy", match.view((turn + 1) % 4))
    play_a_round(game, match)
    for seat in range(4):
        with pytest.raises(okey.IllegalMove, match="the round is over"):
            game.decide("easy", match.view(seat))


def test_a_bot_may_show_the_indicator_before_its_turn_has_come():
    matches = (okey.Match(okey.Rules(house=okey.SHOW_INDICATOR), seed) for seed in range(20))
    match, seat = next(
        (match, seat)
        for match in matches
        for seat in range(4)
        if match.view(seat).can_show and seat != match.round.turn
    )
    match.apply(seat, okey.decide("easy", match.view(seat)))
    assert sorted(match.scores) == [19, 19, 19, 20]


@both_games
def test_what_is_read_from_a_match_neither_changes_with_it_nor_changes_it(game):
    match = game.Match(game.Rules(), 1)
    played = match.round
    read = [match.scores, played.scores, played.hands, played.piles]
    as_read = copy.deepcopy(read)
    play_a_round(game, match)
    assert read == as_read and match.scores != read[0] and played.over
    scores = match.scores
    match.scores.clear()
    played.hands.clear()
    assert (match.scores, len(played.hands)) == (scores, 4)
    with pytest.raises(AttributeError):
        played.turn = 0
    with pytest.raises(AttributeError, match="only to be read"):
        played.apply(0, okey.DRAW)


@both_games
def test_a_move_may_be_text_and_a_number_may_be_numpy_s(game):
    plain = game.Match(game.Rules(house=game.PARTNERS), 7)
    loose = game.Match(game.Rules(house=numpy.int8(game.PARTNERS)), numpy.uint64(7))
    for number in range(12):
        seat = plain.round.turn
        move = game.decide(numpy.int64(1), plain.view(seat))
        plain.apply(seat, move)
        as_numpy = numpy.int64(move) if isinstance(move, int) else bytearray(move)
        given = as_numpy if number % 3 else game.format_move(move).upper()
        assert loose.round.refusal(seat, given) is None
        loose.apply(numpy.int64(seat), given)
    assert loose.view(0).piles == plain.view(0).piles != [b""] * 4
    assert game.pack(game.unpack(bytearray(game.pack(loose)))) == game.pack(loose)


@both_games
def test_a_wrong_argument_is_named(game):
    other = yuzbir if game is okey else okey
    match, others = game.Match(game.Rules(), 1), other.Match(other.Rules(), 1)
    seat, before = match.round.turn, game.pack(match)
    for call, kind, cause in [
        (lambda: game.Match(other.Rules(), 1), TypeError, "not the other game's Rules"),
        (lambda: game.Match(1, game.Rules()), TypeError, "this game's Rules, not a int"),
        (lambda: game.Match(game.Rules(), "sixteen letters!"), TypeError, "the seed must be"),
        (lambda: game.Match(game.Rules(), 1.5), TypeError, "the seed must be"),
        (lambda: game.Match(game.Rules(), -1), ValueError, "seed must be from 0"),
        (lambda: game.Rules(house="partners"), TypeError, "house must be a whole number"),
        (lambda: game.pack(others), TypeError, "not the other game's Match"),
        (lambda: game.unpack(before.hex()), TypeError, "the bytes from pack, not a str"),
        (lambda: game.parse_move("discard R1", others.view(0)), TypeError, "other game's View"),
        (lambda: match.view(-1), ValueError, "there is no seat -1: use 0 to 3"),
        (lambda: match.apply(4, "draw"), okey.IllegalMove, "there is no seat 4"),
        (lambda: match.apply("draw", seat), TypeError, "the seat must be a whole number"),
        (lambda: match.apply(seat, None), TypeError, "None is not a move"),
        (lambda: match.apply(seat, "fold"), ValueError, "'fold' is not a move"),
        (lambda: match.apply(seat, "draw"), okey.IllegalMove, "must discard first"),
    ]:
        with pytest.raises(kind, match=cause):
            call()
    assert game.pack(match) == before


@both_games
def test_a_copy_of_a_match_goes_its_own_way(game):
    match = game.Match(game.Rules(), 1)
    before = game.pack(match)
    for twin in copy.deepcopy(match), pickle.loads(pickle.dumps(match)):
        play_a_round(game, twin)
        assert game.pack(match) == before != game.pack(twin)


def test_the_library_leaves_the_rules_own_classes_as_they_are():
    from okey.round import Round

    assert okey.Match and Round.apply.__code__.co_filename.endswith("round.py")
    assert Round.refusal.__code__.co_filename.endswith("round.py")


def a_round_about_to_be_won():
    match, _ = opening()
    while True:
        seat = match.round.turn
        move = okey.decide(okey.NORMAL, match.view(seat))
        if okey.format_move(move).startswith("finish"):
            return match, seat, move
        match.apply(seat, move)


def test_threads_get_the_answers_that_one_thread_gets():
    calls = []
    for seed in range(4):
        view = opening(seed)[1]
        solvers = (okey.is_win, okey.distance, okey.meld_distance, okey.pair_distance, okey.outs)
        calls += [partial(solver, view.hand[:14], view.indicator) for solver in solvers] * 3
        calls.append(partial(okey.decide, seed, view))
    match, seat, move = a_round_about_to_be_won()
    calls += [partial(match.round.refusal, seat, move)] * 20
    won = okey.unpack(okey.pack(match))
    won.apply(seat, move)
    calls += [lambda: okey.unpack(okey.pack(won)).sheet()] * 10
    random.Random(0).shuffle(calls)
    alone = [call() for call in calls]

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as threads:
            assert list(threads.map(operator.call, calls)) == alone
    finally:
        sys.setswitchinterval(usual)
