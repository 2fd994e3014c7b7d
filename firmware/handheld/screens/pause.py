"""The menu in mid-match. It also holds whatever a board has no key of its own for."""

from handheld.screens.menu import Menu, Question
from handheld.screens.screen import PERSON
from okey.native import TYPE_CHECKING
from okey.rules import OPEN_PILES

if TYPE_CHECKING:
    from handheld.app import App
    from handheld.screens.menu import Item
    from handheld.screens.table import Table


class Pause(Menu):
    def __init__(self, app: "App", table: "Table | None" = None) -> None:
        """`table` is None between rounds."""
        assert app.state.match
        self._match = app.state.match
        super().__init__(app, app.text.ROUND % self._match.round_number)
        self._table = table

    def note(self) -> str:
        return self.battery_note()

    def items(self) -> "list[Item]":
        app, text, table = self.app, self.app.text, self._table
        self.title = text.ROUND % self._match.round_number
        items: list[Item] = []
        if not table:
            items.append(self.link(text.REVIEW, "review"))
        else:
            if table.round.turn == PERSON:
                items.append((text.HINT, None, self._hint))
            items.append((text.ARRANGE[0], None, lambda: self._arrange(False)))
            items.append((text.ARRANGE[1], None, lambda: self._arrange(True)))
            if self._match.rules.house & OPEN_PILES:
                items.append(self.link(text.PILES, "piles"))
        items.append(self.link(text.SHEET, "sheet"))
        items += self.common_links()
        if not self._match.over:
            items.append((text.ABANDON, None, lambda: app.push(self._abandon_question())))
        return items

    def _hint(self) -> None:
        self.app.close()
        self.app.open("hint", self._table)

    def _arrange(self, by_pairs: bool) -> None:
        assert self._table
        self._table.arrange(by_pairs)
        self.app.close()

    def _abandon_question(self) -> Question:
        text = self.app.text
        title, body, stay = text.ABANDON_QUESTION
        return Question(self.app, title, body, [(stay, None), (text.ABANDON, self.app.end_match)])


SCREEN = Pause
