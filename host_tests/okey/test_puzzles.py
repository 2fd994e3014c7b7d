"""The numbered puzzles, against plain solvers that share nothing with the exact ones."""

import hashlib
import random
from functools import cache

import pytest

from host_tests.support import plain_solver
from host_tests.support.puzzle_answers import answered
from host_tests.support.unix_call import call_on_unix
from okey import puzzles
from okey.notation import parse_face
from okey.puzzles import COUNT, FIND_THE_WIN, KINDS, OPEN_WITH_101, WHICH_TILE, kind_of
from okey.puzzles import classic as puzzle_classic
from okey.puzzles import yuzbir as puzzle_101
from okey.puzzles.deals import DEALS
from okey.puzzles.mistakes import mistake, nearest_answer
from okey.rng import ALL_TILES
from okey.tiles import FACE, FALSE_JOKER, joker_face
from pico_okey.dev.generators import puzzles as generator

NUMBERS = range(1, COUNT + 1)
MELDS_WITH = {
    face: [meld for meld in plain_solver.MELDS if face in meld and len(meld) <= 5]
    for face in range(64)
}


def faces(text):
    return bytes(map(parse_face, text.split()))


def plain_throws(hand, indicator):
    """For each tile, the distance and the outs that throwing it leaves."""

    @cache
    def kept(held, slots):
        """The most tiles that melds of this many slots can keep, and the faces that those lack."""
        if slots < 0 or slots in (1, 2):
            return -99, frozenset()
        if not held or not slots:
            return 0, frozenset()
        most, lacking = kept(held[1:], slots)
        for meld in MELDS_WITH[held[0]]:
            rest = list(held)
            holes = {face for face in meld if face not in rest or rest.remove(face)}
            count, more = kept(tuple(rest), slots - len(meld))
            count += len(held) - len(rest)
            if count >= most:
                most, lacking = count, more | holes | (lacking if count == most else set())
        return most, lacking

    joker = joker_face(indicator)
    unseen = [tile for tile in ALL_TILES if tile not in hand and tile != indicator]
    found = []
    for tile in hand:
        rest = [other for other in hand if other != tile]
        held, jokers = plain_solver.split(rest, indicator)
        most, lacking = kept(held, 14)
        by_melds, by_pairs = 14 - jokers - most, plain_solver.pair_distance(rest, indicator)
        distance = min(by_melds, by_pairs)
        outs = 0
        for drawn in unseen:
            face = joker if drawn & FACE == FALSE_JOKER else drawn & FACE
            outs += (
                drawn & FACE == joker
                or (by_melds == distance and face in lacking)
                or (by_pairs == distance > plain_solver.pair_distance([*rest, drawn], indicator))
            )
        found.append([distance, outs])
    return found


def plain_points(meld, indicator, ones_high):
    """The most that tiles in this order can be read as, or 0."""
    joker = joker_face(indicator)
    played = [{joker: 0, FALSE_JOKER: joker}.get(tile & FACE, tile & FACE) for tile in meld]
    best = 0
    for shape in plain_solver.MELDS:
        if len(shape) == len(meld) and (ones_high or shape[-1] & 15 >= shape[0] & 15):
            real = [face for face in played if face]
            if shape[0] & 15 == shape[1] & 15:
                fits = len(set(real)) == len(real) and set(real) <= set(shape)
            else:
                fits = all(face in (0, wanted) for face, wanted in zip(played, shape))
            best = max(best, fits * sum(face & 15 for face in shape))
    return best


