"""The benchmark's parts, and where each runs."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from enum import Enum, auto
from functools import partial
from pkgutil import resolve_name
from typing import NamedTuple

from pico_okey import boards
from pico_okey.dev import toolchain
from pico_okey.dev.bench.remote import AttachedBoard
from pico_okey.dev.bench.report import as_charged, as_frozen
from pico_okey.dev.bench.saves import BOARD, SEED
from pico_okey.dev.bench.work import PLACES, Figures, Work
from pico_okey.install import connect, restart


class Where(Enum):
    REPL = auto()  # `measure(remote, work)`, on a chip or a board
    PINS = auto()  # `measure(new_chip, work)`
    UNIX = auto()  # `measure(work)`


class Job(NamedTuple):
    # By name, since measuring a board must not import the emulator.
    measure: str
    where: Where
    charged: bool = False
    place: str = ""  # if it has one, the first argument

    def run(self, *arguments: object) -> Figures:
        measure = resolve_name(f"{__package__}.{self.measure}")
        return measure(self.place, *arguments) if self.place else measure(*arguments)


def _in_each_place(name: str, job: Job) -> dict[str, list[Job]]:
    return {
        name if place == "classic" else f"{name}-{place}": [job._replace(place=place)]
        for place in PLACES
    }


# Each figure is taken on the chip that its limit is for. The README quotes the experts charged.
PARTS = {
    "solver": [Job("thinking:solver", Where.REPL)],
    "bots": [
        Job("thinking:hard", Where.REPL),
        Job("thinking:expert", Where.REPL),
        Job("thinking:expert", Where.REPL, charged=True),
    ],
    "101": [
        Job("thinking:solver_101", Where.REPL),
        Job("thinking:expert_101", Where.REPL),
        Job("thinking:expert_101", Where.REPL, charged=True),
    ],
    "drawing": [Job("inside:drawing", Where.REPL, charged=True)],
    **_in_each_place("heap", Job("inside:heap", Where.REPL)),
    "boot": [Job("pins:boot", Where.PINS, charged=True)],
    "keys": [Job("pins:keys", Where.PINS, charged=True)],
    **_in_each_place("any-key", Job("pins:any_key", Where.PINS, charged=True)),
    **_in_each_place("stack", Job("pins:stack", Where.PINS)),
    "review": [Job("pins:review", Where.PINS, charged=True)],
    "puzzles": [Job("pins:puzzles", Where.PINS, charged=True)],
    "long-match": [Job("inside:long_match", Where.UNIX)],
}
ON_DEVICE = tuple(part for part, jobs in PARTS.items() if jobs[0].where is Where.REPL)


def on_emulator(
    parts: list[str], work: Work, installs: tuple[bool, ...], charged: bool = True
) -> Iterator[Figures]:
    """Each job's figures for each install, True being the frozen one, on every core."""
    jobs = _jobs(parts, charged)
    if any(job.where is not Where.UNIX for job in jobs):
        resolve_name("pico_okey.chip")  # a missing emulator is refused before any long build
        if any(installs):
            toolchain.frozen_uf2(boards.load(BOARD))
    with ProcessPoolExecutor() as pool:
        started = [
            pool.submit(_emulate, job, frozen, work)
            for job in jobs
            for frozen in ((False,) if job.where is Where.UNIX else installs)
        ]
        try:
            for run in started:
                yield run.result()
        finally:
            pool.shutdown(cancel_futures=True)


def on_board(parts: list[str], work: Work, port: str) -> Iterator[Figures]:
    with connect(port) as transport:
        board = AttachedBoard(transport)
        frozen = ".frozen" in board.run_code("import okey\nprint(okey.__path__)")
        for job in _jobs(parts, charged=False):
            figures = job.run(board, work)
            yield as_frozen(figures) if frozen else figures
        restart(transport)


def _jobs(parts: list[str], charged: bool) -> list[Job]:
    jobs = (job for part in parts for job in PARTS[part])
    return list(dict.fromkeys(job._replace(charged=job.charged and charged) for job in jobs))


def _emulate(job: Job, frozen: bool, work: Work) -> Figures:
    if job.where is Where.UNIX:
        return job.run(work)
    new_chip = partial(
        resolve_name("pico_okey.chip:Chip"), BOARD, SEED, frozen=frozen, charged=job.charged
    )
    if job.where is Where.PINS:
        figures = job.run(new_chip, work)
    else:
        with new_chip() as chip:
            figures = job.run(chip, work)
    figures = as_charged(figures) if job.charged else figures
    return as_frozen(figures) if frozen else figures
