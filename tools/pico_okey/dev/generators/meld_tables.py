"""Writes the 101 solver's table: `python -m pico_okey.dev.generators.meld_tables`.

firmware/okey/yuzbir/search.py explains patterns and their loss.
"""

from pico_okey.dev.generators.literals import bytes_literal
from pico_okey.paths import FIRMWARE

TARGET = FIRMWARE / "okey" / "yuzbir" / "tables.py"

HIGHEST = 13
GROUP_SHIFT = 4
END_MARK = [0] * 14 + [3]  # needs more jokers than there are


def series_loss(below: int, jokers: int, number: int) -> int:
    """What the jokers fall short of 13 by, when those that fill no gap go as high as they can."""
    held = [number] + [number - step for step in range(1, 5) if below >> (step - 1) & 1]
    size = len(held) + jokers
    top = min(HIGHEST, held[-1] + size - 1)
    return HIGHEST * jokers + sum(held) - sum(range(top - size + 1, top + 1))


def patterns(jokers: int) -> list[list[int]]:
    """A row for each pattern with this many jokers, the longest first."""
    rows = []
    numbers = range(1, HIGHEST + 1)
    group_losses = [jokers * (HIGHEST - number) for number in numbers]
    for size in (5, 4, 3):
        others = size - 1 - jokers
        for below in range(1 << (size - 1)):
            if below.bit_count() == others:
                # A number too low for the pattern never has the neighbours that it asks for.
                losses = [series_loss(below, jokers, n) * (n > below.bit_length()) for n in numbers]
                if not others:  # one tile and two jokers are a series or a group
                    losses = list(map(min, losses, group_losses))
                rows.append([below, *losses, jokers])
        for colours in range(1, 8):
            if colours.bit_count() == others and size < 5:
                rows.append([colours << GROUP_SHIFT, *group_losses, jokers])
    return rows


def source() -> str:
    rows = [*patterns(0), *patterns(1), *patterns(2), END_MARK]
    return "\n".join(
        [
            '"""Written by `python -m pico_okey.dev.generators.meld_tables`. Do not edit."""\n',
            "# A row of 16 for each pattern, by rising count of jokers. [0]: the neighbours that",
            "# it needs. [number]: its loss with that number as its highest tile. [14]: jokers.",
            bytes_literal("PATTERNS", [byte for row in rows for byte in (*row, 0)]),
            "",
        ]
    )


if __name__ == "__main__":
    TARGET.write_text(source())
