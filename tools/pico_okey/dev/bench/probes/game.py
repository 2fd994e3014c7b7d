"""Drives the classic table in place of the scheduler, and times it from inside.

It runs on the chip and, over the virtual Pico, on the unix port. It gives the app keys, but puts
the cursor straight where a person would steer it. Times are in microseconds.
"""

from time import sleep_ms, ticks_diff

from handheld.classic.session import INDICATOR, OFFER, STOCK
from handheld.hardware import roles
from handheld.storage.state import INSTANT, MATCH
from okey.moves import DISCARD, DRAW, PASS, SHOW, TAKE, TILE
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from handheld.app import App
    from handheld.tasks import Task

_NORMAL_SPEED = 1
_STOPS = {DRAW: STOCK, PASS: STOCK, TAKE: OFFER, SHOW: INDICATOR}
_CAST = b"\0\3\11"  # an easy bot, a normal one and an expert


class Driver:
    def __init__(self, app: "App", ticks_us: "Callable[[], int]") -> None:
        self.app = app
        self.shell: Any = app.shell
        self._ticks_us = ticks_us
        self._frames = 0
        self._frame_done = app.device.frame_done
        app.device.frame_done = self._count_frame  # type: ignore[method-assign]
        self.settings = settings = app.store.state.settings
        settings.auto_arrange, settings.speed = True, INSTANT
        app.store.saved = b""  # so that it saves, as it would have after reading its folder
        app.device.configure(*settings.for_device())

    def time_repaint(self, position: str) -> list[int]:
        self._sit(position)
        return [self._time_frame(self._forget) for _ in range(5)]

    def time_cursor(self, position: str) -> list[int]:
        self._sit(position)
        return [self._time_frame(lambda: self.app.key(roles.RIGHT, False)) for _ in range(16)]

    def slide_rates(self, moves: int) -> list[float]:
        """Frames a second in each of a round's first slides, at the normal speed."""
        self._sit("")
        self.settings.speed = _NORMAL_SPEED
        table = self.shell.screen
        rates: list[float] = []
        while len(rates) < moves:
            wait = self.shell.step()
            if wait and not table.to_go and self.app.store.session.match.round.turn == 0:
                self._choose(self.decide())
            elif wait > 0 and not table.to_go:
                sleep_ms(wait)
            shown = []
            while table.to_go:
                self._next_frame()
                shown.append(self._ticks_us())
            if shown:
                rates.append((len(shown) - 1) * 1e6 / ticks_diff(shown[-1], shown[0]))
        return rates

    def rounds(self, start_points: int, cast: bytes) -> "Iterator[int]":
        """Play a match, and yield each round's number of turns at its result."""
        self._sit("", start_points, cast)
        match = self.app.store.session.match
        while True:
            while not match.round.over:
                self._choose(self.decide())
                self._settle()
                if type(self.shell.screen).__name__ == "Question":  # whether to finish
                    self._press(roles.OK)
            yield len(match.round.log)
            if match.over:
                return
            self._press(roles.OK)

    def _sit(self, position: str, start_points: int = 20, cast: bytes = _CAST) -> None:
        """Begin a packed match, or else the first of seed 1."""
        self.shell.stop()
        self.shell.start(self._flow(position, start_points, cast))
        self._settle()

    def _flow(self, position: str, start_points: int, cast: bytes) -> "Task[None]":
        kind = yield "handheld.classic.session:ClassicSession"
        bots = yield "okey.bots"
        yield "okey.bots.hard"
        packing = yield "okey.packing"
        rules = packing.Rules()
        rules.start_points = start_points  # which may be more than the menu offers
        match = packing.unpack(bytes.fromhex(position)) if position else packing.Match(rules, 1)
        self.decide: Callable[[], int] = lambda: bots.decide(bots.HARD, match.view(0))
        yield self.shell.call(
            "handheld.match.flow:play_session", kind(self.app.store, MATCH, match, cast)
        )

    def _choose(self, move: int) -> None:
        rack = self.app.store.session.rack
        rack.cursor = _STOPS[move] if move < DISCARD else rack.find(move & TILE)
        for _ in range(1 + (move >= DISCARD)):
            self.app.key(roles.OK, False)

    def _press(self, role: int) -> None:
        self.app.key(role, False)
        self._settle()

    def _settle(self) -> None:
        """Step until the game has nothing to do at once."""
        while not self.shell.step():
            pass

    def _forget(self) -> None:
        """Have the whole table drawn anew, and every pixel sent."""
        self.shell.glass.forget()
        self.shell.glass.canvas.kept = 0
        self.shell.screen.stale = True

    def _time_frame(self, cause: "Callable[[], None]") -> int:
        self._settle()
        started = self._ticks_us()
        cause()
        self._next_frame()
        return ticks_diff(self._ticks_us(), started)

    def _next_frame(self) -> None:
        frames = self._frames
        while self._frames == frames:
            wait = self.shell.step()
            if wait > 0:
                sleep_ms(wait)

    def _count_frame(self) -> None:
        self._frames += 1
        self._frame_done()
