"""A classic round: the moves that the person's choices come to, and the game's own screens."""

from assets import words

from handheld.classic.scene import ClassicScene
from handheld.classic.session import INDICATOR, OFFER, PILES
from handheld.classic.table import ClassicTable
from handheld.table.flow import RoundFlow
from handheld.tasks import load
from handheld.ui.screen import CLOSED
from okey.moves import DISCARD, DRAW, KIND, PASS, SHOW, TAKE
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
    scene = ClassicScene(shell.chrome, session)
    yield _lay_out(scene)
    yield ClassicFlow(shell, ClassicTable(shell.chrome, scene)).run()


def _lay_out(scene: ClassicScene) -> "Task[None]":
    """This is a task of its own, so that the code that it loads leaves RAM with it."""
    measure = yield from load(lay_out)
    scene.layout = measure(scene.chrome, scene.top, scene.bottom, len(scene.session.cast))


class ClassicFlow(RoundFlow):
    session: "ClassicSession"
    table: ClassicTable
    _advised_move = 0  # that of the latest hint, with a face for its tile
    _advised_at = 0  # how long the round's log was then

    def introduce(self) -> "Task[None]":
        if self.session.lesson > 1:
            yield from self.shell.call(give_lessons, self.session, self.table.scene)

    def wait_for_person(self) -> "Task[Answer]":
        if self.session.auto_arranges():
            yield from load(arrange)  # now, so that the draw does not wait for it
        return (yield self.table.work())

    def moves_for_press(self, stop: int) -> "Task[list[int]]":
        if stop == PILES:
            yield self.open_item(words.PILES)
            return []
        if stop == INDICATOR:
            return [SHOW]
        if self.session.auto_arranges():
            self.shell.glass.show_busy()  # the sort runs before the next frame
        if stop == OFFER:
            return [TAKE]
        return [DRAW if self.table.round.stock_count else PASS]

    def moves_for_throw(self, tile: int) -> "Task[list[int]]":
        round_ = self.table.round
        if not self.table.can_finish() and tile & FACE != round_.joker:
            return [DISCARD | tile]
        is_advised = (
            self._advised_at == len(round_.log) and self._advised_move == DISCARD | tile & FACE
        )
        move = yield from self.shell.call(confirm_throw, self.table.scene, tile, is_advised)
        return [] if move == CLOSED else [move]

    def show_hint(self, advice: "Any") -> "Task[None]":
        self._advised_move = advice.move & (KIND | FACE)
        self._advised_at = len(self.table.round.log)
        yield from self.shell.call(show_hint, self.table.scene, advice)

    def menu_items(self, sorts: list[int]) -> list[int]:
        if self.table.round.rules.house & OPEN_PILES:
            return sorts + [words.PILES]
        return sorts[:]

    def open_item(self, item: int) -> "Task[None]":
        yield from self.shell.ask(Piles, self.table.round, self.session.cast)
