import random

import pytest

from handheld import rack as racks
from okey import arrange
from okey.notation import parse_face, parse_tiles
from okey.rng import ALL_TILES
from okey.tiles import FACE, FALSE_JOKER, number_of

INDICATOR = parse_face("R6")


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
        rack = racks.arranged(hand, INDICATOR, by_pairs)
        assert len(rack) == racks.SLOTS
        assert sorted(tile for tile in rack if tile) == sorted(hand)
        underlined = {
            tile
            for slot, length in racks.underlines(rack, INDICATOR, by_pairs)
            for tile in rack[slot : slot + length]
        }
        complete = (arrange.by_pairs if by_pairs else arrange.by_melds)(hand, INDICATOR)[0]
        assert underlined >= set(b"".join(complete))


def test_inserting_keeps_the_other_tiles_in_their_order():
    chance = random.Random(2)
    for _ in range(300):
        slots = [*range(1, 15), *[0] * 8]
        chance.shuffle(slots)
        if chance.random() < 0.2:
            slots.sort(reverse=True)  # a full row
        rack, slot = bytearray(slots), chance.randrange(racks.SLOTS)
        racks.insert(rack, 99, slot)
        assert rack[slot] == 99
        assert [tile for tile in rack if 0 < tile < 99] == [tile for tile in slots if tile]


def test_a_new_tile_touches_no_other_while_there_is_room():
    rack = racks.laid_out([parse_tiles("B1 B2 B3")], parse_tiles("K5 K9"))
    assert racks.add(rack, parse_face("Y4")) == 18


def test_a_meld_does_not_run_from_one_row_into_the_next():
    rack = bytearray(racks.SLOTS)
    rack[9:12] = parse_tiles("B1 B2 B3")
    assert racks.underlines(rack, INDICATOR, False) == []


def test_a_lone_pair_is_underlined_only_in_a_hand_that_goes_for_pairs():
    rack = racks.laid_out([parse_tiles("B1 B1")])
    assert racks.underlines(rack, INDICATOR, False) == []
    assert racks.underlines(rack, INDICATOR, True) == [(0, 2)]
