"""`pico-okey bench`: speed and memory beside their limits."""

import argparse
import json
from pathlib import Path

from tqdm import tqdm

from pico_okey import paths
from pico_okey.dev.bench import report, suite
from pico_okey.dev.bench.work import Figures, Work
from pico_okey.errors import UserError

_INSTALLS = {"files": (False,), "frozen": (True,), "both": (False, True)}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--port", help="measure the game that is installed on this board; its saves are left alone"
    )
    where.add_argument(
        "--install",
        choices=_INSTALLS,
        default="both",
        help="on the emulated chip: the files of `flash`, the frozen UF2, or both (the default)",
    )
    where.add_argument(
        "--calibrate",
        action="store_true",
        help="instead, set the emulated chip's scores in MicroPython's own benchmarks beside "
        "those published for a real Pico",
    )
    parser.add_argument(
        "--uncharged",
        action="store_true",
        help="take every emulated time without the costs of flash and of SPI's pauses",
    )
    parser.add_argument(
        "--only",
        nargs="+",
        choices=suite.PARTS,
        metavar="PART",
        help=f"some of: {', '.join(suite.PARTS)}; a board can run the first {len(suite.ON_DEVICE)}",
    )
    parser.add_argument(
        "--output",
        type=paths.user_path,
        default=Path("build/bench.json"),
        metavar="FILE",
        help="(default: build/bench.json)",
    )


def run(args: argparse.Namespace) -> None:
    if args.calibrate:
        _calibrate()
        return
    possible = suite.ON_DEVICE if args.port else suite.PARTS
    parts = list(dict.fromkeys(args.only or possible))
    if impossible := [part for part in parts if part not in possible]:
        raise UserError(f"{impossible[0]} cannot be measured on a board: leave out --port")
    if args.output.is_dir():
        raise UserError(f"{args.output} is a folder: give --output a file")
    args.output.parent.mkdir(parents=True, exist_ok=True)
    if args.port:
        where = f"the board at {args.port}"
        results = suite.on_board(parts, Work(), args.port)
    else:
        where = "the emulated RP2040 at 125 MHz (long_match: the unix port)"
        results = suite.on_emulator(parts, Work(), _INSTALLS[args.install], not args.uncharged)

    figures: Figures = {}
    for result in tqdm(results, "Measuring", unit="run", leave=False, disable=None):
        # The stack is watched in two parts, and its figure is the deeper.
        for key, value in result.items():
            figures[key] = round(max(value, figures.get(key, value)), 3)
    print(f"Measured on {where}", *report.table(figures), sep="\n")
    args.output.write_text(json.dumps(figures, indent=2) + "\n")
    print(f"{len(report.misses(figures))} missed. Written to {args.output}")


def _calibrate() -> None:
    from pico_okey.dev.bench import calibration  # here, since it needs the emulator

    print("Scores in MicroPython's tests/perf_bench; higher is faster")
    for line in calibration.table():
        print(line, flush=True)
