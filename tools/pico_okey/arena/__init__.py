"""Plays duplicate deals between a challenger and its opponents, on several cores."""

from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from queue import SimpleQueue

from okey.bots import LEVELS
from pico_okey.arena.outside import OutsidePlayer
from pico_okey.arena.reaper import Reaper
from pico_okey.engine import CLASSIC, YUZBIR, MoveRefused, Worker
from pico_okey.engine.worker import OUTSIDE
from pico_okey.errors import UserError
from pico_okey.positions.classic import read_move
from pico_okey.positions.yuzbir import read_answer

COMMAND_PREFIX = "cmd:"
# The worker's job, and the reader of an outside player's answers.
_GAMES = {CLASSIC: ("play_deal", read_move), YUZBIR: ("play_deal_101", read_answer)}


class _Table:
    """One worker, with its own copy of each outside player."""

    def __init__(
        self,
        command: list[str],
        players: list[str],
        timeout: float,
        cleanup: ExitStack,
        reaper: Reaper,
        game: str,
    ) -> None:
        self._job, self._read = _GAMES[game]
        self._worker = cleanup.enter_context(closing(Worker(command)))
        reaper.watch(self._worker.pid)
        self._levels = [LEVELS.index(name) if name in LEVELS else OUTSIDE for name in players]
        self._outside: dict[int, OutsidePlayer] = {}
        for role, name in enumerate(players):
            if name not in LEVELS:
                player = OutsidePlayer(name.removeprefix(COMMAND_PREFIX), timeout)
                self._outside[role] = cleanup.enter_context(closing(player))
                reaper.watch(player.pid)
        self._last_asked: OutsidePlayer | None = None

    def play(self, seed: bytes, rules: tuple[int, ...]) -> list:
        try:
            return self._worker.call(self._job, seed.hex(), self._levels, *rules, ask=self._ask)
        except MoveRefused as refusal:
            if self._last_asked:
                raise self._last_asked.refused(str(refusal)) from None
            raise UserError(refusal) from None

    def stop(self) -> None:
        self._worker.stop()
        for player in self._outside.values():
            player.stop()

    def _ask(self, role: int, position: dict) -> object:
        self._last_asked = self._outside[role]
        return self._last_asked.move(position, self._read)


def play_deals(
    command: list[str],
    players: list[str],
    seed: int,
    deals: int,
    jobs: int,
    timeout: float,
    game: str = CLASSIC,
    rules: tuple[int, ...] = (),
) -> Generator[list, None, None]:
    """Yields each deal's rounds, one a seat, as it ends. The deals do not depend on `jobs`.

    `rules` may hold the classic game's count of players, and then either game's house rules.
    """
    numbers = iter(range(deals))
    finished: SimpleQueue[list | Exception] = SimpleQueue()

    def keep_playing(table: _Table) -> None:
        try:
            for number in numbers:
                finished.put(table.play(seed.to_bytes(8) + number.to_bytes(8), rules))
        except Exception as error:
            finished.put(error)

    with ExitStack() as cleanup:
        reaper = cleanup.enter_context(closing(Reaper()))
        tables = [
            _Table(command, players, timeout, cleanup, reaper, game)
            for _ in range(min(jobs, deals))
        ]
        threads = cleanup.enter_context(ThreadPoolExecutor(len(tables)))
        try:
            for table in tables:
                threads.submit(keep_playing, table)
            for _ in range(deals):
                rounds = finished.get()
                if isinstance(rounds, Exception):
                    raise rounds
                yield rounds
        except BaseException:
            for table in tables:
                table.stop()
            raise
