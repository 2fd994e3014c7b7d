"""Writes the solver's tables: `python -m pico_okey.generators.series_tables`.

firmware/okey/solver/layouts.py explains shapes, kinds, holes and room.
"""

from functools import cache
from itertools import accumulate

from pico_okey.generators.literals import bytes_literal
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


def source() -> str:
    kinds = range(len(KINDS))
    cells = [(kind, room) for kind in range(len(KINDS) + 1) for room in range(16)]
    shapes = {*SERIES_SHAPES, *GROUP_SHAPES}
    reach = [series_reach(shape, slack) for slack in range(3) for shape in range(16)]
    sizes = [bucket_size(kind) for kind in kinds]
    return "\n".join(
        [
            '"""Written by `python -m pico_okey.generators.series_tables`. Do not edit."""\n',
            "# [shape]",
            bytes_literal("SHAPE_KIND", [kind_of(s) if s in shapes else 0 for s in range(24)]),
            "# [shape of a series]: how far its second tile is from its first",
            bytes_literal("FIRST_STEP", [(shape & -shape).bit_length() for shape in range(16)]),
            "# [(slack * 16 + shape) * 2], low byte first: the places that could fill the holes of",
            "# a series. Bit 4 is the place of its first tile; shape 0 is a lone tile.",
            bytes_literal("SERIES_REACH", [b for r in reach for b in r.to_bytes(2, "little")]),
            "# [kind]",
            bytes_literal("KIND_HOLES", [holes for holes, _ in KINDS]),
            bytes_literal("KIND_SLOTS", [slots for _, slots in KINDS]),
            "# [kind]: where its bucket starts in the list of partial melds",
            bytes_literal("BUCKET_START", accumulate(sizes[:-1], initial=0)),
            f"MOST_MELDS = {sum(sizes)}",
            "# [room]: holes if only lone tiles fill it",
            bytes_literal("LONE_HOLES", map(lone_holes, range(15))),
            "# [kind * 16 + room]: fewest holes if the next meld is of this kind, or a later one",
            bytes_literal("HOLES_WITH", [holes_with(*cell) for cell in cells]),
            bytes_literal("HOLES_AFTER", [holes_after(*cell) for cell in cells]),
            "",
        ]
    )


if __name__ == "__main__":
    TARGET.write_text(source())
