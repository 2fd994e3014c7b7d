"""A tile pressed twice that is not simply thrown: where it goes, and whether at a cost of 101."""

from assets import words

from handheld.gfx import colours
from handheld.match.session import PERSON
from handheld.table.scene import Message
from handheld.ui.card import GAP, YES, Question
from handheld.ui.screen import CLOSED
from handheld.yuzbir.options import Option, Options
from okey.moves import DISCARD, KIND
from okey.native import TYPE_CHECKING, const
from okey.tiles import FACE
from okey.yuzbir.laying import fits
from okey.yuzbir.melds import split, tiles_in
from okey.yuzbir.moves import ADD_HIGH, ADD_LOW, INDEX, SWAP

if TYPE_CHECKING:
    from handheld.tasks import Task
    from handheld.ui.shell import Shell
    from handheld.yuzbir.session import Move
    from handheld.yuzbir.table import YuzbirTable

_MOST_SHOWN = const(8)  # tiles of a meld, on a card
_PLACES = {ADD_HIGH: words.ADD_TO_MELD, ADD_LOW: words.ADD_BELOW_MELD, SWAP: words.SWAP_FOR_OKEY}


def place_tile(shell: "Shell", table: "YuzbirTable", tile: int) -> "Task[Move]":
    """Returns the move, or CLOSED."""
    round_, chances = table.round, table.session.chances
    throw = DISCARD | tile
    options = _new_melds(table, tile) + _lay_offs(table, tile)
    if options:
        if not round_.must_lay:
            # Whoever is open most likely wants to lay it, and anyone else to throw it.
            options.insert(len(options) if round_.opened[PERSON] else 0, _throw(table, tile))
        choices = Options(shell.chrome, table.scene, options)
        moves = [option.answer for option in options]
        if chances.advised in moves:
            choices.page = moves.index(chances.advised)
        move = yield from shell.show(choices)
        if move != throw:
            return move
    if round_.must_lay:
        word = table.word_for_the_tile_taken()
        table.say(shell.chrome.text[word], round_.must_lay, colours.GOLD)
        shell.device.beep("refuse")
        return CLOSED
    if chances.is_costly(tile) and not table.settings.throw_freely:
        choice = yield from shell.show(_warning(table, tile))
        if choice != words.THROW_IT:
            return CLOSED
    return throw


def _throw(table: "YuzbirTable", tile: int) -> Option:
    word = words.THROW_AND_PAY if table.session.chances.is_costly(tile) else words.THROW_TILE
    message = Message(table.chrome.text[word], tiles=bytes((tile,)))
    return Option(DISCARD | tile, words.THROW, message, [tile])


def _new_melds(table: "YuzbirTable", tile: int) -> list[Option]:
    session, text = table.session, table.chrome.text
    move = session.other_lay(tile)
    if not move:
        return []
    if table.round.opened[PERSON]:
        ok_word = words.LAY_MELDS
        message = Message(text[words.LAY_THIS_MELD])
    else:
        ok_word = words.OPEN_HAND
        (kept,) = [tiles for _, tiles in split(session.tally.move) if bytes((tile,)) in tiles]
        message = Message(text[words.OPEN_BUT_KEEP], tiles=kept)
    return [Option(move, ok_word, message, list(tiles_in(move)))]


def _lay_offs(table: "YuzbirTable", tile: int) -> list[Option]:
    round_, options = table.round, []
    for move in fits(round_.view(PERSON), tile):
        if not round_.refusal(PERSON, move):
            message = Message(table.chrome.text[_PLACES[move & KIND]], tiles=bytes((tile,)))
            options.append(Option(move, words.LAY_OFF, message, [tile], [move >> INDEX]))
    return options


def _warning(table: "YuzbirTable", tile: int) -> Question:
    round_, text = table.round, table.chrome.text
    if tile & FACE == round_.joker:
        why, shown = words.COSTS_AS_OKEY, bytes((tile,))
    else:
        move = fits(round_.view(PERSON), tile)[0]
        meld = round_.table[move >> INDEX]
        end = meld[:_MOST_SHOWN] if move & KIND == ADD_LOW else meld[-_MOST_SHOWN:]
        why, shown = words.COSTS_AS_IT_FITS, end + bytes((GAP, YES, tile))
    answers = words.KEEP_IT, words.THROW_IT
    return Question(table.chrome, text[words.COSTS_101], text[why], answers, shown, round_.joker)
