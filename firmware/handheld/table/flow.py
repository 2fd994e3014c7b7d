"""A round of either game: it takes the moves of the person and the bots to the session."""

from assets import words

from handheld.table import answers
from handheld.table.answers import Answer
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.table.carry import Carry
    from handheld.table.menu import open_menu
    from handheld.table.seating import set_table
    from handheld.table.sorting import press_sort

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from handheld.table.screen import Table
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


class RoundFlow:
    def __init__(self, shell: "Shell", table: "Table") -> None:
        self.shell = shell
        self.table = table
        self.session = table.session
        self.wants_hint = self.session.lesson > 0  # a guided round has one before every move

    def run(self) -> "Task[None]":
        shell, table, session = self.shell, self.table, self.session
        yield from shell.call(set_table, self)
        while session.is_open and not table.round.over:
            if self.wants_hint and session.is_persons_turn():
                yield self.teach()
                if not session.is_open:  # the learner has gone back out of the lessons
                    return
            answer = yield from shell.show(table, self._behind_the_table(self.wants_hint))
            self.wants_hint = False
            yield self._act_on(answer)
        if session.is_open:
            yield from shell.show(table, table.linger())

    def _behind_the_table(self, wants_hint: bool) -> "Task[Answer]":
        """What goes on while the table shows. Any answer of the table's own cuts it short."""
        table, session = self.table, self.session
        yield table.finish_slide()
        if not session.is_persons_turn():
            move = yield session.think()
            yield table.linger()
            return Answer(answers.BOT_MOVE, move)
        if wants_hint:
            table.say(table.chrome.text[words.COACH_THINKS])
            advice = yield session.hint()
            table.say("")
            return Answer(answers.HINT, advice)
        return (yield self.wait_for_person())

    def _act_on(self, answer: Answer) -> "Task[None]":
        shell, kind = self.shell, answer.kind
        if kind == answers.BOT_MOVE:
            yield self._play([answer.value])
        elif kind == answers.PRESS:
            moves = yield self.moves_for_press(answer.value)
            yield self._play(moves)
        elif kind == answers.THROW:
            moves = yield self.moves_for_throw(answer.value)
            yield self._play(moves)
        elif kind == answers.HINT:
            yield self.show_hint(answer.value)
        elif kind == answers.SORT:
            yield from shell.call(press_sort, self)
        elif kind == answers.CARRY_MELD:
            yield from shell.ask(Carry, self.table.scene)
        else:
            yield self.open_menu()

    def _play(self, moves: "Sequence[Any]") -> "Task[None]":
        """There are no moves if the person has thought better of one."""
        if not moves:
            return
        table, session = self.table, self.session
        seat = table.round.turn
        table.before_move()
        yield session.play(moves)
        table.show_move(seat, moves[-1])
        # Nothing is drawn until the table shows again, so this save still comes first. It is made
        # this late to have the cursor where the turn has put it.
        session.store.save()
        self.wants_hint = session.lesson > 0

    # A game may change these.

    def introduce(self) -> "Task[None]":
        """Runs once the tiles are dealt, before the first move."""
        yield from ()

    def teach(self) -> "Task[None]":
        """Runs before each hint."""
        yield from ()

    def wait_for_person(self) -> "Task[Answer]":
        """Runs behind the table in the person's turn, until a key ends it."""
        return (yield self.table.work())

    def after_sort(self) -> "Task[None]":
        yield from ()

    def open_menu(self) -> "Task[None]":
        yield from self.shell.call(open_menu, self)

    # A game must supply these.

    def moves_for_press(self, stop: int) -> "Task[Sequence[Any]]":
        raise NotImplementedError

    def moves_for_throw(self, tile: int) -> "Task[Sequence[Any]]":
        """It may ask the person first."""
        raise NotImplementedError

    def show_hint(self, advice: "Any") -> "Task[None]":
        raise NotImplementedError

    def menu_items(self, sorts: list[int]) -> list[int]:
        """The table's items of the pause menu, with those for sorting among them."""
        raise NotImplementedError

    def open_item(self, item: int) -> "Task[None]":
        """Do what one of the game's own items says."""
        raise NotImplementedError
