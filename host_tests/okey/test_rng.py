from collections import Counter

from okey.rng import ALL_TILES, Random, shuffled_deck
from okey.tiles import FACE, FALSE_JOKER

SEED = bytes(range(16))


def chi_squared(counts, kinds):
    expected = counts.total() / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_a_limit_that_does_not_divide_256_is_still_uniform():
    below = Random(SEED, 0).below
    assert chi_squared(Counter(below(105) for _ in range(20_000)), 105) < 160


def test_any_numbered_tile_is_as_likely_to_be_the_indicator_and_any_tile_to_lie_anywhere():
    decks = [shuffled_deck(SEED, number) for number in range(2500)]
    assert all(sorted(deck) == sorted(ALL_TILES) for deck in decks)
    assert all(deck[0] & FACE != FALSE_JOKER for deck in decks)
    assert chi_squared(Counter(deck[0] for deck in decks), 104) < 160
    for place in (1, 57, 104, 105):
        assert chi_squared(Counter(deck[place] for deck in decks), 106) < 160


def test_every_bit_of_the_seed_changes_the_deal():
    seeds = [bytes(16)] + [(1 << bit).to_bytes(16) for bit in range(128)]
    assert len({shuffled_deck(seed, 1) for seed in seeds}) == 129


def test_a_seed_deals_what_it_always_has_since_saves_hold_only_the_seed():
    assert shuffled_deck(SEED, 1)[:8].hex() == "237548623857656b"
