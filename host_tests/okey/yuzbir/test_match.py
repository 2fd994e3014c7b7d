"""Whole matches: their length and winners, every tile in its place, and packing."""

import random

import pytest

from host_tests.support.rounds_101 import bot_moves
from okey.bots import run
from okey.moves import DISCARD, DRAW, PASS, TAKE, IllegalMove
from okey.rng import ALL_TILES
from okey.yuzbir.bots import EASY
from okey.yuzbir.laying import fits, wanted
from okey.yuzbir.match import Match, pack
from okey.yuzbir.melds import is_costly, make_meld
from okey.yuzbir.moves import PUT_BACK, SHAPE, UNDO
from okey.yuzbir.packing import unpack
from okey.yuzbir.rules import FINES, LAST_DRAW, PARTNERS, RAISING, TWO_AN_END, Rules
from okey.yuzbir.solver import best_melds, best_pairs

CLOSED = (0, 0, 0, 0)
HOUSES = 0, PARTNERS | FINES, RAISING, FINES | TWO_AN_END | LAST_DRAW


def state(match):
    return {**vars(match), "rules": vars(match.rules), "round": {**vars(match.round), "rules": 0}}


def random_move(match, chance):
    """A legal move, with lays far more often than a choice among all moves would give."""
    played = match.round
    view = match.view(played.turn)
    lays = [run(best_melds(view.hand, view.joker, view.must_lay, True))[1]]
    lays += [best_pairs(view.hand, view.joker, view.must_lay, True)[1]]
    lays += [move for tile in view.hand for move in fits(view, tile)]
    others = [DRAW, TAKE, PASS, UNDO, PUT_BACK, DISCARD | chance.choice(view.hand)]
    moves = [move for move in lays * 3 + others if not played.refusal(played.turn, move)]
    return chance.choice(moves)


def random_play(seed):
    """Yields the match after each move of a random round."""
    chance = random.Random(seed)
    match = Match(Rules(3, HOUSES[seed % len(HOUSES)]), seed)
    while not match.round.over:
        match.apply(match.round.turn, random_move(match, chance))
        yield match


def with_results(*results):
    """A finished match. A result is the finisher and each `(opened, numbers, jokers, throws)`."""
    match = Match(Rules(len(results)), 0)
    for winner, *seats in results:
        match.results += bytes([winner + 1, 0, *sum(seats, ())])
    match._score(0)
    return match


def test_a_match_is_1_3_5_7_9_or_11_rounds_and_5_by_default():
    assert Rules().rounds == 5
    for wrong in ({"rounds": 2}, {"rounds": 13}, {"house": 1}):
        with pytest.raises(ValueError):
            Rules(**wrong)


def test_the_deal_passes_to_the_right_and_the_lowest_total_wins():
    match = Match(Rules(3), 7)
    dealers = []
    while True:
        dealers.append(match.round.dealer)
        assert match.winners() == ()
        with pytest.raises(IllegalMove, match="not over"):
            match.next_round()
        list(bot_moves(match, [EASY] * 4))
        assert state(unpack(pack(match))) == state(match)
        if match.over:
            break
        match.next_round()
    assert dealers == [(dealers[0] + n) % 4 for n in range(3)]
    totals = [sum(entry[3][seat][3] for entry in match.sheet()) for seat in range(4)]
    assert match.scores == totals and match.winners() == (totals.index(min(totals)),)
    with pytest.raises(IllegalMove, match="the match is over"):
        match.next_round()


def test_a_tie_goes_to_whoever_finished_more_rounds_and_players_still_level_share():
    ten, penalised = (1, 10, 0, 0), (1, 0, 0, 1)
    level = (-1, ten, ten, CLOSED, CLOSED)
    assert with_results(level).winners() == (0, 1)
    finish = (1, ten, penalised, CLOSED, CLOSED)
    match = with_results(finish, level, (-1, ten, (2, 10, 0, 0), CLOSED, CLOSED))
    assert match.scores[:2] == [30, 30] and match.winners() == (1,)


@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 400), marks=pytest.mark.soak)])
def test_random_legal_play_keeps_all_106_tiles_in_place_and_packs_at_every_move(seeds):
    melds_seen = 0
    for seed in seeds:
        for step, match in enumerate(random_play(seed)):
            played = match.round
            stock = played.deck[len(played.deck) - played.stock_count :]
            tiles = b"".join([stock, *played.hands, *played.piles, *played.table])
            tiles += bytes(filter(None, (played.indicator, played.finish_tile)))
            assert sorted(tiles) == sorted(ALL_TILES)
            assert len(played.owners) == len(played.table)
            for meld, held in zip(played.melds, played.table, strict=True):
                assert meld == make_meld(meld & SHAPE, held, played.joker) != 0
            if played.lays or step % 8 == 0:
                assert state(unpack(pack(match))) == state(match)
        faces = [face for face in range(64) if 0 < face & 15 < 14 or face == 14]
        marked = wanted(played.melds)
        assert [face for face in range(64) if marked[face]] == [
            face for face in faces if is_costly(played.melds, face)
        ]
        melds_seen += len(played.melds)
    assert melds_seen > 3 * len(seeds)


@pytest.mark.parametrize("count", [300, pytest.param(30_000, marks=pytest.mark.soak)])
def test_changed_bytes_are_refused_or_are_a_match_that_packs_to_them(count):
    match = Match(Rules(3), 7)
    list(bot_moves(match, [EASY] * 4))
    match.next_round()
    list(bot_moves(match, [EASY] * 4))
    packed, chance, refusals = pack(match), random.Random(1), 0
    for _ in range(count):
        data = bytearray(packed[: chance.choice((len(packed), chance.randrange(len(packed))))])
        at = chance.randrange(len(data) + 1)
        data[at : at + chance.randrange(2)] = chance.randbytes(chance.randrange(3))
        try:
            assert pack(unpack(data)) == data
        except ValueError:
            refusals += 1
    assert count / 2 < refusals < count


@pytest.mark.parametrize(
    "result",
    [
        [5, 0, *CLOSED * 4],
        [1, 0, *CLOSED * 4],
        [0, 1, *CLOSED * 4],
        [1, 2, 1, 0, 0, 0, *CLOSED * 3],
        [1, 4, 1, 0, 0, 0, 1, 9, 0, 0, *CLOSED * 2],
        [0, 0, 0, 9, 0, 0, *CLOSED * 3],
        [0, 0, 1, 0, 3, 0, *CLOSED * 3],
        [0, 0, *(2, 9, 0, 0) * 4],
        [0, 0, 0x50, 0, 0, 0, 1, 9, 0, 0, *CLOSED * 2],
    ],
)
def test_an_earlier_round_that_cannot_have_been_is_refused(result):
    header = bytes([3, 0, 1, 0]) + bytes(16)
    assert unpack(header + bytes([0, 0, *CLOSED * 4])).scores == [202] * 4
    with pytest.raises(ValueError, match="impossible result"):
        unpack(header + bytes(result))


def test_a_void_rounds_new_deal_is_packed():
    match = Match(Rules(), 3, redeals=1)
    assert unpack(pack(match)).round.deck == match.round.deck != Match(Rules(), 3).round.deck
