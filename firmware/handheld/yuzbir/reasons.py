"""The reasons of 101's coach in a player's words."""

from assets import words

from handheld.gfx import colours
from handheld.table.scene import Message
from okey.native import TYPE_CHECKING
from okey.yuzbir import reasons

if TYPE_CHECKING:
    from handheld.text import Text

_WORDS = {
    reasons.WINS: words.WINS_THE_ROUND,
    reasons.TAKE_TO_OPEN: words.TAKE_TO_OPEN,
    reasons.TAKE_TO_FINE: words.TAKE_TO_FINE,
    reasons.TAKE_TO_SWAP: words.TAKE_TO_SWAP,
    reasons.TAKE_TO_SHED: words.TAKE_TO_SHED,
    reasons.TAKE_TO_LAY: words.TAKE_TO_LAY,
    reasons.TOO_SHORT: words.TOO_SHORT,
    reasons.NO_OPENING: words.NO_OPENING,
    reasons.NO_PLACE: words.NO_PLACE,
    reasons.OPENS: words.OPENS_WITH,
    reasons.OPENS_PAIRS: words.OPENS_WITH_PAIRS,
    reasons.SHEDS: words.SHEDS,
    reasons.FREES_OKEY: words.FREES_OKEY,
    reasons.FINES_OKEY: words.FINES_OKEY,
    reasons.OKEY_IS_WILD: words.KEEPS_OKEY,
    reasons.LAST_TILE: words.LAST_TILE,
    reasons.FORCED: words.EVERY_THROW_COSTS,
    reasons.RISKS_FINE: words.RISKS_FINE,
    reasons.LAST_THROW: words.LAST_THROW,
    reasons.MUST_WAIT: words.MUST_WAIT,
    reasons.GOES_FOR_PAIRS: words.GOES_FOR_PAIRS,
    reasons.SPARE: words.SPARE,
    reasons.LONELY: words.LONELY,
    reasons.NEIGHBOURS_MELDED: words.NEIGHBOURS_MELDED,
    reasons.LOWEST_LOOSE: words.LOWEST_LOOSE,
    reasons.UNMELDED: words.UNMELDED,
    reasons.AVOIDS: words.SPARE_TILES_COST,
    reasons.COSTLIEST: words.COSTLIEST,
    reasons.PROMISING: words.PROMISING,
    reasons.BIGGER_FINE: words.BIGGER_FINE,
    reasons.LOW_GIFT: words.LOW_GIFT,
    reasons.FITS_NO_MELD: words.FITS_NO_MELD,
    reasons.MAY_IMPROVE: words.MAY_IMPROVE,
    reasons.HIDES_MELDS: words.HIDES_MELDS,
    reasons.WAITS_FOR_MELDS: words.WAITS_FOR_MELDS,
    reasons.OPENS_WITHOUT: words.OPENS_WITHOUT,
    reasons.SPENDS_OKEY: words.SPENDS_OKEY,
    reasons.HOLDS_BACK: words.HOLDS_BACK,
    reasons.FINES_LATER: words.FINES_LATER,
    reasons.KEEPS_OKEY: words.KEEPS_OKEY_FOR_LAST,
}


def in_words(text: "Text", reason: reasons.Reason, name: str) -> Message:
    """`name` is that of the reason's seat."""
    word = _WORDS[reason.kind]
    if reason.kind == reasons.SHEDS and reason.figure == 1:
        word = words.SHEDS_ONE
    line = text[word] % {"name": name, "figure": reason.figure, "other": reason.other}
    return Message(line, colours.WHITE, bytes((reason.tile,)) if "#" in line else b"")
