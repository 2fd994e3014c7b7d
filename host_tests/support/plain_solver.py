"""Distance straight from the rule book, sharing nothing with the solver; and hands to try."""

import random
from functools import cache
from itertools import combinations

from okey.rng import ALL_TILES
from okey.tiles import FACE, FALSE_JOKER, joker_face

_RING = [*range(1, 14), 1]
MELDS = [
    [colour << 4 | number for number in _RING[start : start + size]]
    for colour in range(4)
    for size in range(3, 15)
    for start in range(15 - size)
] + [
    [colour << 4 | number for colour in colours]
    for number in range(1, 14)
    for size in (3, 4)
    for colours in combinations(range(4), size)
]
# Longer series split into these, and leaving them out makes the search much shorter.
_SHORT_MELDS_WITH = {
    face: [meld for meld in MELDS if face in meld and len(meld) <= 5] for face in range(64)
}


def split(hand, indicator):
    """The sorted faces that the tiles other than jokers play as, and the number of jokers."""
    joker = joker_face(indicator)
    printed = [tile & FACE for tile in hand]
    played = [joker if face == FALSE_JOKER else face for face in printed if face != joker]
    return tuple(sorted(played)), printed.count(joker)


def meld_distance(hand, indicator):
    @cache
    def most_kept(faces, slots):
        if slots < 0 or slots in (1, 2):
            return -99
        if not faces or not slots:
            return 0
        best = most_kept(faces[1:], slots)  # the first tile is swapped, or else is in some meld
        for meld in _SHORT_MELDS_WITH[faces[0]]:
            rest = list(faces)
            for face in meld:
                if face in rest:
                    rest.remove(face)
            best = max(best, len(faces) - len(rest) + most_kept(tuple(rest), slots - len(meld)))
        return best

    faces, jokers = split(hand, indicator)
    return max(0, 14 - jokers - most_kept(faces, 14))


def pair_distance(hand, indicator):
    faces, jokers = split(hand, indicator)
    kept = sum(sorted((faces.count(face) for face in set(faces)), reverse=True)[:7])
    return max(0, 14 - jokers - kept)


def hands(seed, count, sizes=(14, 15)):
    """`(hand, indicator)`: plain deals, crowded colours and numbers, and wins a few swaps away."""
    rng = random.Random(seed)
    for case in range(count):
        indicator = rng.choice([tile for tile in ALL_TILES if tile & FACE != FALSE_JOKER])
        pool = [tile for tile in ALL_TILES if tile != indicator]
        rng.shuffle(pool)
        joker = joker_face(indicator)
        wanted = []
        if case % 5 == 1:
            wanted = [tile & FACE for tile in pool if tile & 0x30 == joker & 0x30]
        elif case % 5 == 2:
            low = rng.randrange(13)
            wanted = [tile & FACE for tile in pool if ((tile & 15) - low) % 13 < 4]
        elif case % 15 == 3:
            wanted = [tile & FACE for tile in pool[:7] for _ in range(2)][rng.randrange(6) :]
        elif case % 5:
            while len(wanted) < 12:
                wanted += rng.choice(_SHORT_MELDS_WITH[rng.randrange(4) << 4 | rng.randint(1, 13)])
            wanted = rng.sample(wanted, len(wanted) - rng.randrange(3))
        hand = []
        for face in [joker] * rng.choice((0, 0, 1, 2)) + wanted:
            hand += [tile for tile in pool if tile & FACE == face and tile not in hand][:1]
        hand += [tile for tile in pool if tile not in hand]
        size = rng.choice(sizes)
        yield bytes(rng.sample(hand[:size], size)), indicator
