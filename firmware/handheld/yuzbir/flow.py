"""A round of 101: the moves that the person's choices come to, and the game's own screens."""

from assets import words

from handheld.table.flow import RoundFlow
from handheld.tasks import load
from handheld.ui.screen import CLOSED
from handheld.yuzbir.scene import YuzbirScene
from handheld.yuzbir.session import GUIDED, SORTING, STOCK
from handheld.yuzbir.table import YuzbirTable
from okey.moves import DISCARD
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.yuzbir.arranging import arrange
    from handheld.yuzbir.hint import show_hint
    from handheld.yuzbir.lessons import end_sorting_lesson, give_lesson
    from handheld.yuzbir.melds_page import MeldsPage
    from handheld.yuzbir.placing import place_tile
    from handheld.yuzbir.unsorted_melds import arrangement_to_lay

if TYPE_CHECKING:
    from typing import Any

    from handheld.table.answers import Answer
    from handheld.tasks import Task
    from handheld.ui.shell import Shell
    from handheld.yuzbir.session import Move, YuzbirSession


def play_round(shell: "Shell", session: "YuzbirSession") -> "Task[None]":
    table = YuzbirTable(shell.chrome, YuzbirScene(shell.chrome, session))
    yield YuzbirFlow(shell, table).run()


class YuzbirFlow(RoundFlow):
    session: "YuzbirSession"
    table: YuzbirTable
    _weighed: object = None  # the chances that already know what the offer is good for

    def teach(self) -> "Task[None]":
        if self.session.lesson > GUIDED:
            yield from self.shell.call(give_lesson, self.table.scene)
        if self.session.lesson & SORTING:  # the learner has a task, and no hint yet
            self.wants_hint = False

    def after_sort(self) -> "Task[None]":
        if self.session.lesson & SORTING:
            yield from self.shell.call(end_sorting_lesson, self.table.scene)
            self.wants_hint = True

    def wait_for_person(self) -> "Task[Answer]":
        table, session = self.table, self.session
        if session.must_draw() and session.chances is not self._weighed:
            yield session.chances.weigh_offer()
            self._weighed = session.chances
            if session.chances.offer_use:
                table.say("")
                if table.rack.cursor == STOCK and not table.is_being_steered():
                    session.place_cursor()
        # Load now what follows the draw, so that the draw does not wait for it.
        if session.auto_arranges():
            yield from load(arrange)
        yield from load(arrangement_to_lay)
        return (yield self.table.work())

    def moves_for_press(self, stop: int) -> "Task[list[Move]]":
        self.shell.glass.show_busy()  # the solver runs before the next frame
        yield from ()
        return self.session.press_button(stop)

    def moves_for_throw(self, tile: int) -> "Task[list[Move]]":
        session = self.session
        self.shell.glass.show_busy()
        if session.chances.is_costly(tile) or self.table.round.must_lay or session.can_lay(tile):
            move = yield from self.shell.call(place_tile, self.table, tile)
            return [] if move == CLOSED else [move]
        return [DISCARD | tile]

    def show_hint(self, advice: "Any") -> "Task[None]":
        yield from self.shell.call(show_hint, self.table.scene, advice)

    def open_menu(self) -> "Task[None]":
        """Once there are melds, the menu key first shows them all, with their owners."""
        if self.table.round.melds:
            if not (yield from self.shell.ask(MeldsPage, self.table.scene, words.MENU)):
                return
        yield super().open_menu()

    def menu_items(self, sorts: list[int]) -> list[int]:
        return [words.ALL_MELDS] + sorts

    def open_item(self, item: int) -> "Task[None]":
        yield from self.shell.ask(MeldsPage, self.table.scene, words.NEXT)
