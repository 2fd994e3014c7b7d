"""Fits the expert's weights from nothing, and writes them to `okey/bots/weights.py`."""

import argparse
import random
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from tqdm import trange

from okey.bots import reading, value, weights
from pico_okey.dev.fitting import samples
from pico_okey.dev.fitting.compiled import compile_kernels
from pico_okey.dev.fitting.network import Network
from pico_okey.dev.generators.literals import bytes_literal

_READING_UNITS = 16
_VALUE_UNITS = 24
_SHARES = 8  # of each batch of samples; fixed, so that the result does not depend on the cores
_CONTRAST = 0.7  # a choice rests on the difference between two hands
_PASSES = 20  # each carries the worth of finishing one turn further back
_PASSES_BY_HARD = 6  # until the expert knows enough to choose its own hands

Tables = dict[str, bytes]


def fit_reading(pool: Executor, effort: float) -> Tables:
    reader = Network(samples.READING_INPUTS, _READING_UNITS, 3, np.random.default_rng(0))
    rounds = max(1, int(12_000 * effort) // _SHARES)
    shares = list(pool.map(partial(_reading_share, rounds), range(_SHARES)))
    inputs, targets, importance = _joined([share[0] for share in shares])
    reader.fit(inputs, targets, importance, int(250_000 * effort))
    counts = np.sum([share[1] for share in shares], axis=0)
    return {"READING": reader.packed(), "HAZARD": samples.hazards(counts)}


def fit_worth(pool: Executor, effort: float, tables: Tables) -> bytes:
    valuer = Network(samples.VALUE_INPUTS, _VALUE_UNITS, 2, np.random.default_rng(0))
    recent: list[samples.Samples] = []
    for number in trange(_PASSES, unit="pass", leave=False, disable=None):
        tables = tables | {"VALUE": valuer.packed()}
        settling = number >= _PASSES - 4  # the targets hardly move now, so they can be pooled
        count = max(1, int((48_000 if settling else 10_000) * effort) // _SHARES)
        fresh = pool.map(partial(_value_share, tables, count, number), range(_SHARES))
        recent = (recent if settling else []) + list(fresh)
        inputs, targets, importance = _joined(recent)
        steps = int((100_000 if settling else 20_000) * effort)
        valuer.fit(inputs, targets, importance, steps, _CONTRAST)
    return valuer.packed()


def source(tables: Tables) -> str:
    literals = [bytes_literal(name, table) for name, table in sorted(tables.items())]
    return "\n".join(
        ['"""Written by `python -m pico_okey.dev.fitting`. Do not edit."""\n', *literals, ""]
    )


def _joined(shares: list[samples.Samples]) -> list[np.ndarray]:
    return [np.concatenate(part) for part in zip(*shares)]


def _reading_share(rounds: int, share: int) -> tuple[samples.Samples, np.ndarray]:
    return samples.reading_samples(rounds, random.Random(f"reading {share}"))


def _value_share(tables: Tables, count: int, number: int, share: int) -> samples.Samples:
    for name, table in tables.items():
        _in_use[name][: len(table)] = table
    rng = random.Random(f"value {number} {share}")
    return samples.value_samples(count, rng, experts=number >= _PASSES_BY_HARD)


# Compiled kernels keep their buffers, so a worker's weights are changed in place.
_in_use = {name: bytearray(4096) for name in ("READING", "HAZARD", "VALUE")}


def _start_worker() -> None:
    vars(reading).update(READING=_in_use["READING"], HAZARD=_in_use["HAZARD"])
    vars(value).update(VALUE=_in_use["VALUE"])
    compile_kernels()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pico_okey.dev.fitting", description=__doc__)
    parser.add_argument("--effort", type=float, default=1, help="scales samples and steps")
    parser.add_argument("--output", type=Path, default=Path(weights.__file__), metavar="FILE")
    parser.add_argument("--keep-worth", action="store_true", help="fit only the reading")
    args = parser.parse_args()
    if not 0 < args.effort <= 100:
        parser.error("--effort must be above 0 and at most 100")
    with ProcessPoolExecutor(initializer=_start_worker) as pool:
        tables = fit_reading(pool, args.effort)
        tables["VALUE"] = weights.VALUE if args.keep_worth else fit_worth(pool, args.effort, tables)
    args.output.write_text(source(tables), encoding="utf-8")


if __name__ == "__main__":
    main()
