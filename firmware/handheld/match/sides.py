"""Who shares a score: with Partners two teams, and otherwise each seat by itself."""

from assets import words

from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from handheld.text import Text


def sides_of(rules: "Any") -> list[tuple[int, ...]]:
    """The seats of each side, the person's first. It takes the rules of either game."""
    if rules.are_partners(0, 2):
        return [(0, 2), (1, 3)]
    return [(seat,) for seat in range(rules.players)]


def name_of(text: "Text", cast: bytes, side: tuple[int, ...]) -> str:
    return " + ".join([text[words.NAMES + cast[seat]] for seat in side])
