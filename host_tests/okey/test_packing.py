import random

import pytest

from host_tests.support.tables import legal_moves
from okey.bots import HARD, decide
from okey.match import Match
from okey.moves import DISCARD, DRAW, PASS, SHOW, TAKE
from okey.packing import pack, unpack
from okey.rules import COLOURED_INDICATOR, PARTNERS, SHOW_INDICATOR, Rules


def state(match):
    played = {**vars(match.round), "rules": vars(match.rules)}
    return played, match.scores, match.sheet(), match.round_number, match.over, match.seed


def played_for(moves, seed=3):
    match = Match(Rules(house=SHOW_INDICATOR), seed, bytes((1, 0, 0x12, 3)))
    for _ in range(moves):
        match.apply(match.round.turn, decide(HARD, match.view(match.round.turn)))
    return match


@pytest.mark.parametrize(
    "rules", [Rules(2, 6), Rules(4, 6, SHOW_INDICATOR | COLOURED_INDICATOR | PARTNERS)]
)
def test_a_match_unpacks_as_it_was_after_every_move(rules):
    match = Match(rules, 7)
    while not match.over:
        if match.round.over:
            match.next_round()
        else:
            match.apply(match.round.turn, decide(HARD, match.view(match.round.turn)))
        assert state(unpack(pack(match))) == state(match)


def test_an_indicator_shown_in_the_middle_of_another_players_turn_is_kept():
    matches = (Match(Rules(house=SHOW_INDICATOR), seed) for seed in range(100))
    match = next(match for match in matches if match.round.can_show(match.round.dealer))
    played = match.round
    match.apply(played.turn, DISCARD | played.hands[played.turn][0])
    match.apply(played.turn, TAKE)
    match.apply(played.dealer, SHOW)
    match.apply(played.turn, DISCARD | played.hands[played.turn][0])
    assert state(unpack(pack(match))) == state(match)


def test_the_longest_match_with_a_player_who_never_draws_fits_in_512_bytes():
    # No match has more scoring rounds: one point each, lost by two players in turn.
    match = Match(Rules(2, 40, SHOW_INDICATOR), 1, bytes((0, 1, 0, 2)) * 39)
    played = match.round
    while not played.over:
        seat, hand = played.turn, played.hands[played.turn]
        pick_up = PASS if not played.stock_count else DRAW if seat else TAKE
        match.apply(seat, DISCARD | hand[-1] if len(hand) == 15 else pick_up)
    assert len(pack(match)) <= 512
    assert state(unpack(pack(match))) == state(match)


def test_a_round_in_which_nobody_draws_for_a_thousand_turns_still_packs():
    match = Match(Rules(), 1)
    played = match.round
    for _ in range(1000):
        match.apply(played.turn, DISCARD | played.hands[played.turn][0])
        match.apply(played.turn, TAKE)
    assert state(unpack(pack(match))) == state(match)


@pytest.mark.parametrize(
    "results",
    [
        pytest.param((5, 0), id="a fifth seat won"),
        pytest.param((0x10, 0), id="a draw by pairs"),
        pytest.param((1, 1), id="shown without the house rule"),
        pytest.param((0x41, 0), id="an unknown flag"),
        pytest.param((1, 0) * 10, id="played on after the match ended"),
    ],
)
def test_impossible_results_are_refused(results):
    header = pack(Match(Rules(), 1))[:-2]
    with pytest.raises(ValueError):
        unpack(header + bytes((len(results) // 2, 0, *results)))


def test_a_match_cut_short_before_its_moves_is_refused():
    data = pack(played_for(0))
    for size in range(len(data)):
        with pytest.raises(ValueError, match="cut short"):
            unpack(data[:size])


def test_mutated_bytes_are_refused_or_are_exactly_some_playable_match():
    chance = random.Random(1)
    data = pack(played_for(20))
    refused = 0
    for _ in range(1500):
        mutated = bytearray(data)
        at = chance.randrange(len(data) + 1)
        mutated[at : at + chance.randrange(3)] = chance.randbytes(chance.randrange(3))
        try:
            match = unpack(mutated)
        except ValueError:
            refused += 1
            continue
        assert pack(match) == mutated
        assert match.round.over or legal_moves(match.round)
    assert 1000 < refused < 1500
