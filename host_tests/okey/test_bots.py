import random
from itertools import islice

import pytest

from host_tests.support.bot_views import moves_of, play_rounds, positions, view_of
from host_tests.support.plain_solver import MELDS, split
from host_tests.support.unix_call import call_on_unix
from okey import arrange, bots, solver
from okey.bots import EASY, EXPERT, HARD, NORMAL, decide
from okey.moves import DISCARD, DRAW, KIND, SHOW, TAKE, TILE
from okey.notation import format_move
from okey.rng import ALL_TILES
from okey.rules import PARTNERS, Rules
from okey.tiles import FACE, SECOND_COPY, joker_face
from okey.view import View

every_level = pytest.mark.parametrize("level", range(4), ids=bots.LEVELS)

MELDED = "R1 R2 R3 R4 Y5 B5 K5 B9 B10 B11 B12"


def says(level, *arguments, **options):
    return format_move(decide(level, view_of(*arguments, **options)))


def views(rounds, size):
    every = [played.view(played.turn) for played in positions(rounds)]
    return [view for view in every if len(view.hand) == size]


def test_hard_takes_exactly_when_that_lowers_its_distance():
    for view in views(4, 14):
        with_offer = solver.distance(view.hand + bytes([view.offer]), view.indicator)
        lowers = with_offer < solver.distance(view.hand, view.indicator)
        assert decide(HARD, view) == (TAKE if lowers else DRAW)


def test_hard_keeps_the_least_distance_then_the_most_outs_then_the_most_neighbours():
    def rank(view, tile):
        rest = solver.without(view.hand, tile)
        seen = [other & 0x3F for other in (view.indicator, *view.hand, *b"".join(view.piles))]
        outs = sum(2 - seen.count(face) for face in solver.outs(rest, view.indicator))
        face = solver.played_face(tile, joker_face(view.indicator))
        near = {other for meld in MELDS if len(meld) == 3 and face in meld for other in meld}
        neighbours = len(near.intersection(split(rest, view.indicator)[0]) - {face})
        return solver.distance(rest, view.indicator), -outs, neighbours

    for view in views(2, 15)[::2]:
        move = decide(HARD, view)
        if move & KIND == DISCARD:
            assert rank(view, move & TILE) == min(rank(view, tile) for tile in view.hand)


def test_of_equally_loose_tiles_normal_throws_a_twin():
    view = view_of("R1 R2 R3 R4 Y5 B5 K5 B9 B10 B11 Y12 Y12 B2 K8 K13")
    assert format_move(decide(NORMAL, view)) == "discard Y12"


def test_normal_keeps_its_distance_and_never_looks_at_the_piles():
    for view in views(2, 15):
        move = decide(NORMAL, view)
        rest = solver.without(view.hand, move & TILE)
        assert solver.distance(rest, view.indicator) == solver.distance(view.hand, view.indicator)
        view.piles = (b"",) * 4
        assert decide(NORMAL, view) == move


def test_easy_never_throws_a_connected_tile_while_it_holds_a_lone_one():
    assert says(EASY, MELDED + " K12 K13 Y8 K2") in ("discard Y8", "discard K2")


@every_level
def test_a_bot_takes_a_joker_or_a_winning_tile(level):
    assert says(level, MELDED + " K12 K13 Y9", ["", "", "", "K1"]) == "take"
    assert says(level, MELDED + " K12 K2 Y9", ["", "", "", "R7"]) == "take"


@every_level
def test_a_bot_throws_a_joker_only_to_finish_and_does_when_it_can(level):
    assert says(level, MELDED + " K11 K12 K13 R7") == "finish R7"
    assert says(level, MELDED + " K12 K2 Y9 R7") != "discard R7"


@every_level
def test_a_bot_finishes_by_pairs_where_it_could_also_meld(level):
    assert says(level, "R1 R1 R2 R2 R3 R3 B4 B4 B5 B5 B6 B6 B7 B7 B8") == "finish B8"


