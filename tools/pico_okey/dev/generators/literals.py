"""Tables as source text, laid out as the formatter would."""

from collections.abc import Iterable

_BYTES_A_LINE = 16


def bytes_literal(name: str, values: Iterable[int]) -> str:
    """An assignment of a bytes literal, which stays in flash when its module is frozen."""
    escapes = [f"\\x{value:02x}" for value in bytes(values)]
    lines = [
        'b"' + "".join(escapes[start : start + _BYTES_A_LINE]) + '"'
        for start in range(0, len(escapes), _BYTES_A_LINE)
    ]
    if len(lines) == 1:
        return f"{name} = {lines[0]}"
    return "\n".join([f"{name} = (", *(f"    {line}" for line in lines), ")"])
