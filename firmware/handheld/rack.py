"""The person's rack: two rows of slots, each holding a tile or 0. It knows no rules of turn."""

from okey import arrange
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE

if TYPE_CHECKING:
    from collections.abc import Iterator

ROW = const(11)
SLOTS = const(22)
_PAIRS_TO_UNDERLINE = const(3)


def slot_of(tile: int, rack: bytearray) -> int:
    return rack.find(bytes((tile,)))


def tiles_in(rack: bytearray) -> list[int]:
    """The slots that hold a tile."""
    return [slot for slot in range(SLOTS) if rack[slot]]


def nearest(slots: list[int], target: int) -> int:
    """The one of these slots closest to the target, in its row if any is."""
    return min(slots, key=lambda slot: abs(slot - target) + SLOTS * (slot // ROW != target // ROW))


def add(rack: bytearray, tile: int) -> int:
    """Put a tile in the last free slot, clear of its neighbours if it can be. Returns the slot."""
    free = [slot for slot in range(SLOTS) if not rack[slot]]
    apart = [slot for slot in free if not any(rack[max(0, slot - 1) : slot + 2])]
    slot = (apart or free)[-1]
    rack[slot] = tile
    return slot


def insert(rack: bytearray, tile: int, slot: int) -> None:
    """Put a tile in a slot, pushing the tiles in its way toward the nearest gap."""
    gap = nearest([free for free in range(SLOTS - 1, -1, -1) if not rack[free]], slot)
    if gap > slot:
        rack[slot + 1 : gap + 1] = rack[slot:gap]
    else:
        rack[gap:slot] = rack[gap + 1 : slot + 1]
    rack[slot] = tile


def as_dealt(hand: bytearray) -> bytearray:
    rack = bytearray(SLOTS)
    rack[1:9] = hand[:8]
    rack[ROW + 1 : ROW + len(hand) - 7] = hand[8:]
    return rack


def arranged(hand: bytes | bytearray, indicator: int, by_pairs: bool) -> bytearray:
    """Complete melds or pairs, then near ones, a gap after each; the loose tiles at the end."""
    complete, near, loose = (arrange.by_pairs if by_pairs else arrange.by_melds)(hand, indicator)
    if by_pairs:  # in order, so that a match for the tile on offer is quick to find
        loose = bytes(sorted(loose[:-1], key=lambda tile: tile & FACE)) + loose[-1:]
    return laid_out(complete + near, loose)


def laid_out(groups: list[bytes], loose: bytes = b"") -> bytearray:
    rack = bytearray(SLOTS)
    ends = [0, ROW]
    for group in groups:
        # A series longer than a row is still two series without its last three tiles.
        for piece in (group[:-3], group[-3:]) if len(group) > ROW else (group,):
            row = 0 if ends[0] + len(piece) <= ROW else 1
            rack[ends[row] : ends[row] + len(piece)] = piece
            ends[row] += len(piece) + 1
    # Loose tiles that the lower row has no room for go to the end of the upper.
    overflow = max(0, len(loose) - max(0, SLOTS - ends[1]))
    rack[ROW - overflow : ROW] = loose[:overflow]
    rack[SLOTS - len(loose) + overflow :] = loose[overflow:]
    return rack


def runs(rack: bytearray) -> "Iterator[tuple[int, bytes]]":
    """Each stretch of touching tiles, with its first slot."""
    for row_start in (0, ROW):
        slot = row_start
        for run in bytes(rack[row_start : row_start + ROW]).split(b"\0"):
            if run:
                yield slot, run
            slot += len(run) + 1


def looser_twin(tile: int, rack: bytearray, indicator: int) -> int:
    """Of the tiles with this one's face, the last that no underlined meld holds, if any is."""
    melded = underlines(rack, indicator, False)
    slots = [slot for slot in range(SLOTS) if rack[slot] & FACE == tile & FACE]
    free = [slot for slot in slots if not any(0 <= slot - at < size for at, size in melded)]
    return rack[(free or slots)[-1]]


def underlines(rack: bytearray, indicator: int, by_pairs: bool) -> list[tuple[int, int]]:
    """`(first slot, length)` of each complete meld, and of pairs in a hand that goes for them."""
    melds, pairs = [], []
    for slot, run in runs(rack):
        if len(run) > 2 and arrange.is_meld(run, indicator):
            melds.append((slot, len(run)))
        elif len(run) == 2 and arrange.is_pair(run, indicator):
            pairs.append((slot, 2))
    return melds + pairs if by_pairs or len(pairs) >= _PAIRS_TO_UNDERLINE else melds
