"""A classic round: the moves that the person's choices come to, and the game's own screens."""

from assets import words

from handheld.classic.scene import ClassicScene
from handheld.classic.session import INDICATOR, OFFER
from handheld.classic.table import ClassicTable
from handheld.match.session import PERSON
from handheld.table.flow import RoundFlow
from handheld.table.shelf import Shelf
from handheld.tasks import load
from okey.moves import DISCARD, DRAW, PASS, SHOW, TAKE
from okey.native import ON_DEMAND, TYPE_CHECKING
from okey.rules import OPEN_PILES
from okey.tiles import FACE

if ON_DEMAND:
    from handheld.classic.arranging import arrange
    from handheld.classic.hint import show_hint
    from handheld.classic.layout import lay_out
    from handheld.classic.lessons import give_lessons
    from handheld.classic.piles import Piles
    from handheld.classic.throwing import confirm_throw

if TYPE_CHECKING:
    from typing import Any

    from handheld.classic.session import ClassicSession
    from handheld.table.answers import Answer
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def play_round(shell: "Shell", session: "ClassicSession") -> "Task[None]":
    scene = yield _scene(shell, session)
    yield ClassicFlow(shell, ClassicTable(shell.chrome, scene)).run()


def _scene(shell: "Shell", session: "ClassicSession") -> "Task[ClassicScene]":
    """This is a task of its own, so that the code that lays the table out leaves RAM with it."""
    measure = yield from load(lay_out)
    shelf = Shelf(shell.chrome, session.match.round.joker)
    return ClassicScene(
        shell.chrome, session, shelf, measure(shell.chrome, shelf.top, len(session.cast))
    )


class ClassicFlow(RoundFlow):
    session: "ClassicSession"
    table: ClassicTable

    def introduce(self) -> "Task[None]":
        if self.session.lesson > 1:
            yield from self.shell.call(give_lessons, self.session, self.table.scene)

    def wait_for_person(self) -> "Task[Answer]":
        if self.session.auto_arranges():
            yield from load(arrange)  # now, so that the draw does not wait for it
        return (yield self.table.work())

    def moves_for_press(self, stop: int) -> "Task[list[int]]":
        yield from ()
        if stop == OFFER:
            return [TAKE]
        if stop == INDICATOR:
            return [SHOW]
        return [DRAW if self.table.round.stock_count else PASS]

    def moves_for_throw(self, tile: int) -> "Task[list[int]]":
        round_ = self.table.round
        if not self.table.can_finish() and tile & FACE != round_.joker:
            return [DISCARD | tile]
        move = yield from self.shell.call(confirm_throw, round_.view(PERSON), tile)
        return [move] if move else []

    def show_hint(self, advice: "Any") -> "Task[None]":
        yield from self.shell.call(show_hint, self.table.scene, advice)

    def menu_items(self, sorts: list[int]) -> list[int]:
        if self.table.round.rules.house & OPEN_PILES:
            return sorts + [words.PILES]
        return sorts[:]

    def open_item(self, item: int) -> "Task[None]":
        yield from self.shell.ask(Piles, self.table.round, self.session.cast)
