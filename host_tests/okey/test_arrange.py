from itertools import permutations

import pytest

from host_tests.support import plain_solver
from okey import solver
from okey.arrange import by_melds, by_pairs, is_meld, is_pair, stands_for
from okey.notation import format_tiles, parse_face, parse_tiles
from okey.tiles import FACE, joker_face

R6 = parse_face("R6")


def shown(arrange, text):
    complete, near, loose = arrange(parse_tiles(text), R6)
    return [*map(format_tiles, complete)], [*map(format_tiles, near)], format_tiles(loose)


def fits(tiles, indicator, sizes):
    """Whether the rule book has a meld of one of these sizes that holds all the tiles."""
    faces, _ = plain_solver.split(tiles, indicator)
    return any(
        len(meld) in sizes and all(faces.count(face) <= meld.count(face) for face in faces)
        for meld in plain_solver.MELDS
    )


def test_an_arrangement_by_melds_is_sound_and_shows_every_win():
    for hand, indicator in plain_solver.hands(seed=4, count=300):
        complete, near, loose = arranged = by_melds(hand, indicator)
        assert sorted(b"".join(complete + near) + loose) == sorted(hand)
        assert all(fits(meld, indicator, [len(meld)]) for meld in complete), format_tiles(hand)
        assert all(is_meld(meld, indicator) for meld in complete), format_tiles(hand)
        assert all(len(part) > 1 and fits(part, indicator, (3, 4, 5)) for part in near)
        melded = sum(map(len, complete))
        assert (melded == 14) == (solver.meld_distance(hand, indicator) == 0), format_tiles(hand)
        assert by_melds(hand[::-1], indicator) == arranged


def test_the_last_loose_tile_can_go_without_costing_distance():
    for hand, indicator in plain_solver.hands(seed=5, count=150, sizes=[15]):
        last = by_melds(hand, indicator)[2][-1]
        rest = bytes(tile for tile in hand if tile != last)
        assert solver.meld_distance(rest, indicator) == solver.meld_distance(hand, indicator)
        joker = joker_face(indicator)
        if joker in [tile & FACE for tile in hand]:
            spare = next(tile for tile in hand if tile & FACE == joker)
            without = bytes(tile for tile in hand if tile != spare)
            assert (last & FACE == joker) == (solver.meld_distance(without, indicator) == 0)


def test_an_arrangement_by_pairs_has_every_pair():
    for hand, indicator in plain_solver.hands(seed=6, count=150):
        complete, near, loose = arranged = by_pairs(hand, indicator)
        assert sorted(b"".join(complete + near) + loose) == sorted(hand)
        assert all(is_pair(pair, indicator) for pair in complete)
        assert len(complete) == 7 - plain_solver.pair_distance(hand, indicator)
        assert by_pairs(hand[::-1], indicator) == arranged


def test_a_joker_lies_in_the_place_that_it_fills():
    assert shown(by_melds, "B3 B5 R7 K12 K13 K1 Y9 B9 K9 R9 Y1 Y2 Y3 Y4") == (
        ["R9 Y9 B9 K9", "Y1 Y2 Y3 Y4", "B3 R7 B5", "K12 K13 K1"],
        [],
        "",
    )


def test_a_long_series_is_shown_whole_and_near_melds_lie_together():
    complete, near, loose = shown(by_melds, "B2 B3 B4 B5 B6 B7 B8 K13 K1 Y10 R10 R3 Y6 K8 F")
    assert complete == ["B2 B3 B4 B5 B6 B7 B8"]
    assert sorted(near) == ["K13 K1", "R10 Y10"]
    assert sorted(loose.split()) == ["F", "K8", "R3", "Y6"]


def test_a_complete_meld_is_not_hidden_in_a_longer_one_with_a_hole():
    complete, _, loose = shown(by_melds, "B3 B5 B6 B7 Y1 Y2 Y3 K9 K10 K11 R13 Y13 B13 K1")
    assert "B5 B6 B7" in complete and "B3" in loose


def test_three_full_groups_give_up_a_tile_to_two_jokers():
    complete, _, loose = shown(by_melds, "R1 Y1 B1 K1 R5 Y5 B5 K5 R9 Y9 B9 K9 R7 R7")
    assert sorted(len(meld.split()) for meld in complete) == [3, 3, 4, 4] and not loose


@pytest.mark.parametrize(
    "tiles, verdict",
    [
        ("B7 K7 F", True),
        ("K7 F F", False),
        ("B12 B13 B1", True),
        ("B1 B13 B12", True),
        ("B13 B1 B2", False),
        ("B13 B1 R7", False),
        ("R7 B13 B1", True),
        ("B3 B2 B1 R7", False),
        ("B3 B5 B4", False),
        ("R1 Y1 B1 K1 R7", False),
        ("B3 B4", False),
        ("R7 R7 B1", True),
        ("B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 B11 B12 B13 B1", True),
    ],
)
def test_a_meld_is_read_as_it_lies(tiles, verdict):
    assert is_meld(parse_tiles(tiles), R6) == verdict


def test_some_order_of_tiles_is_a_meld_exactly_when_the_rule_book_has_one():
    tiles = parse_tiles("R7 B12 B13 B1 B2 K1 Y1 B1")
    for size in (3, 4):
        melds = {frozenset(part) for part in permutations(tiles, size) if is_meld(bytes(part), R6)}
        parts = {frozenset(part) for part in permutations(tiles, size)}
        assert melds == {part for part in parts if fits(part, R6, [size])}


@pytest.mark.parametrize(
    "tiles, index, face",
    [("B12 B13 R7", 2, "B1"), ("B5 R7 B3", 1, "B4"), ("R9 Y9 R7 K9", 2, "B9"), ("R7 K4", 0, "K4")],
)
def test_a_joker_stands_for_the_missing_tile(tiles, index, face):
    assert stands_for(parse_tiles(tiles), index, R6) == parse_face(face)


def test_near_melds_are_those_with_most_outs_and_the_last_tile_is_loose():
    hand = parse_tiles("R12 Y12 B12 K12 K9 K10 K11 K12 R3 K3 R6 Y6 Y7 K2 R5")
    _, near, loose = by_melds(hand, parse_face("R7"))
    assert sorted(map(format_tiles, near)) == ["K2 K3", "R5 R6", "Y6 Y7"]
    assert format_tiles(loose) == "R3"


@pytest.mark.parametrize(
    ("tiles", "indicator", "last"),
    [
        ("Y13 B13 K13 R12 K12 Y8 Y10 R2 B2 K3 K5 Y4 B6 K9 Y1", "B2", {"R2", "B2"}),
        ("R13 Y13 B13 K13 Y1 Y2 Y3 Y4 R12 K12 K5 K6 Y8 Y10 K3", "B2", {"Y8", "Y10"}),
    ],
)
def test_a_near_meld_gives_up_a_tile_where_every_loose_one_has_more_outs(tiles, indicator, last):
    _, _, loose = by_melds(parse_tiles(tiles), parse_face(indicator))
    assert format_tiles(loose[-1:]) in last
