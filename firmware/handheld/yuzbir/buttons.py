"""The row above the rack: the totals, the stock and the okey, and a button for each move."""

from assets import words

from handheld.gfx import art, colours, tile_art
from handheld.gfx.tile_art import CHIP_WIDTH, SMALL_WIDTH, STAR_WIDTH
from handheld.match.session import PERSON
from handheld.yuzbir.session import LAY, LAY_OFF, OFFER, RECALL, STOCK, TOTAL
from okey.native import TYPE_CHECKING, const
from okey.yuzbir.rules import SEATS

if TYPE_CHECKING:
    from handheld.gfx.canvas import Canvas
    from handheld.text import Text
    from handheld.yuzbir.session import YuzbirSession
    from okey.yuzbir.round import Round

BUTTON_ROW = const(20)
_HEIGHT = const(18)
SIGNS_WIDTH = const(42)  # of the stock and the okey together
_PADDING = const(3)
_GAP = const(2)
_STAR = const(STAR_WIDTH + _GAP)  # what the okey's sign takes more where it has one
_USUAL_PAIRS = const(5)


def label_of(round_: "Round", stop: int) -> int:
    """The word for what a button does."""
    if stop == LAY:
        return words.LAY_MELDS if round_.opened[PERSON] else words.OPEN_HAND
    if stop == RECALL:
        return words.UNDO_LAY if round_.lays else words.GIVE_BACK
    if stop == STOCK:
        return words.DRAW if round_.stock_count else words.PASS
    return {TOTAL: words.SORT, OFFER: words.TAKE, LAY_OFF: words.LAY_OFF}[stop]


def draw_buttons(canvas: "Canvas", text: "Text", session: "YuzbirSession", y: int) -> None:
    """The stock and the okey always show. The offer gives way first, and the second total last."""
    round_ = session.match.round
    moves = [(stop, text[label_of(round_, stop)]) for stop in session.stops()[1:]]
    room = canvas.width - 2 - SIGNS_WIDTH - _GAP
    room -= sum([_width(canvas, label) + _GAP for _, label in moves])
    for totals in _totals(text, session):
        if _width(canvas, totals) <= room:
            break
    is_ready = not round_.opened[PERSON] and session.tally.reaches_opening()
    width = _width(canvas, totals)
    _draw_button(canvas, session, TOTAL, totals, 1, y, width, is_ready)
    draw_signs(canvas, round_, 1 + width + _GAP, y - 1, has_star=room - width >= _STAR)
    has_room_for_offer = room - width >= _STAR + CHIP_WIDTH
    x = canvas.width - 1
    for stop, label in reversed(moves):
        shows_offer = stop == OFFER and has_room_for_offer
        width = _width(canvas, label) + (CHIP_WIDTH - 2 if shows_offer else 0)
        x -= width
        is_ready = stop == OFFER and session.chances.offer_use > 0
        _draw_button(canvas, session, stop, label, x, y, width, is_ready)
        if shows_offer:
            chip = x + width - CHIP_WIDTH - 1
            tile_art.draw_chip(canvas, round_.piles[-1][-1], chip, y, round_.joker, colours.IVORY)
        x -= _GAP


def draw_signs(canvas: "Canvas", round_: "Round", x: int, y: int, has_star: bool) -> None:
    """The stock, as two tiles with its count, and the okey."""
    may_run_out = round_.stock_count < SEATS  # before the person's next draw
    ink = colours.ROSE if may_run_out else colours.MIST
    canvas.box(x + 2, y + 4, 6, 10, colours.IVORY_EDGE, 1)
    canvas.box(x, y + 6, 6, 10, ink, 1)
    canvas.text(art.SMALL, b"%d" % round_.stock_count, x + 9, y + 2, 17, colours.WHITE)
    x += SIGNS_WIDTH - SMALL_WIDTH - 2
    tile_art.draw_okey_sign(canvas, round_.joker, x + _STAR if has_star else x, y, has_star)


def _totals(text: "Text", session: "YuzbirSession") -> list[str]:
    """What the total's button can say, the longest first."""
    tally = session.tally
    if session.match.round.opened[PERSON]:
        return [text[words.IN_HAND_101] % tally.hand_cost(), str(tally.hand_cost())]
    points = "%d/%d" % (tally.points, tally.points_needed)
    held = tally.pairs_held()
    pairs_of = text[words.PAIRS_OF] % (held, tally.pairs_needed)
    if tally.pairs_needed != _USUAL_PAIRS:
        pairs = pairs_of
    else:
        pairs = text[words.ONE_PAIR if held == 1 else words.PAIRS] % held
    return [points + " · " + pairs, pairs_of if tally.by_pairs else points]


def _width(canvas: "Canvas", label: str) -> int:
    return canvas.measure(art.SMALL, label) + 2 * _PADDING


def _draw_button(
    canvas: "Canvas",
    session: "YuzbirSession",
    stop: int,
    label: str,
    x: int,
    y: int,
    width: int,
    is_ready: bool,
) -> None:
    """A button that `is_ready` to open or lay is gold, and the cursor then lies round it."""
    body = colours.GOLD if is_ready else colours.NIGHT
    if stop == session.rack.cursor:
        canvas.box(x - 1, y - 1, width + 2, _HEIGHT + 2, colours.CURSOR, 5)
        if is_ready:
            canvas.box(x + 1, y + 1, width - 2, _HEIGHT - 2, body, 3)
        body = colours.CURSOR
    else:
        canvas.box(x, y, width, _HEIGHT, body, 4)
    ink = colours.WHITE if body == colours.NIGHT else colours.NIGHT
    canvas.text(art.SMALL, label, x + _PADDING, y + 1, width - _PADDING, ink)
