"""The coach's advice and its reason. The ok key leaves that move set up for the person."""

from assets import words

from handheld.gfx import colours
from handheld.match.session import PERSON
from handheld.table.laying_out import laid_out
from handheld.table.rack import AT_REST, Rack, runs
from handheld.table.scene import Message
from handheld.yuzbir.options import Option, Options
from handheld.yuzbir.reasons import in_words
from handheld.yuzbir.session import LAY, LAY_OFF, OFFER, RECALL, STOCK
from okey.moves import DISCARD, DRAW, KIND, PASS, TAKE, TILE
from okey.native import TYPE_CHECKING
from okey.tiles import FACE
from okey.yuzbir import reasons
from okey.yuzbir.melds import left_by, split, tiles_in, without
from okey.yuzbir.moves import INDEX, PAIR, PUT_BACK, SWAP, UNDO
from okey.yuzbir.runs import read_run

if TYPE_CHECKING:
    from handheld.tasks import Task
    from handheld.ui.shell import Shell
    from handheld.yuzbir.scene import YuzbirScene
    from handheld.yuzbir.session import YuzbirSession
    from okey.yuzbir.reasons import Hint
    from okey.yuzbir.round import Round

# The words and the button of each move that needs no tile of the rack.
_BUTTONS = {
    DRAW: (words.ADVISE_DRAW, STOCK),
    TAKE: (words.ADVISE_TAKE, OFFER),
    PASS: (words.ADVISE_PASS, STOCK),
    UNDO: (words.ADVISE_UNDO, RECALL),
    PUT_BACK: (words.ADVISE_RETURN, RECALL),
}
_REASONS_NOT_TO_OPEN = (
    reasons.MAY_IMPROVE,
    reasons.HIDES_MELDS,
    reasons.WAITS_FOR_MELDS,
    reasons.HOLDS_BACK,
)


class _Advice:
    def __init__(self, word: int, cursor: int, named: bytes = b"") -> None:
        self.word = word
        self.cursor = cursor
        self.named = named  # the tiles in its sentence
        self.raised: list[int] = []
        self.lit: list[int] = []


def show_hint(shell: "Shell", scene: "YuzbirScene", hint: "Hint") -> "Task[None]":
    session, text = scene.session, shell.chrome.text
    advice, rack, move = _advice(session, hint), session.rack, hint.moves[0]
    # The hint is shown on a copy of the rack, since a save must not keep it before OK.
    if isinstance(move, bytes):
        if sorted(move) != sorted(session.tally.move):  # The raised tiles must look like melds.
            scene.rack = _set_out(session, move)
    elif hint.melds and not _are_underlined(session, hint.melds):
        # What the reason calls loose or melded must look so.
        scene.rack = _set_out(session, hint.melds)
        advice.raised = [move & TILE]
    heading = Message(text[advice.word], colours.GOLD, advice.named)
    reason = in_words(text, hint.reason, scene.name(hint.reason.seat))
    page = Option(words.GO_THERE, words.GO_THERE, reason, advice.raised, advice.lit)
    is_followed = yield from shell.show(Options(shell.chrome, scene, [page], heading))
    shown, scene.rack = scene.rack, rack
    if not is_followed:
        return
    if shown is not rack and advice.cursor == LAY:  # A throw leaves the rack as the person had it.
        rack.unsorted = rack.order()
        rack.slots[:], rack.by_pairs = shown.order()
        session.read_rack()
    rack.cursor = advice.cursor
    rack.carrying = AT_REST
    if isinstance(move, int) and rack.tile():  # the cursor may be on the twin of the hint's tile
        session.chances.advised = move & ~TILE | rack.tile()


def _advice(session: "YuzbirSession", hint: "Hint") -> _Advice:
    round_, move = session.match.round, hint.moves[0]
    if isinstance(move, bytes):
        advice = _Advice(words.ADVISE_LAY if round_.opened[PERSON] else words.ADVISE_OPEN, LAY)
        advice.raised = list(tiles_in(move))
        return advice
    if move in _BUTTONS:
        word, button = _BUTTONS[move]
        return _Advice(word, button, round_.piles[-1][-1:] if move == TAKE else b"")

    moves = [each for each in hint.moves if isinstance(each, int)]
    tiles = bytes([each & TILE for each in moves])
    if move & KIND == DISCARD:
        word = _throw_word(round_, hint)
    elif move & KIND == SWAP and len(moves) == 1:
        word = words.ADVISE_SWAP
    else:
        word = words.ADVISE_LAY_OFF
    if moves == session.chances.lay_offs:
        advice = _Advice(word, LAY_OFF, tiles)
        advice.raised = list(tiles)
    else:
        advice = _Advice(word, _looser_twin(session, move & TILE), tiles)
        advice.raised = [session.rack.slots[advice.cursor]]
    if move & KIND != DISCARD:
        advice.lit = sorted({each >> INDEX for each in moves})
    return advice


def _throw_word(round_: "Round", hint: "Hint") -> int:
    if hint.reason.kind in _REASONS_NOT_TO_OPEN:
        return words.ADVISE_NO_OPENING_YET
    if hint.reason.kind == reasons.KEEPS_OKEY:
        return words.ADVISE_NO_LAY_YET
    return words.ADVISE_FINISH if len(round_.hands[PERSON]) == 1 else words.ADVISE_THROW


def _looser_twin(session: "YuzbirSession", tile: int) -> int:
    """Of the slots with this tile's face, the last that no underlined meld holds, if any is."""
    rack = session.rack
    slots = [slot for slot in rack.filled() if rack.slots[slot] & FACE == tile & FACE]
    for first, length in session.tally.underlines:
        slots = [slot for slot in slots if not first <= slot < first + length] or slots
    return slots[-1]


def _are_underlined(session: "YuzbirSession", melds: bytes) -> bool:
    underlined = b"".join([tiles for _, tiles in session.standing_melds()])
    return _faces(underlined) == _faces(tiles_in(melds))


def _faces(tiles: bytes) -> list[int]:
    return sorted([tile & FACE for tile in tiles])


def _set_out(session: "YuzbirSession", move: bytes) -> Rack:
    """A copy of the rack, with the melds of this move set apart and no others."""
    melds = split(move)
    rack = Rack(session.row)
    rack.fresh = session.rack.fresh
    first_shape, _ = melds[0]
    rack.by_pairs = first_shape == PAIR
    groups = [tiles for _, tiles in melds]
    held = bytes([tile for tile in session.rack.slots if tile])
    others = left_by(held, move)
    rack.slots = laid_out(groups, others, rack.row)
    # The other tiles lie in a heap, but a short heap may happen to be a meld too.
    for _, run in runs(rack.slots, rack.row):
        if run not in groups and read_run(run, session.match.round.joker)[0]:
            rack.slots = laid_out(groups + [run[:1]], without(others, run[0]), rack.row)
            break
    return rack
