"""The coach's reasons in a player's words. A line is text, tiles, and counts of those tiles."""

from assets import words

from handheld.gfx import art
from okey import coach
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from handheld.text import Text
    from handheld.ui.chrome import Chrome
    from okey.coach import Reason

    Line = tuple[str, bytes, bytes]

_COUNTED_WIDTH = const(46)  # of a chip with its count
_PLAIN = {
    coach.KEEPS_OKEY: words.KEEPS_OKEY,
    coach.SPARE: words.SPARE,
    coach.SHOWS: words.SHOWS,
    coach.LAST_CHANCE: words.LAST_CHANCE,
    coach.LOSES_MATCH: words.LOSES_MATCH,
}
# These give the advised move's figure and then the other's.
_COMPARED = {
    coach.FINISHES: words.WORTH_MORE,
    coach.NEARER: words.NEARER,
    coach.PAIRS: words.BY_PAIRS,
    coach.LOOSER: words.LOOSER,
}


def lines(chrome: "Chrome", reason: "Reason", name: str) -> "list[Line]":
    """The first line can stand alone. `name` is the next player's."""
    code, tiles, figures = reason
    text, more, others = chrome.text, "", b""
    if code == coach.HELPS:
        line = text[words.HELPS]
        count = (chrome.room - chrome.canvas.measure(art.SMALL, line) - 4) // _COUNTED_WIDTH
        starts = range(0, len(tiles), count)
        return [(line, tiles[at : at + count], bytes(figures[at : at + count])) for at in starts]
    if code in (coach.WANTED, coach.GOES_EARLY):
        line = text[words.WANTED if code == coach.WANTED else words.GOES_EARLY] % name
        more, others = text[words.HAS_TAKEN] % name, tiles[1:]
    elif code == coach.PLAYS_ON:
        line = text[words.PLAYS_ON] % (figures[1], figures[0])
        more, others = text[words.FREES] % figures[2], tiles
    elif code == coach.DEAD_WAIT:
        line = text[words.DEAD_WAIT]
        more = _wider(text, figures[1], figures[0]) if figures else ""
    elif code == coach.NO_NEARER:
        line, more = text[words.NO_NEARER], text[words.DRAW_CHANCE] % tuple(figures)
    elif code == coach.NARROWER:
        line, more = text[words.NARROWER], _wider(text, *figures)
    elif code == coach.WIDEST and not figures:
        line = text[words.ONLY_THROW]
    elif code == coach.WIDEST:
        rival, outs = figures
        word = (words.WIDEST if rival < outs else words.AS_WIDE) + (outs != 1)
        line = text[word] % ((outs, rival) if rival < outs else outs)
    elif code == coach.WIDER:
        line = _wider(text, figures[1], figures[0])
        more, others = text[words.GAINED] * bool(tiles), tiles
    elif code == coach.FINISHES and not figures[0]:
        line = text[words.WORTH] % figures[1]
    elif code == coach.LOOSER and len(figures) == 1:
        line = text[words.LONELY]
    elif code in _COMPARED:
        line = text[_COMPARED[code]] % (figures[1], figures[0])
    else:
        line = text[_PLAIN[code]]
    found = [(line, tiles if code == coach.DEAD_WAIT else tiles[: line.count("#")], b"")]
    return found + [(more, others, b"")] if more else found


def _wider(text: "Text", outs: int, others: int) -> str:
    return text[words.WIDER + (outs != 1)] % (outs, others)