def check(number, indicator, hand, answer):
    kind = kind_of(number)
    if kind == WHICH_TILE:
        left = plain_throws(hand, indicator)
        assert answer[0] == left
        by_face = {tile & FACE: (distance, -outs) for tile, (distance, outs) in zip(hand, left)}
        best, second = sorted(by_face.values())[:2]
        assert best[0] == second[0] in (1, 2)
        assert second[1] - best[1] >= max(2, -second[1] / 4)
        assert answer[1] == [tile for tile in hand if by_face[tile & FACE] == best]
        return
    laid = [tile for meld in answer for tile in meld]
    points = [plain_points(meld, indicator, kind == FIND_THE_WIN) for meld in answer]
    assert all(points) and len(set(laid)) == len(laid) and set(laid) <= set(hand)
    if kind == FIND_THE_WIN:
        assert len(laid) == 14
        assert plain_solver.meld_distance(hand, indicator) == 0
        assert plain_solver.pair_distance(hand, indicator) > 0
    else:
        from host_tests.support import integer_program as plain  # here: SciPy is slow to load

        joker = joker_face(indicator)
        assert 101 <= sum(points) == plain.maximum(plain.meld_program(hand, joker)) <= 105
        assert len(laid) < 21 and plain.maximum(plain.pair_program(hand, joker)) < 5


def test_every_puzzle_is_a_different_hand_that_one_set_of_tiles_can_hold():
    hands = set()
    for number in NUMBERS:
        indicator, runs = puzzles.puzzle(number)
        hand = b"".join(runs)
        assert len(hand) == (14, 15, 22)[kind_of(number)] == len(set(hand))
        assert set(hand) <= set(ALL_TILES) - {indicator}
        hands.add(bytes(sorted(tile & FACE for tile in hand)))
    assert len(hands) == COUNT >= 300


def test_a_number_means_the_same_puzzle_in_every_version():
    """Owners compare by number, and the save records numbers."""
    everything = repr([puzzles.puzzle(number) for number in NUMBERS])
    assert hashlib.sha256(everything.encode()).hexdigest()[:16] == "6ee74af282da94f0"


@pytest.mark.parametrize("number", [1, 2, 298, 299])
def test_a_plain_solver_agrees(number):
    check(number, *answered(number))


@pytest.mark.unix
def test_every_puzzle_is_the_same_on_micropython_and_a_plain_solver_agrees_with_its_answer():
    found = call_on_unix("puzzle_answers.all_answered", heap="16M")
    assert len(found) == COUNT
    for number, (indicator, hand, answer) in enumerate(found, 1):
        dealt = puzzles.puzzle(number)
        assert (indicator, bytes(hand)) == (dealt[0], b"".join(dealt[1]))
        check(number, indicator, hand, answer)


@pytest.mark.unix  # the slow lane
@pytest.mark.parametrize("kind", range(KINDS))
def test_the_traps_never_fall_and_okeys_and_traps_for_greed_come_later(kind):
    deals = memoryview(DEALS).cast("H")[kind::KINDS]
    ratings = [generator.rate(kind, deal) for deal in deals]
    traps = [rating.traps for rating in ratings]
    assert traps == sorted(traps) and traps[0] <= 1 and traps[-1] >= 8
    assert not any(rating.okeys for rating in ratings[:25])
    assert sum(rating.okeys > 0 for rating in ratings[50:]) >= 20
    assert all(rating.beats_greed for rating in ratings[50:])


@pytest.mark.parametrize(
    ("hand", "traps", "beats_greed"),
    [
        ("R1 R2 R3 Y5 Y6 Y7 B9 B10 B11 B12 K1 K2 K3 K4", 0, False),
        # R4 R5 R6 and R5 R6 R7 each take a tile from a group.
        ("R3 R4 R5 R6 B6 K6 R7 B7 K7 Y10 Y11 Y12 Y13 Y1", 2, True),
    ],
)
def test_traps_are_counted_as_the_manual_says(hand, traps, beats_greed, monkeypatch):
    monkeypatch.setattr(
        puzzles, "deal", lambda *_: (parse_face("K12"), [faces(hand)[::2] + faces(hand)[1::2]])
    )
    rating = generator.rate(FIND_THE_WIN, 0)
    assert (rating.traps, rating.beats_greed) == (traps, beats_greed)


@pytest.mark.soak
def test_the_table_of_deals_is_what_its_generator_writes():
    assert generator.TARGET.read_text() == generator.source()


def test_either_twin_is_as_good_a_throw():
    number = next(n for n in NUMBERS[1::KINDS] if len(answered(n)[2][1]) == 2)
    first, second = answered(number)[2][1]
    assert first != second and first & FACE == second & FACE


