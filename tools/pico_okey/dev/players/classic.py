"""A scripted person, who plays on a simulator by key presses alone.

It reads the running app to know where things are, as a player reads the glass, and changes
nothing but through the keys. `presses` can be replayed on any handheld with the same seed.
"""

from collections import deque
from copy import copy
from typing import Any

from okey import bots
from okey.moves import DISCARD, DRAW, FINISH, KIND, PASS, SHOW, TAKE, TILE
from okey.tiles import FACE
from pico_okey.sim import Simulator

# isort: split
from assets import words

from handheld.classic import session as classic
from handheld.hardware import roles
from handheld.ui.screen import direction

_STOPS = {DRAW: classic.STOCK, PASS: classic.STOCK, TAKE: classic.OFFER, SHOW: classic.INDICATOR}
_PASSING = ("Deal", "Moment", "NoneType")  # they end by themselves
_LONGEST_MENU = 16
_POLL_MS = 40
_RETURN_MS = 500


class Player:
    def __init__(self, simulator: Simulator, level: int = bots.HARD) -> None:
        self.simulator = simulator
        self.level = level
        self.presses: list[str] = []

    @property
    def app(self) -> Any:
        return self.simulator.app

    @property
    def settings(self) -> Any:
        return self.app.store.state.settings

    @property
    def session(self) -> Any:
        return getattr(self.screen, "session", None) or self.app.store.session

    @property
    def text(self) -> Any:
        return self.app.shell.chrome.text

    @property
    def screen(self) -> Any:
        return self.app.shell.screen

    @property
    def screen_name(self) -> str:
        """The name of the screen's class, and "Table" or "Question" for any of its kind."""
        name = type(self.screen).__name__
        return next((kind for kind in ("Table", "Question") if name.endswith(kind)), name)

    @property
    def round(self) -> Any:
        return self.session.match.round

    def press(self, *names: str) -> None:
        for name in names:
            self.presses.append(name)
            self.simulator.press(name)
            while not self.app.listens():
                self.simulator.wait(1)

    def back(self) -> None:
        self.press("back" if self.app.device.has(roles.BACK) else "menu")

    def labels(self) -> list[str]:
        """Those of the menu's items."""
        items = self.screen.items()
        return [self.text[item] if isinstance(item, int) else item[0].strip() for item in items]

    def select(self, label: str | int) -> None:
        """Move to the menu's item with this label or word."""
        labels = self.labels()
        index = labels.index(self.text[label] if isinstance(label, int) else label)
        forward = (index - self.screen.selected) % len(labels)
        up, down = ("up", "down") if self.app.device.has(roles.DOWN) else ("left", "right")
        backward = len(labels) - forward
        self.press(*([down] * forward if forward <= backward else [up] * backward))

    def choose(self, label: str | int) -> None:
        self.select(label)
        self.press("ok")

    def set(self, label: str | int, value: str | int) -> None:
        """Step a menu's item until it shows this value or word."""
        self.select(label)
        for _ in range(_LONGEST_MENU):
            shown = self.screen.items()[self.screen.selected][1]
            if shown == (self.text[value] if isinstance(value, int) else value):
                return
            self.press("ok")
        raise ValueError(f"{label} never shows {value}")

    def start(
        self,
        language: str = "English",
        *,
        players: int = 4,
        level: int = bots.NORMAL,
        points: int = 20,
        house: int = 0,
        instant: bool = True,
        auto_arrange: bool = True,
        meter: bool = False,
    ) -> None:
        """From an empty flash, go through the menus to a dealt table."""
        self.choose(language)
        self.choose(words.SETTINGS)
        self.set(words.SPEED, words.SPEEDS + (3 if instant else 1))
        self.set(words.AUTO_ARRANGE, words.OFF_ON + auto_arrange)
        self.set(words.METER, words.OFF_ON + meter)
        self.back()
        self.choose(words.NEW_MATCH)
        self.set(words.PLAYERS, str(players))
        self.set(words.LEVEL, words.LEVELS + level)
        self.set(words.START_POINTS, str(points))
        for rule in range(house.bit_length()):
            if house >> rule & 1:
                self.set(words.HOUSE_RULES + rule, words.OFF_ON + True)
        self.choose(words.START)
        self.watch()

    def watch(self) -> None:
        """Sit through a deal, or a winner's moment."""
        while self.screen_name in _PASSING:
            self.simulator.wait(_POLL_MS)

    def await_turn(self) -> bool:
        """Let the bots play. True if it is then the person's turn, False at the result."""
        self.watch()
        while self.screen_name == "Table" and (self.round.turn or self.round.over):
            self.simulator.wait(_POLL_MS)
            self.watch()
        return self.screen_name == "Table"

    def go_to(self, *targets: int, stops: list[int] | None = None) -> None:
        """Move the cursor to the nearest of these places, by the fewest presses."""
        rack = copy(self.session.rack)
        stops = self.session.stops() if stops is None else stops
        directions = [role for role in range(roles.OK) if self.app.device.has(role)]
        paths: deque[tuple[int, list[str]]] = deque([(rack.cursor, [])])
        seen = set()
        while paths[0][0] not in targets:
            place, path = paths.popleft()
            for role in directions:
                rack.cursor = place
                rack.move(direction(role), role <= roles.RIGHT, stops)
                if rack.cursor not in seen:
                    seen.add(rack.cursor)
                    paths.append((rack.cursor, [*path, roles.NAMES[role]]))
        self.press(*paths[0][1])

    def throw(self, tile: int) -> None:
        """Pick up either twin of this tile and press again, which may bring up a question."""
        slots = self.session.rack.slots
        self.go_to(*(slot for slot, held in enumerate(slots) if held & FACE == tile & FACE))
        self.press("ok", "ok")

    def make(self, move: int) -> None:
        if move == TAKE and self.app.device.has(roles.BACK):
            self.go_to(classic.STOCK, classic.OFFER)
            self.simulator.wait(_RETURN_MS)
            self.press("back")
        elif move < DISCARD:
            self.go_to(_STOPS[move])
            self.press("ok")
        else:
            self.throw(move & TILE)
            while self.screen_name == "Question":
                offered = self.screen.items()
                plays_on = move & KIND != FINISH and words.PLAY_ON in offered
                self.choose(offered[-1] if plays_on or words.THROW_IT in offered else words.FINISH)

    def next_move(self) -> int:
        return bots.decide(self.level, self.round.view(0))

    def play_round(self) -> int:
        """Make the bot's moves until the result shows. Returns the number of turns played."""
        turns = 0
        while self.await_turn():
            move = self.next_move()
            self.make(move)
            turns += move >= DISCARD
        return turns

    def play_match(self) -> None:
        """Play until the match's standings show."""
        while self.screen_name != "Standings":
            self.play_round()
            self.press("ok")
            self.watch()
