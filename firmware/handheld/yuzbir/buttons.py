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
    if stop == OFFER:
        return words.TAKE
    return words.LAY_OFF if stop == LAY_OFF else words.SORT


def draw_buttons(canvas: "Canvas", text: "Text", session: "YuzbirSession", y: int) -> None:
    """The stock and the okey always show. The offer gives way first, and the second total last."""
    round_ = session.match.round
    moves = []
    room = canvas.width - 2 - SIGNS_WIDTH - _GAP
    for stop in session.stops()[1:]:
        label = text[label_of(round_, stop)]
        width = _width(canvas, label)
        moves.append((stop, label, width))
        room -= width + _GAP
    totals = _totals(text, session, is_short=False)
    width = _width(canvas, totals)
    if width > room:
        totals = _totals(text, session, is_short=True)
        width = _width(canvas, totals)
    is_ready = not round_.opened[PERSON] and session.tally.reaches_opening()
    _draw_button(canvas, session, TOTAL, totals, 1, y, width, is_ready)
    draw_signs(canvas, round_, 1 + width + _GAP, y - 1, has_star=room - width >= _STAR)
    has_room_for_offer = room - width >= _STAR + CHIP_WIDTH
    x = canvas.width - 1
    for stop, label, width in reversed(moves):
        shows_offer = stop == OFFER and has_room_for_offer
        if shows_offer:
            width += CHIP_WIDTH - 2
        x -= width
        is_ready = stop == OFFER and session.chances.offer_use > 0
        _draw_button(canvas, session, stop, label, x, y, width, is_ready)
        if shows_offer:
            chip = x + width - CHIP_WIDTH - 1
            tile_art.draw_chip(canvas, round_.piles[-1][-1], chip, y, round_.joker, colours.IVORY)
        x -= _GAP


def draw_signs(canvas: "Canvas", round_: "Round", x: int, y: int, has_star: bool) -> None:
    """The stock, as a stack with its count, and the okey."""
    may_run_out = round_.stock_count < SEATS  # before the person's next draw
    ink = colours.ROSE if may_run_out else colours.MIST
    for top in range(y + 4, y + 16, 4):
        canvas.box(x, top, 7, 3, ink, 0)
    canvas.text(art.SMALL, b"%d" % round_.stock_count, x + 9, y + 2, 17, colours.WHITE)
    x += SIGNS_WIDTH - SMALL_WIDTH - 2
    tile_art.draw_okey_sign(canvas, round_.joker, x + _STAR if has_star else x, y, has_star)


def _totals(text: "Text", session: "YuzbirSession", is_short: bool) -> str:
    """What the total's button says."""
    tally = session.tally
    if session.match.round.opened[PERSON]:
        cost = tally.hand_cost()
        return str(cost) if is_short else text[words.IN_HAND_101] % cost
    points = "%d/%d" % (tally.points, tally.points_needed)
    if is_short and not tally.by_pairs:
        return points
    held = tally.pairs_held()
    if is_short or tally.pairs_needed != _USUAL_PAIRS:
        pairs = text[words.PAIRS_OF] % (held, tally.pairs_needed)
    else:
        pairs = text[words.ONE_PAIR if held == 1 else words.PAIRS] % held
    return pairs if is_short else points + " · " + pairs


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
