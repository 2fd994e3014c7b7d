"""Why a player's melds fall short. Many puzzles have several answers, so they are set beside one
that keeps as many of them as it can: a meld that could have stayed is never blamed."""

from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE, joker_face

if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

_MOST_ADDED = const(2)  # tiles: a series that lacks more is two series


def nearest_answer(
    game: "Any", mine: list[bytes], hand: bytes, indicator: int
) -> "Generator[None, None, tuple[list[bytes], bytes]]":
    """Its melds, and the tiles left over. `game` is the puzzle's module."""
    melds, over = yield from game.answer(hand, indicator)
    kept: list[bytes] = []
    for run in mine:
        for longer in _lengthened(game, run, _without(hand, b"".join(mine)), indicator):
            rest = _without(hand, longer)
            others, left = yield from game.answer(rest, indicator)
            if sum([game.worth(meld, indicator) for meld in kept + [longer] + others]) >= game.GOAL:
                kept.append(longer)
                hand, melds, over = rest, others, left
                break
    return kept + melds, over


def mistake(
    mine: list[bytes], right: list[bytes], hand: bytes, indicator: int
) -> tuple[int, bytes, bytes]:
    """A tile, my meld that uses it up, and the right meld that needs it.

    If no meld of mine is in the way, the tile is left over, and mine is empty.
    """
    loose, joker = _faces(_without(hand, b"".join(mine))), joker_face(indicator)
    astray, lacking = mine[:], []
    ranked: list[tuple[int, int, bool, int, bytes, bytes]] = []
    for meld in right:
        needed = _faces(meld)
        for run in astray[:]:
            faces = _faces(run)
            if all([faces.count(face) <= needed.count(face) for face in faces]):
                astray.remove(run)
                for face in faces:
                    needed.remove(face)
                if joker in faces:  # if nothing else is amiss, it counts for too little there
                    ranked.append((-1, 0, True, joker, run, meld))
        lacking.append(set(needed))
    for meld, lacked in zip(right, lacking):
        for face in lacked & set(loose):
            ranked.append((0, 0, face != joker, face, b"", meld))
        for run in astray:
            # The less two melds have in common, the plainer it is that a tile went astray.
            shared = lacked & set(_faces(run))
            for face in shared:
                missed = face == joker or face not in loose
                ranked.append((missed, -len(shared), face == joker, face, run, meld))
    return max(ranked)[3:]


def _lengthened(game: "Any", run: bytes, loose: bytes, indicator: int) -> "Iterator[bytes]":
    """The meld, and those that loose tiles make of it, shortest first."""
    melds, seen = [run], []
    while melds:
        meld = melds.pop(0)
        yield meld
        for tile in _without(loose, meld) if len(meld) < len(run) + _MOST_ADDED else b"":
            for longer in meld + bytes((tile,)), bytes((tile,)) + meld:
                alike = game.worth(longer, indicator), sorted(_faces(longer))
                if alike[0] and alike not in seen:
                    seen.append(alike)
                    melds.append(longer)


def _without(tiles: bytes, others: bytes) -> bytes:
    gone = list(others)
    return bytes([tile for tile in tiles if tile not in gone])


def _faces(tiles: bytes) -> list[int]:
    return [tile & FACE for tile in tiles]