@every_level
def test_on_an_empty_stock_a_bot_takes_only_to_finish(level):
    assert says(level, MELDED + " K12 K13 Y9", ["", "", "", "K1"], stock=0) == "take"
    assert says(level, MELDED + " K12 K2 Y9", ["", "", "", "R7"], stock=0) == "pass"
    assert says(level, MELDED + " K12 K13 R7 Y2", stock=0) == "finish Y2"


@every_level
def test_a_bot_shows_the_indicator_when_it_can(level):
    view = view_of(MELDED + " K12 K2 R6", ["", "", "", "K1"])
    view.can_show = True
    assert decide(level, view) == SHOW


@every_level
def test_a_bot_that_has_taken_a_dozen_tiles_draws_unless_it_can_finish(level):
    taken = ["R1 R2 R3 R4 R5 R8 R9 R10 R11 R12 R13 Y1", "", "", ""]
    assert says(level, MELDED + " K12 K2 Y9", ["", "", "", "K13"], taken=taken) == "draw"
    assert says(level, MELDED + " K12 K13 Y9", ["", "", "", "K1"], taken=taken) == "take"


@every_level
def test_shuffling_the_hidden_tiles_never_changes_a_decision(level):
    rng = random.Random(level)
    for played in islice(positions(1), 0, None, 9 if level == EXPERT else 2):
        seat = played.turn
        move = decide(level, played.view(seat))
        hands, deck = played.hands, played.deck
        dealt = len(deck) - played.stock_count
        hidden = [*deck[dealt:], *(t for s, hand in enumerate(hands) if s != seat for t in hand)]
        rng.shuffle(hidden)
        played.hands = [
            hand if other == seat else bytearray(hidden.pop() for _ in hand)
            for other, hand in enumerate(hands)
        ]
        played.deck = deck[:dealt] + bytes(hidden)
        assert sorted(played.deck) != sorted(ALL_TILES) and played.hands != hands
        assert decide(level, played.view(seat)) == move
        played.hands, played.deck = hands, deck


@every_level
def test_neither_the_order_of_the_hand_nor_which_twin_it_holds_changes_a_decision(level):
    for view in views(1, 15)[:: 7 if level == EXPERT else 1]:
        hand = bytes(tile ^ SECOND_COPY for tile in reversed(view.hand))
        same = View(Rules(), view.indicator, hand, view.stock, view.scores, view.piles, view.taken)
        assert decide(level, same) & (KIND | FACE) == decide(level, view) & (KIND | FACE)


@every_level
def test_the_screen_may_use_the_solver_between_a_bots_slices(level):
    other = view_of(MELDED + " K12 K2 Y9 R7")
    for view in (views(1, 14)[20], views(1, 15)[20]):
        thinking = bots.think(level, view)
        with pytest.raises(StopIteration) as done:
            while True:
                next(thinking)
                arrange.by_melds(other.hand, other.indicator)
        assert done.value.value == decide(level, view)


@pytest.mark.parametrize("level", [EASY, NORMAL, HARD])
def test_a_table_of_one_level_plays_a_round_to_its_end(level):
    assert 1 < play_rounds(level, 2 + level, 0, [1])[0] < 400


@pytest.mark.unix
@every_level
def test_every_level_plays_legally_at_every_table_under_every_house_rule(level):
    every_rule = 31
    for players, house in (2, every_rule & ~PARTNERS), (3, 5), (4, 2), (4, every_rule):
        numbers = [1, 2] if level == EXPERT else [*range(1, 13)]
        lengths = call_on_unix("bot_views.play_rounds", level, players, house, numbers)
        assert len(lengths) == len(numbers) and max(lengths) < 400


@pytest.mark.unix
def test_expert_makes_the_same_moves_on_cpython_and_micropython():
    assert call_on_unix("bot_views.moves_of", EXPERT, 2, 5) == moves_of(EXPERT, 2, 5)
