"""Why a player's melds fall short. Many puzzles have several answers, so they are set beside one
that keeps as many of them as it can: a meld that could have stayed is never blamed."""

from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE, joker_face

if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from okey.puzzles import Layout, Scoring

_MOST_ADDED = const(2)  # tiles: a series that lacks more is two series

# The kinds of mistake, from the least telling to the most.
_CHEAP_OKEY = const(-1)  # it is in a meld that may stay, and counts for too little there
_LEFT_OVER = const(0)  # the right meld lacks a tile that lies loose
_USED_UP = const(1)  # the right meld lacks a tile that only a wrong meld has


def nearest_answer(
    scoring: "Scoring", mine: list[bytes], hand: bytes, indicator: int
) -> "Generator[None, None, Layout]":
    melds, left_over = yield from scoring.answer(hand, indicator)
    kept: list[bytes] = []
    for run in mine:
        for longer in _lengthened(scoring, run, _without(hand, b"".join(mine)), indicator):
            rest = _without(hand, longer)
            others, rest_left_over = yield from scoring.answer(rest, indicator)
            total = sum([scoring.worth(meld, indicator) for meld in kept + [longer] + others])
            if total >= scoring.GOAL:
                kept.append(longer)
                hand = rest
                melds = others
                left_over = rest_left_over
                break
    return kept + melds, left_over


def mistake(
    mine: list[bytes], right: list[bytes], hand: bytes, indicator: int
) -> tuple[int, bytes, bytes]:
    """A tile, my meld that uses it up, and the right meld that needs it.

    If no meld of mine is in the way, the tile is left over, and mine is empty.
    """
    joker = joker_face(indicator)
    loose = _faces(_without(hand, b"".join(mine)))
    astray = mine[:]  # those of my melds that are part of no right one
    lacking = []  # by right meld, the faces that the other melds of mine do not supply
    candidates = []  # each a rank and what to return
    for meld in right:
        needed = _faces(meld)
        for run in astray[:]:
            faces = _faces(run)
            if all([faces.count(face) <= needed.count(face) for face in faces]):
                astray.remove(run)
                for face in faces:
                    needed.remove(face)
                if joker in faces:
                    candidates.append(((_CHEAP_OKEY, 0, True), (joker, run, meld)))
        lacking.append(set(needed))
    for meld, lacked in zip(right, lacking):
        for face in lacked & set(loose):
            candidates.append(((_LEFT_OVER, 0, face != joker), (face, b"", meld)))
        for run in astray:
            # The less two melds have in common, the plainer it is that a tile went astray.
            shared = lacked & set(_faces(run))
            for face in shared:
                kind = _USED_UP if face == joker or face not in loose else _LEFT_OVER
                candidates.append(((kind, -len(shared), face == joker), (face, run, meld)))
    _, plainest = max(candidates)
    return plainest


def _lengthened(scoring: "Scoring", run: bytes, loose: bytes, indicator: int) -> "Iterator[bytes]":
    """The meld, and those that loose tiles make of it, shortest first."""
    melds = [run]
    seen = []
    while melds:
        meld = melds.pop(0)
        yield meld
        if len(meld) == len(run) + _MOST_ADDED:
            continue
        for tile in _without(loose, meld):
            for longer in meld + bytes((tile,)), bytes((tile,)) + meld:
                worth = scoring.worth(longer, indicator)
                likeness = worth, sorted(_faces(longer))
                if worth and likeness not in seen:
                    seen.append(likeness)
                    melds.append(longer)


def _without(tiles: bytes, others: bytes) -> bytes:
    gone = list(others)
    return bytes([tile for tile in tiles if tile not in gone])


def _faces(tiles: bytes) -> list[int]:
    return [tile & FACE for tile in tiles]
