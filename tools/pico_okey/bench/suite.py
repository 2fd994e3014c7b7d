"""The benchmark's parts, and where each runs."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from pico_okey import boards, toolchain
from pico_okey.bench import core, game
from pico_okey.bench.remote import AttachedBoard
from pico_okey.bench.report import as_frozen
from pico_okey.bench.work import Figures, Work
from pico_okey.install import bundle, connect, restart

_ON_DEVICE = {
    "solver": core.solver,
    "bots": core.players,
    "drawing": game.drawing,
    "heap": game.heap,
}
ON_DEVICE = tuple(_ON_DEVICE)
PARTS = (*ON_DEVICE, "keys", "boot", "long-match")


def on_emulator(parts: list[str], work: Work, installs: tuple[bool, ...]) -> Iterator[Figures]:
    """Each part's figures for each install, True being the frozen one, on every core."""
    if any(installs):
        toolchain.frozen_uf2(boards.load(boards.DEFAULT))
    _ = work.hard, work.expert, work.hardest_hands  # once, not in every process
    with ProcessPoolExecutor() as pool:
        runs = [
            pool.submit(_emulate, part, frozen, work)
            for part in parts
            for frozen in (installs if part != "long-match" else (False,))
        ]
        try:
            yield from (run.result() for run in runs)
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


def _emulate(part: str, frozen: bool, work: Work) -> Figures:
    # Imported here, since measuring a board must not need the emulator.
    from pico_okey.bench import pins
    from pico_okey.chip import Chip

    if part == "long-match":
        return game.long_match(work)
    if part in _ON_DEVICE:
        with Chip(seed=1, frozen=frozen) as chip:
            figures = _ON_DEVICE[part](chip, work)
    else:
        figures = (pins.keys if part == "keys" else pins.boot)(frozen, work)
    return as_frozen(figures) if frozen else figures
