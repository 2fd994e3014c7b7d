"""The coach's advice and its reasons. The ok key puts the cursor there, and makes no move."""

from assets import words

from handheld.gfx import colours
from handheld.table.scene import Message
from handheld.yuzbir.options import Option, Options
from handheld.yuzbir.session import LAY, LAY_OFF, OFFER, RECALL, STOCK
from okey.moves import DISCARD, DRAW, KIND, TAKE, TILE
from okey.native import TYPE_CHECKING
from okey.tiles import FACE
from okey.yuzbir.melds import split, tiles_in
from okey.yuzbir.moves import ADD_LOW, INDEX, SWAP, UNDO

if TYPE_CHECKING:
    from handheld.tasks import Task
    from handheld.ui.shell import Shell
    from handheld.yuzbir.scene import YuzbirScene


def show_hint(
    shell: "Shell", view: "YuzbirScene", move: "int | bytes", reasons: list
) -> "Task[None]":
    session, round_, rack, text = view.session, view.round, view.rack, shell.chrome.text
    tiles, lit, named = [], [], b""
    if not isinstance(move, int):
        tiles = list(tiles_in(move))
        cursor, word = LAY, words.ADVICE_101 + (round_.opened[0] > 0)
    elif move & KIND >= UNDO:
        cursor, word = RECALL, words.ADVICE_101 + 4 + (move != UNDO)
    elif move < DISCARD:
        cursor, word = OFFER if move == TAKE else STOCK, words.ADVICE + ((move - DRAW) >> 8)
        named = round_.piles[-1][-1:] * (move == TAKE)
    else:
        cursor = _looser_twin(view, move & TILE)
        tiles, named = [rack.slots[cursor]], bytes((move & TILE,))
        word = words.ADVICE + 4 + (len(round_.hands[0]) == 1)
        if move & KIND >= ADD_LOW:
            word, lit = words.ADVICE_101 + 2 + (move & KIND == SWAP), [move >> INDEX]
            if session.chances.lay_offs[:1] == [move]:
                cursor = LAY_OFF
                if len(session.chances.lay_offs) > 1:  # the button lays them all
                    word, tiles = (
                        words.WILL_LAY_OFF,
                        [add & TILE for add in session.chances.lay_offs],
                    )
                    lit, named = (
                        sorted({add >> INDEX for add in session.chances.lay_offs}),
                        bytes(tiles),
                    )
    options = [
        Option(
            words.POINT,
            words.POINT,
            Message(text[words.REASONS_101 + code] % figures, tiles=about),
            tiles,
            lit,
        )
        for code, about, figures in reasons
    ]
    if (
        yield from shell.show(
            Options(shell.chrome, view, options, Message(text[word], colours.GOLD, named))
        )
    ):
        if not isinstance(move, int) and sorted(session.tally.move) != sorted(move):
            rack.unsorted = rack.order()
            yield session.arrange(len(split(move)[0][1]) == 2, move)
        rack.cursor, rack.carrying = cursor, 0


def _looser_twin(view: "YuzbirScene", tile: int) -> int:
    """Of the slots with this tile's face, the last that no underlined meld holds, if any is."""
    slots = [slot for slot in view.rack.filled() if not (view.rack.slots[slot] ^ tile) & FACE]
    for first, length in view.session.tally.underlines:
        slots = [slot for slot in slots if not 0 <= slot - first < length] or slots
    return slots[-1]
