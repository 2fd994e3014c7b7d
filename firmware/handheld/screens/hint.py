"""The coach's advice for the decision at hand, from what the person can see."""

from handheld import rack as racks
from handheld import roles
from handheld.screens import cursor
from handheld.screens.menu import Menu
from handheld.screens.screen import IDLE, PERSON
from okey import coach
from okey.moves import DRAW, FINISH, KIND, PASS, SHOW, TAKE, TILE
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.app import App
    from handheld.screens.table import Table

_STOPS = {DRAW: cursor.STOCK, PASS: cursor.STOCK, TAKE: cursor.OFFER, SHOW: cursor.INDICATOR}


class Hint(Menu):
    def __init__(self, app: "App", table: "Table") -> None:
        super().__init__(app, app.text.HINT, app.text.COACH_THINKS, joker=table.round.joker)
        self._round = table.round
        self._thinking = coach.hint(table.round.view(PERSON))
        self.move = 0

    def hints(self) -> "tuple[tuple[int, str], ...]":
        text = self.app.text
        return (roles.OK, text.POINT if self.move else ""), (roles.BACK, text.BACK)

    def key(self, role: int, repeat: bool) -> None:
        """The ok key puts the cursor on the advice; the move is still the person's to make."""
        state = self.app.state
        if role == roles.OK and self.move:
            tile = self.move & TILE
            state.cursor = racks.slot_of(tile, state.rack) if tile else _STOPS[self.move]
            state.carrying = 0
            self.app.close()
        elif role in (roles.BACK, roles.MENU):
            self.app.close()

    def step(self, now: int) -> int:
        if self.move:
            return IDLE
        try:
            next(self._thinking)
        except StopIteration as done:
            self._explain(done.value)
            self.app.stale = True
        return 0

    def _explain(self, hint: coach.Hint) -> None:
        text, round_ = self.app.text, self._round
        self.move = move = hint.move
        if move == TAKE:
            self.tiles = bytes(round_.piles[-1][-1:])
        elif move == SHOW:
            self.tiles = bytes((round_.indicator,))
        elif move & TILE:
            self.tiles = bytes((move & TILE,))
        self.body = text.ADVICE[(move - DRAW) >> 8]
        if hint.plays_on:
            self.body += "\n" + text.WHY_PLAY_ON
        elif move & KIND in (PASS, SHOW, FINISH):
            pass
        elif hint.distance:
            self.body += "\n" + text.WHY[hint.outs == 1] % (hint.distance, hint.outs)
        else:
            self.body += "\n" + text.HAND_WINS
        if self.app.state.guided and move & TILE:
            self.body += "\n" + text.HOW_TO_THROW


SCREEN = Hint