@pytest.mark.parametrize(
    ("mine", "tile", "wrong", "right"),
    [
        (["R3 R4 R5 R6"], "R6", "R3 R4 R5 R6", "R6 B6 K6"),
        (["R5 R4 R3", "R6 B6 K6", "B9 B10 K13"], "Y3", "", "Y1 Y2 Y3"),
        (["R3 R4 R5", "Y1 Y2 Y3"], "K6", "", "R6 B6 K6"),
        (["B6 K6 K13"], "K13", "B6 K6 K13", "B9 B10 K13"),  # K13 is the okey
        (["R3 R4 R5", "R6 B6 K6", "Y1 Y2 Y3", "K13 B9 B10"], "K13", "K13 B9 B10", "B9 B10 K13"),
    ],
)
def test_a_mistake_names_the_tile_and_both_melds(mine, tile, wrong, right):
    answer = [faces(meld) for meld in ("B9 B10 K13", "R3 R4 R5", "R6 B6 K6", "Y1 Y2 Y3")]
    found = mistake([faces(meld) for meld in mine], answer, b"".join(answer), parse_face("K12"))
    assert found == (parse_face(tile), faces(wrong), faces(right))


def melds_short_of_the_goal(number, chance):
    """The game, the hand and the indicator, with more and more melds of three picked at random."""
    indicator, runs = puzzles.puzzle(number)
    game = puzzle_101 if kind_of(number) == OPEN_WITH_101 else puzzle_classic
    hand, mine, left = runs[0], [], list(runs[0])
    for _ in range(1000):
        run = bytes(chance.sample(left, min(3, len(left))))
        if game.worth(run, indicator):
            mine.append(run)
            left = [tile for tile in left if tile not in run]
            if sum(game.worth(run, indicator) for run in mine) < game.GOAL:
                yield game, mine, hand, indicator


@pytest.mark.parametrize("step", [41, pytest.param(1, marks=pytest.mark.soak)])
def test_melds_that_fall_short_get_a_true_reason_and_none_that_can_stay_is_blamed(step):
    chance, could_stay = random.Random(1), 0
    for number in [n for n in NUMBERS if kind_of(n) != WHICH_TILE][::step]:
        for game, mine, hand, indicator in melds_short_of_the_goal(number, chance):
            right, over = generator.finish(nearest_answer(game, mine, hand, indicator))
            points = [
                max(plain_points(run, indicator, game is puzzle_classic) for run in (m, m[::-1]))
                for m in right
            ]
            assert all(points) and sorted(b"".join(right) + over) == sorted(hand)
            assert not over if game is puzzle_classic else sum(points) >= 101
            face, wrong, meld = mistake(mine, right, hand, indicator)
            left = bytes(tile for tile in hand if tile not in b"".join(mine))
            assert meld in right and face in [tile & FACE for tile in meld]
            assert face in [tile & FACE for tile in wrong or left] and wrong in [*mine, b""]
            rest = generator.finish(game.answer(left, indicator))[0]
            if sum(game.worth(run, indicator) for run in mine + rest) >= game.GOAL:
                assert not wrong
                could_stay += 1
    assert could_stay


def test_a_meld_that_only_another_answer_holds_is_kept_and_lengthened():
    hand, indicator = faces("R3 R4 R5 R6 B6 K6 Y6 Y1 Y2 Y3 B9 B10 B11 B12"), parse_face("K12")
    for mine, holder in ("R4 R5 R6", "R3 R4 R5 R6"), ("R6 B6 K6", "R6 B6 K6 Y6"):
        right, _ = generator.finish(nearest_answer(puzzle_classic, [faces(mine)], hand, indicator))
        assert right[0] == faces(holder)
        assert mistake([faces(mine)], right, hand, indicator)[1] == b""


def test_part_of_a_hand_with_an_okey_to_spare_is_laid_out():
    laid = generator.finish(puzzle_classic.answer(faces("R3 R4 R5 K13"), parse_face("K12")))
    assert laid == ([faces("R3 R4 R5 K13")], b"")
