import pytest

from host_tests.support.bot_match import play_match
from okey.match import Match
from okey.moves import DISCARD, DRAW, PASS, SHOW, IllegalMove
from okey.rules import COLOURED_INDICATOR, DOUBLES_STACK, PARTNERS, SHOW_INDICATOR, Rules

BY_PAIRS = 0x10
EVERY_SCORING_RULE = SHOW_INDICATOR | DOUBLES_STACK | COLOURED_INDICATOR


def draw_the_round(match):
    played = match.round
    while played.stock_count or len(played.hands[played.turn]) == 15:
        hand = played.hands[played.turn]
        match.apply(played.turn, DISCARD | hand[-1] if len(hand) == 15 else DRAW)
    match.apply(played.turn, PASS)


def ended(rules, winners, scores):
    """A match in which these seats won the rounds, and that ended on these scores."""
    match = Match(rules, 1, b"".join(bytes((seat + 1, 0)) for seat in winners))
    draw_the_round(match)
    match.scores[:] = scores
    return match


@pytest.mark.parametrize("points", [6, 10, 20, 30, 40])
def test_everyone_starts_with_the_agreed_points(points):
    assert Match(Rules(3, points), 1).scores == [points] * 3


def test_the_standard_match_is_four_players_with_twenty_points_and_no_house_rule():
    assert vars(Rules()) == {"players": 4, "start_points": 20, "house": 0}


@pytest.mark.parametrize(
    "rules", [(1, 20, 0), (5, 20, 0), (4, 0, 0), (4, 15, 0), (4, 20, 32), (3, 20, PARTNERS)]
)
def test_rules_that_the_game_does_not_have_are_refused(rules):
    with pytest.raises(ValueError):
        Rules(*rules)


@pytest.mark.parametrize("seed", [-1, 1 << 128, b"short"])
def test_a_seed_is_128_bits(seed):
    with pytest.raises(ValueError, match="seed"):
        Match(Rules(), seed)


def test_the_first_dealer_is_random_and_the_deal_passes_to_the_right():
    assert {Match(Rules(), seed).round.dealer for seed in range(30)} == {0, 1, 2, 3}
    match = Match(Rules(3), 5)
    for number in range(2, 6):
        dealer = match.round.dealer
        draw_the_round(match)
        match.next_round()
        assert (match.round.dealer, match.round_number) == ((dealer + 1) % 3, number)


def test_the_deal_depends_on_neither_the_score_nor_who_won():
    one = Match(Rules(), 9, bytes((1, 0)))
    other = Match(Rules(4, 40, PARTNERS), 9, bytes((4 | BY_PAIRS, 0)))
    assert one.scores != other.scores
    assert (one.round.hands, one.round.deck) == (other.round.hands, other.round.deck)


def test_no_round_is_dealt_in_mid_round_or_after_the_match():
    with pytest.raises(IllegalMove, match="not over"):
        Match(Rules(), 1).next_round()
    with pytest.raises(IllegalMove, match="match is over"):
        ended(Rules(), [], [2, 2, 2, 0]).next_round()


def test_a_shown_indicator_that_takes_the_last_point_ends_the_match_only_with_the_round():
    rules = Rules(2, 6, SHOW_INDICATOR)
    seat_0_showed = bytes((0, 1)) * 5
    matches = (Match(rules, seed, seat_0_showed) for seed in range(100))
    match = next(match for match in matches if match.round.can_show(0))
    match.apply(0, SHOW)
    assert (match.scores, match.over, match.winners()) == ([6, 0], False, ())
    draw_the_round(match)
    assert (match.over, match.winners()) == (True, (0,))
    assert match.sheet()[-1] == (-1, False, False, (0, 1))
    assert match.sheet(-1) == match.sheet()[-1:]


@pytest.mark.parametrize(
    ("rules", "round_winners", "scores", "winners"),
    [
        pytest.param(Rules(), [], [0, 8, 2, 4], (1, 3), id="the two highest of four"),
        pytest.param(Rules(3), [], [4, -2, 6], (2,), id="the highest of three"),
        pytest.param(Rules(2), [], [2, 0], (0,), id="the higher of two"),
        pytest.param(Rules(), [2, 2, 1], [8, 4, 4, 0], (0, 2), id="a tie: more rounds won"),
        pytest.param(Rules(), [2, 1], [8, 4, 4, 0], (0, 1), id="then the later round won"),
        pytest.param(Rules(), [0], [8, 0, 0, 0], (0,), id="level across the line all lose"),
        pytest.param(Rules(), [], [8, 8, 0, 0], (0, 1), id="level above the line both win"),
        pytest.param(Rules(3), [], [2, 2, 0], (), id="level at the top of three"),
        pytest.param(Rules(house=PARTNERS), [1], [0, 2, 0, 2], (1, 3), id="partners together"),
        pytest.param(Rules(house=PARTNERS), [0, 2, 1], [0] * 4, (0, 2), id="partners add rounds"),
    ],
)
def test_the_highest_scores_win_the_match(rules, round_winners, scores, winners):
    assert ended(rules, round_winners, scores).winners() == winners


@pytest.mark.parametrize("seed", range(12))
def test_in_bot_matches_all_106_tiles_are_there_after_every_move_and_every_round_ends(seed):
    players = 2 + seed % 3
    house = (0, EVERY_SCORING_RULE, SHOW_INDICATOR, PARTNERS if players == 4 else 0)[seed % 4]
    match = play_match(Rules(players, 6, house), seed)
    assert match.over and min(match.scores) <= 0
    for seat, score in enumerate(match.scores):
        assert score == 6 - sum(losses[seat] for _, _, _, losses in match.sheet())
