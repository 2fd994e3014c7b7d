"""The coach's reasons in a player's words."""

from assets import words

from handheld.gfx import colours
from handheld.table.scene import Message
from okey import coach
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.text import Text

_WORDS = {
    coach.FINISHES: words.FINISHES_FOR,
    coach.PLAYS_ON: words.OKEY_THROW_SCORES,
    coach.LOSES_MATCH: words.LOSES_MATCH,
    coach.SHOWS: words.SHOWING_SCORES,
    coach.LAST_CHANCE: words.DOES_NOT_FINISH,
    coach.KEEPS_OKEY: words.KEEPS_OKEY,
    coach.NEARER: words.NEARER,
    coach.PAIRS: words.NEARER_BY_PAIRS,
    coach.NO_NEARER: words.NO_NEARER,
    coach.NARROWER: words.NARROWER,
    coach.WIDER: words.WIDER,
    coach.DEAD_WAIT: words.DEAD_WAIT,
    coach.WANTED: words.WANTED,
    coach.LOOSER: words.LOOSER,
    coach.LONELY: words.LONELY,
    coach.SPARE: words.SPARE,
    coach.ONLY_THROW: words.ONLY_THROW,
    coach.WIDEST: words.WIDEST,
    coach.AS_WIDE: words.AS_WIDE,
    coach.UNMELDED: words.UNMELDED,
}


def in_words(text: "Text", reason: coach.Reason, next_player: str) -> Message:
    word = _WORDS[reason.kind]
    if reason.kind == coach.FINISHES and reason.other:
        word = words.FINISHES_FOR_MORE
    elif reason.kind in (coach.WIDER, coach.WIDEST) and reason.figure == 1:
        word = words.WIDER_BY_THE_LAST_TILE
    elif reason.kind == coach.NO_NEARER and reason.figure:
        word = words.ONLY_A_DRAW_GAINS
    elif reason.kind == coach.AS_WIDE and reason.figure < 2:
        word = words.NONE_WIDER
    facts = {"name": next_player, "figure": reason.figure, "other": reason.other}
    return Message(text[word] % facts, colours.WHITE, reason.tiles)
