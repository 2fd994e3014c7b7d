import random

import pytest

from handheld.classic.arranging import arranged
from handheld.classic.session import ROW, SLOTS, underlines
from handheld.table.laying_out import laid_out
from handheld.table.placings import placings
from handheld.table.rack import Rack, runs
from okey import arrange
from okey.notation import parse_face, parse_tiles
from okey.rng import ALL_TILES
from okey.tiles import FACE, FALSE_JOKER, number_of

INDICATOR = parse_face("R6")


def rack_of(slots):
    rack = Rack(ROW)
    rack.slots[:] = slots
    return rack


def hands():
    """Ordinary hands, and crowded ones, whose long melds are the hardest to fit."""
    chance = random.Random(1)
    pools = [
        ALL_TILES,
        [tile for tile in ALL_TILES if tile & 0x30 == 0],
        [tile for tile in ALL_TILES if number_of(tile) in (1, 2, 3, 7)],
        [tile for tile in ALL_TILES if tile < 0x20 and tile & FACE != FALSE_JOKER],
    ]
    for _ in range(100):
        for pool in pools:
            yield bytes(chance.sample([t for t in pool if t != INDICATOR], chance.choice((14, 15))))
    for length in range(9, 14):
        series = " ".join(f"B{number}" for number in range(1, length + 1))
        yield parse_tiles(series + " B1 K5 Y5 R5 K9 K11")[:15]


@pytest.mark.parametrize("by_pairs", [False, True])
def test_an_arranged_rack_holds_each_tile_once_and_underlines_every_complete_meld(by_pairs):
    for hand in hands():
        rack = arranged(hand, INDICATOR, by_pairs)
        assert len(rack) == SLOTS
        assert sorted(tile for tile in rack if tile) == sorted(hand)
        underlined = {
            tile
            for slot, length in underlines(rack, INDICATOR, by_pairs)
            for tile in rack[slot : slot + length]
        }
        complete = (arrange.by_pairs if by_pairs else arrange.by_melds)(hand, INDICATOR)[0]
        assert underlined >= set(b"".join(complete))


def test_inserting_keeps_the_tiles_of_each_run_in_their_order():
    chance = random.Random(2)
    for _ in range(300):
        slots = [*range(1, 15), 99, *[0] * 7]
        chance.shuffle(slots)
        if chance.random() < 0.2:
            slots.sort(reverse=True)  # a full row
        rack = rack_of(slots)
        rack.cursor = rack.find(99)
        rack.lift()
        for _ in range(chance.randrange(1, 12)):
            rack.move(chance.choice((-1, 1)), chance.random() < 0.8, [])
            assert rack.tile() == 99
            others = [tile for tile in rack.slots if 0 < tile < 99]
            assert sorted(others) == list(range(1, 15))
            for _, run in runs(bytes(slots).replace(bytes((99,)), b"\0"), ROW):
                assert run in bytes(others)
        rack.put_back()
        assert list(rack.slots) == slots


def test_a_new_tile_touches_no_other_while_there_is_room():
    rack = rack_of(laid_out([parse_tiles("B1 B2 B3")], parse_tiles("K5 K9"), ROW))
    rack.add(parse_face("Y4"))
    assert rack.find(parse_face("Y4")) == 18


def test_a_carried_meld_breaks_and_joins_nothing_wherever_it_is_put_down():
    chance, moved = random.Random(3), 0
    for _ in range(300):
        slots = [*range(1, chance.choice((15, 16))), *[0] * 8][:SLOTS]
        chance.shuffle(slots)
        before = [run for _, run in runs(bytes(slots), ROW)]
        first, run = chance.choice(list(runs(bytes(slots), ROW)))
        found = placings(bytes(slots), ROW, first, run)
        assert (first, bytes(slots)) in found
        for start, after in found:
            others = [entry for entry in runs(after, ROW) if entry != (start, run)]
            assert len(after) == SLOTS
            assert [other for _, other in others] == [other for other in before if other != run]
            assert len(others) == len(before) - 1
        moved += len(found) > 1
    assert moved > 250


def test_a_carried_meld_can_go_to_either_end_of_either_row():
    slots = bytes([0, 1, 2, 3, 0, 4, 5, 0, 0, 0, 0, 6, 7, 8, 9, 0, 0, 0, 0, 0, 0, 10])
    starts = [start for start, _ in placings(slots, ROW, 1, slots[1:4])]
    assert {0, 8, 11, 19} <= set(starts)


def test_a_meld_does_not_run_from_one_row_into_the_next():
    rack = bytearray(SLOTS)
    rack[9:12] = parse_tiles("B1 B2 B3")
    assert underlines(rack, INDICATOR, False) == []


def test_a_lone_pair_is_underlined_only_in_a_hand_that_goes_for_pairs():
    rack = laid_out([parse_tiles("B1 B1")], b"", ROW)
    assert underlines(rack, INDICATOR, False) == []
    assert underlines(rack, INDICATOR, True) == [(0, 2)]
