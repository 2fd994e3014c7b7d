"""Where a whole meld can be put down on a rack, without breaking or joining any other."""


def placings(slots: bytes | bytearray, row: int, first: int, run: bytes) -> list[tuple[int, bytes]]:
    """Each first slot that the run at `first` can have, in order, with the rack as it then is."""
    rest = bytes(slots[:first]) + bytes(len(run)) + slots[first + len(run) :]
    found = {first: bytes(slots)}
    for start in range(0, len(rest), row):
        # A row is pieces, each ending in a gap; one more gap stands for its end.
        pieces = [piece + b"\0" for piece in rest[start : start + row].split(b"\0")]
        for index in range(len(pieces) + 1):
            before, after = pieces[:index], pieces[index:]
            excess = len(run) + 1
            while excess and b"\0" in after:  # spare gaps make the room, the nearest first
                after.remove(b"\0")
                excess -= 1
            before.reverse()
            while excess and b"\0" in before:
                before.remove(b"\0")
                excess -= 1
            if not excess:
                left = b"".join(reversed(before))
                line = (left + run + b"\0" + b"".join(after))[:row]
                found.setdefault(start + len(left), rest[:start] + line + rest[start + row :])
    return sorted(found.items())
