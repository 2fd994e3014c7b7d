"""A scripted person at the 101 table, who plays by key presses alone as `Player` does."""

from typing import Any

from okey.bots import run as finish
from okey.moves import DISCARD, KIND, TAKE, TILE
from okey.tiles import SECOND_COPY
from okey.yuzbir import bots
from pico_okey.dev.players.classic import Player

# isort: split
from assets import words

from handheld.yuzbir import session as yuzbir

_MOST_OPTIONS = 64


def decide(level: int, view: Any) -> Any:
    return finish(bots.think(level, view))


class Player101(Player):
    """It takes and throws as a bot of its level would, and lays what the buttons offer."""

    def start(  # type: ignore[override]
        self,
        language: str = "English",
        *,
        level: int = bots.NORMAL,
        rounds: int = 1,
        house: tuple[int, ...] = (),
        instant: bool = True,
        auto_arrange: bool = True,
    ) -> None:
        """From an empty flash to a dealt table. `house` indexes the menu's house rules."""
        self.choose(language)
        self.choose(words.SWITCH_TO_101)
        self.choose(words.SETTINGS)
        self.set(words.SPEED, words.SPEEDS + (3 if instant else 1))
        self.set(words.AUTO_ARRANGE, words.OFF_ON + auto_arrange)
        self.back()
        self.choose(words.NEW_MATCH)
        self.set(words.LEVEL, words.LEVELS + level)
        self.set(words.ROUNDS_101, str(rounds))
        for rule in house:
            self.set(words.HOUSE_101 + rule, words.OFF_ON + True)
        self.choose(words.START)
        self.watch()

    def push(self, button: int) -> None:
        self.go_to(button)
        self.press("ok")

    def menu(self) -> None:
        """Open the pause menu, which lies behind the melds."""
        self.press("menu")
        if self.screen_name == "MeldsPage":
            self.press("ok")

    def pick(self, move: int | bytes) -> None:
        """Leaf to a move among a tile's options, and choose it."""
        for _ in range(_MOST_OPTIONS):
            offered = self.screen.options[self.screen.page].answer
            if _same(offered, move):
                return self.press("ok")
            self.press("right")
        raise ValueError(f"{move!r} is not on offer")

    def make(self, move: Any) -> None:
        """A button, a draw, take or pass, a lay-off or a throw."""
        if move <= yuzbir.STOCK:
            self.push(move)
        elif move < DISCARD:
            self.push(yuzbir.OFFER if move == TAKE else yuzbir.STOCK)
        else:
            self.throw(move & TILE)
            if self.screen_name == "Options":
                self.pick(move)
            if self.screen_name == "Question" and words.THROW_IT in self.screen.items():
                self.choose(words.THROW_IT)

    def next_move(self) -> int:
        session, played = self.session, self.round
        if (button := session.likeliest_button()) in (yuzbir.RECALL, yuzbir.LAY, yuzbir.LAY_OFF):
            return button
        move = decide(self.level, played.view(0))
        if not isinstance(move, int):  # melds that the rack does not show: the coach sets them out
            self.menu()
            self.choose(words.HINT)
            self.simulator.wait(1)
            self.press("ok")
            return self._after_hint()
        return move

    def play_round(self) -> int:
        turns = 0
        while self.await_turn():
            move = self.next_move()
            self.make(move)
            turns += move & KIND == DISCARD
        return turns

    def _after_hint(self) -> int:
        rack = self.session.rack
        if rack.cursor >= yuzbir.SLOTS:
            return rack.cursor
        return decide(bots.EXPERT, self.round.view(0))


def _same(offered: int | bytes, move: int | bytes) -> bool:
    """Either twin will do."""
    if isinstance(offered, int) and isinstance(move, int):
        return not (offered ^ move) & ~SECOND_COPY
    return offered == move
