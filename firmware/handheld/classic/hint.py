"""Shows a hint. The code that arranges tiles has left RAM by then: the screen needs its room."""

from handheld.classic.session import ROW, underlines
from handheld.match.session import PERSON
from handheld.table.rack import Rack
from handheld.tasks import load
from okey.moves import FINISH, KIND, TAKE, TILE
from okey.native import ON_DEMAND, TYPE_CHECKING
from okey.solver import without

if ON_DEMAND:
    from handheld.classic import arranging
    from handheld.classic.hint_screen import Hint
    from okey.coach.finish import finish

if TYPE_CHECKING:
    from handheld.classic.scene import ClassicScene
    from handheld.tasks import Task
    from handheld.ui.shell import Shell
    from okey.round import Round


def show_hint(
    shell: "Shell", view: "ClassicScene", move: int, distance: int, reasons: list
) -> "Task[None]":
    if move & KIND == FINISH:
        move = yield _plainest_finish(view.rack, view.round, move)
    laid = (yield _as_the_coach_sees(view.round, move)) if move == TAKE or move & TILE else None
    yield from shell.ask(Hint, view, move, distance, reasons, laid)


def _plainest_finish(rack: Rack, round_: "Round", move: int) -> "Task[int]":
    """Of equal finishes, the one with the tile that the rack's own melds leave over."""
    spare = bytearray(rack.slots)
    for first, length in underlines(rack.slots, round_.indicator, rack.by_pairs):
        spare[first : first + length] = bytes(length)
    if sum(spare) != max(spare) or not any(spare):
        return move
    best_finish = yield from load(finish)
    return FINISH | best_finish(round_.view(PERSON), max(spare))[0]


def _as_the_coach_sees(round_: "Round", move: int) -> "Task[Rack]":
    """A rack with the tile taken in its place, or the one to throw set apart. It has the cursor."""
    arranger = yield from load(arranging)
    hand, rack = bytes(round_.hands[PERSON]), Rack(ROW)
    tile = move & TILE or round_.piles[-1][-1]
    hand = hand + bytes((tile,)) if move == TAKE else without(hand, tile)
    rack.by_pairs = arranger.goes_for_pairs(hand, round_.indicator)
    rack.slots = arranger.arranged(hand, round_.indicator, rack.by_pairs)
    if move == TAKE:
        rack.cursor = rack.find(tile)
    else:
        rack.add(tile)
        rack.fresh = 0
    return rack
