"""The benchmark's parts, and where each runs."""

from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from functools import partial
from pkgutil import resolve_name

from pico_okey import boards
from pico_okey.dev import toolchain
from pico_okey.dev.bench import core, cup_and_puzzles, game, table_101, yuzbir
from pico_okey.dev.bench.remote import AttachedBoard
from pico_okey.dev.bench.report import as_charged, as_frozen
from pico_okey.dev.bench.work import Figures, Work
from pico_okey.install import bundle, connect, restart

# Each is `part(remote, work)`, and runs its probes through the REPL of a chip or a board.
_ON_DEVICE = {
    "solver": core.solver,
    "bots": core.players,
    "101": yuzbir.core,
    "drawing": game.drawing,
    "heap": game.heap,
    "heap-101": table_101.heap,
    "heap-cup": cup_and_puzzles.heap,
}
# Each is `part(new_chip, work)`. These import the emulator, so they are given by name.
_AT_THE_PINS = {
    "keys": "pins:keys",
    "boot": "pins:boot",
    "any-key": "pins:any_key",
    "review": "pins:review",
    "stack": "pins:stack",
    "puzzles": "puzzles:appearing",
    "any-key-101": "table_101:any_key",
    "stack-101": "table_101:stack",
    "any-key-cup": "cup_and_puzzles:any_key",
}
_ON_UNIX = {"long-match": game.long_match}
# These have no time to take again on a charged chip.
_COUNTS_ONLY = {"heap", "stack", "heap-101", "stack-101", "heap-cup"}
ON_DEVICE = tuple(_ON_DEVICE)
PARTS = (*ON_DEVICE, *_AT_THE_PINS, *_ON_UNIX)


def on_emulator(
    parts: list[str], work: Work, installs: tuple[bool, ...], charged: bool = True
) -> Iterator[Figures]:
    """Each part's figures for each install, True being the frozen one, on every core. With
    `charged` a part runs a second time, on a charged chip, which adds its times."""
    if not _ON_UNIX.keys() >= set(parts):
        resolve_name("pico_okey.chip")  # a missing emulator is refused before any long build
    if any(installs):
        toolchain.frozen_uf2(boards.load(boards.DEFAULT))
    _ = work.hard, work.expert, work.hardest_hands  # once, not in every process
    if "101" in parts:
        _ = work.turns_101
    if {"review", "stack"} & set(parts):
        _ = work.finished_rounds
    with ProcessPoolExecutor() as pool:

        def start(part: str, frozen: bool) -> list[Future[Figures]]:
            twice = charged and part not in _ON_UNIX and part not in _COUNTS_ONLY
            chargings = (False, True) if twice else (False,)
            return [pool.submit(_emulate, part, frozen, charging, work) for charging in chargings]

        started = [
            start(part, frozen)
            for part in parts
            for frozen in ((False,) if part in _ON_UNIX else installs)
        ]
        try:
            for runs in started:
                yield {key: value for run in runs for key, value in run.result().items()}
        finally:
            pool.shutdown(cancel_futures=True)


def on_board(parts: list[str], work: Work, port: str) -> Iterator[Figures]:
    with connect(port) as transport:
        board = AttachedBoard(transport)
        frozen = bundle.FOLDER not in board.run_code("import okey\nprint(okey.__file__)")
        for part in parts:
            figures = _ON_DEVICE[part](board, work)
            yield as_frozen(figures) if frozen else figures
        restart(transport)


def _emulate(part: str, frozen: bool, charged: bool, work: Work) -> Figures:
    from pico_okey.chip import Chip  # here, since measuring a board must not need the emulator

    if part in _ON_UNIX:
        return _ON_UNIX[part](work)
    new_chip = partial(Chip, seed=1, frozen=frozen, charged=charged)
    if part in _ON_DEVICE:
        with new_chip() as chip:
            figures = _ON_DEVICE[part](chip, work)
    else:
        figures = resolve_name(f"pico_okey.dev.bench.{_AT_THE_PINS[part]}")(new_chip, work)
    figures = as_charged(figures) if charged else figures
    return as_frozen(figures) if frozen else figures
