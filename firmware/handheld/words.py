"""One language's words, as attributes: `text.DRAW`.

They are kept as a few long strings, since every short literal would be interned for good, at a
cost of 5 kB for each language that has been shown.
"""

from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any


class Words:
    def __init__(self, sections: tuple[str, ...]) -> None:
        self.sections = sections

    def __getattr__(self, name: str) -> "Any":
        """Look a name up, and keep it as a plain attribute for the next time."""
        heading = ("\n%s = " % name).encode()
        for section in self.sections:
            lines = section.encode()  # no copy on MicroPython, and bytes slice in constant time
            start = lines.find(heading)
            if start >= 0:
                start += len(heading)
                texts = lines[start : lines.find(b"\n", start)].decode().split(" | ")
                value = tuple(texts) if len(texts) > 1 else texts[0]
                setattr(self, name, value)
                return value
        raise AttributeError(name)
