"""Shows a hint. The code that arranges tiles has left RAM by then: the screen needs its room."""

from handheld.classic.session import underlines
from handheld.match.session import PERSON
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
    from handheld.table.rack import Rack
    from handheld.tasks import Task
    from handheld.ui.shell import Shell
    from okey import coach
    from okey.round import Round


def show_hint(shell: "Shell", scene: "ClassicScene", hint: "coach.Hint") -> "Task[None]":
    if hint.move & KIND == FINISH:
        hint.move = yield _plainest_finish(scene.rack, scene.round, hint.move)
    slots, by_pairs = yield _as_the_coach_sees(scene.round, hint.move)
    yield from shell.ask(Hint, scene, hint, slots, by_pairs)


def _plainest_finish(rack: "Rack", round_: "Round", move: int) -> "Task[int]":
    """Of equal finishes, the one with the tile that the rack's own melds leave over."""
    slots = bytearray(rack.slots)
    for first, length in underlines(rack.slots, round_.indicator, rack.by_pairs):
        slots[first : first + length] = bytes(length)
    left_over = [tile for tile in slots if tile]
    if len(left_over) != 1:
        return move
    best_finish = yield from load(finish)
    return FINISH | best_finish(round_.view(PERSON), left_over[0])[0]


def _as_the_coach_sees(round_: "Round", move: int) -> "Task[tuple[bytearray, bool]]":
    """The slots of the hand after the move, and whether they lie in pairs."""
    arranger = yield from load(arranging)
    hand = bytes(round_.hands[PERSON])
    if move == TAKE:
        hand += round_.piles[-1][-1:]
    elif move & TILE:
        hand = without(hand, move & TILE)
    by_pairs = arranger.goes_for_pairs(hand, round_.indicator)
    return arranger.arranged(hand, round_.indicator, by_pairs), by_pairs
