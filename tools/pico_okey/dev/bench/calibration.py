"""MicroPython's own benchmarks on the emulated chip, beside the scores of a real Pico."""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from pico_okey.chip import Chip
from pico_okey.dev.toolchain import rp2, sources

TOLERANCE = 0.10
_LAYOUTS = 9
_MEGAHERTZ, _HEAP_KB = 100, 100  # what the benchmarks choose their sizes by, as for any Pico


class Published(NamedTuple):
    benchmark: str
    score: float
    in_ram: bool = True


# From MicroPython's commit 79edaddf50, and the last from its pull request 19352.
PUBLISHED = (
    Published("bm_chaos", 215),
    Published("bm_fannkuch", 54.4),
    Published("bm_fft", 1530),
    Published("bm_nqueens", 2260),
    Published("misc_pystone", 1457),
    Published("bm_chaos", 154, in_ram=False),
)


def score(published: Published, charged: bool, layout: int | None = None) -> float:
    """As tests/run-perfbench.py takes it. Higher is faster."""
    folder = sources.source_tree() / "tests/perf_bench"
    scripts = (folder / f"{name}.py" for name in (published.benchmark, "benchrun"))
    source = "".join(script.read_text(encoding="utf-8") for script in scripts)
    uf2 = rp2.stock_uf2() if published.in_ram else rp2.unmended_uf2()
    with Chip(seed=1, installed=False, start=False, charged=charged, uf2=uf2) as chip:
        if layout is not None:
            chip.processor.fast_path.shuffle_layout(layout)
        printed = chip.run_code(f"{source}\nbm_run({_MEGAHERTZ}, {_HEAP_KB})")
    microseconds, amount = printed.split()[:2]
    return 1e6 * int(amount) / int(microseconds)


def table() -> Iterator[str]:
    """The published scores are of other builds, in which other functions share the cache's sets.
    So beside this build's own score stand the least, median and most of shuffled layouts."""
    yield f"{'':30}{'real Pico':>10}{'uncharged':>11}{'charged':>9}{'':8}{'other layouts':>21}"
    for published in PUBLISHED:
        name = published.benchmark + ("" if published.in_ram else ", interpreter in flash")
        uncharged, charged = (score(published, on) / published.score - 1 for on in (False, True))
        others = [score(published, True, seed) / published.score - 1 for seed in range(_LAYOUTS)]
        yield (
            f"{name:30}{published.score:10,.1f}{uncharged:+11.1%}{charged:+9.1%} "
            f"{'met' if abs(charged) <= TOLERANCE else 'MISSED':7}"
            + "".join(f"{pick(others):+7.0%}" for pick in (min, median, max))
        )
