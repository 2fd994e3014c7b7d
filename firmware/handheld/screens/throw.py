"""Asks before a throw that may be an accident: from a hand that can finish, or of a joker."""

from handheld.screens.menu import Menu
from handheld.screens.screen import PERSON
from okey import solver
from okey.moves import DISCARD, FINISH
from okey.native import TYPE_CHECKING
from okey.tiles import FACE

if TYPE_CHECKING:
    from handheld.app import App
    from handheld.screens.menu import Item
    from handheld.screens.table import Table


class Throw(Menu):
    def __init__(self, app: "App", table: "Table", tile: int) -> None:
        super().__init__(app, joker=table.round.joker)
        self._table = table
        self._tile = tile
        self._finish = 0
        if table.captions.can_finish():
            self._offer_finish()
        else:
            self._warn_of_joker()

    def items(self) -> "list[Item]":
        text = self.app.text
        if not self._finish:
            return [(text.KEEP_IT, None, self.app.close), (text.THROW_IT, None, self._discard)]
        items: list[Item] = [(text.FINISH, None, lambda: self._play(self._finish))]
        if not self._table.round.refusal(PERSON, DISCARD | self._tile):
            items.append((text.PLAY_ON, None, self._play_on))
        return items

    def _offer_finish(self) -> None:
        """Finish with the tile that is worth most: the chosen one, unless another beats it."""
        round_, text = self._table.round, self.app.text
        hand = bytes(round_.hands[PERSON])

        def worth(tile: int, as_joker: bool = False) -> int:
            if round_.refusal(PERSON, FINISH | tile):
                return 0
            pairs = not solver.pair_distance(hand.replace(bytes((tile,)), b""), round_.indicator)
            joker = as_joker or tile & FACE == round_.joker
            return round_.rules.finish_points(round_.indicator, pairs, joker)

        best = max(hand, key=lambda tile: (worth(tile), tile == self._tile))
        now, later = worth(best), worth(best, True)
        self._finish = FINISH | best
        self.title, self.tiles = text.FINISH_TITLE, bytes((best,))
        self.body = text.FINISH_WORTH % now
        if len(self.items()) > 1:
            self.body += "\n" + (
                text.PLAY_ON_WORTH % later if later > now else text.PLAY_ON_NO_GAIN
            )

    def _warn_of_joker(self) -> None:
        self.title, self.body = self.app.text.JOKER_WARNING
        self.tiles = bytes((self._tile,))
        self._finish = self.selected = 0

    def _play_on(self) -> None:
        if self._tile & FACE == self.joker:
            self._warn_of_joker()
        else:
            self._discard()

    def _discard(self) -> None:
        self._play(DISCARD | self._tile)

    def _play(self, move: int) -> None:
        self.app.close()
        self._table.play(PERSON, move)


SCREEN = Throw
