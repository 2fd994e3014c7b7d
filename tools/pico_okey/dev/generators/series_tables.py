"""Writes the solver's tables: `python -m pico_okey.dev.generators.series_tables`.

firmware/okey/solver/layouts.py explains shapes, kinds, holes and room.
"""

from functools import cache
from itertools import accumulate

from pico_okey.dev.generators.literals import bytes_literal
from pico_okey.paths import FIRMWARE

TARGET = FIRMWARE / "okey" / "tables.py"

# (holes, slots), densest first.
KINDS = ((0, 5), (0, 4), (0, 3), (1, 5), (1, 4), (1, 3), (2, 5), (2, 4), (3, 5))
GROUP = 16  # added to the shape of a group
SERIES_SHAPES = range(1, 16)
GROUP_SHAPES = range(GROUP + 1, GROUP + 8)
MOST_FACES = 15
NEVER = 99


def kind_of(shape: int) -> int:
    tiles = 1 + (shape % GROUP).bit_count()
    slots = max(3, tiles if shape >= GROUP else 1 + shape.bit_length())
    return KINDS.index((slots - tiles, slots))


def lone_holes(room: int) -> int:
    """Holes left by filling the room without a partial meld: one lone tile to three slots."""
    return room - room // 3


@cache
def holes_with(kind: int, room: int) -> int:
    """Fewest holes that fill the room with one meld of this kind, then any of no earlier kind."""
    if kind == len(KINDS) or KINDS[kind][1] > room:
        return NEVER
    holes, slots = KINDS[kind]
    rest = [holes_with(later, room - slots) for later in range(kind, len(KINDS))]
    return holes + min(lone_holes(room - slots), *rest)


def holes_after(kind: int, room: int) -> int:
    """The same when the next meld is of any later kind."""
    return min((holes_with(later, room) for later in range(kind + 1, len(KINDS))), default=NEVER)


def series_reach(shape: int, slack: int) -> int:
    """The empty places of every series that holds the shape with `slack` slots to spare."""
    held = {0} | {step for step in range(1, 5) if shape >> (step - 1) & 1}
    length = max(3, max(held) + 1) + slack
    places = range(max(held) - length + 1, length)
    return sum(1 << (place + 4) for place in places if place not in held)


def bucket_size(kind: int) -> int:
    """A bound on the partial melds of one kind in any hand.

    A face starts at most one series of each shape. Groups are most when the faces fill whole
    numbers, since each further colour of a number adds more groups than the one before.
    """
    series = sum(kind_of(shape) == kind for shape in SERIES_SHAPES) * MOST_FACES

    def groups(colours: int) -> int:
        return sum(
            kind_of(GROUP + shape) == kind
            for higher in range(colours)
            for shape in range(1, 1 << higher)
        )

    return series + MOST_FACES // 4 * groups(4) + groups(MOST_FACES % 4)


def kind_row(kind: int) -> list[int]:
    holes, slots = KINDS[kind] if kind < len(KINDS) else (NEVER, NEVER)
    rooms = range(15)
    return [
        *(holes_with(kind, r) for r in rooms),
        holes,
        *(holes_after(kind, r) for r in rooms),
        slots,
    ]


def source() -> str:
    shapes = {*SERIES_SHAPES, *GROUP_SHAPES}
    kinds = [kind_of(shape) if shape in shapes else 0 for shape in range(24)]
    steps = [(shape & -shape).bit_length() for shape in range(16)]
    sizes = [bucket_size(kind) for kind in range(len(KINDS))]
    reach = [series_reach(shape, slack) for slack in range(3) for shape in range(16)] + [1 << 4]
    return "\n".join(
        [
            '"""Written by `python -m pico_okey.dev.generators.series_tables`. Do not edit."""\n',
            "from okey.native import const\n",
            f"KIND_COUNT = const({len(KINDS)})",
            f"MOST_MELDS = const({sum(sizes)})",
            "# An octal digit for each kind, from the right: for a visitor, quicker than a table.",
            f"KIND_HOLES = const(0o{''.join(str(holes) for holes, _ in KINDS[::-1])})",
            f"KIND_SLOTS = const(0o{''.join(str(slots) for _, slots in KINDS[::-1])})\n",
            "# [shape]: its kind. [FIRST_STEP + shape]: steps from its first face to its second.",
            "# [BUCKET + kind]: where the kind's bucket starts in the list of partial melds.",
            f"FIRST_STEP = const({len(kinds)})",
            f"BUCKET = const({len(kinds) + len(steps)})",
            bytes_literal("SHAPES", [*kinds, *steps, *accumulate(sizes[:-1], initial=0)]),
            "# A row of 32 for each kind. [room]: the fewest holes that fill it if the next",
            "# meld is of this kind. [AFTER + room]: if of a later one. Then the kind's own:",
            "ROW_SHIFT = const(5)",
            "HOLES = const(15)",
            "AFTER = const(16)",
            "SLOTS = const(31)",
            bytes_literal("KINDS", [n for kind in range(len(KINDS) + 1) for n in kind_row(kind)]),
            "# [(slack * 16 + shape) * 2], low byte first: the places that could fill the holes of",
            "# a series. Bit 4 is its first tile. Shape 0 is a lone tile; slack 3 is for its twin.",
            bytes_literal("SERIES_REACH", [b for r in reach for b in r.to_bytes(2, "little")]),
            "",
        ]
    )


if __name__ == "__main__":
    TARGET.write_text(source())
