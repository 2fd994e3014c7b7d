"""`pico-okey play`: the handheld in a window, or driven by a key script."""

import argparse
import io
import sys
import traceback
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path

from pico_okey import boards, data_folder, script, textfiles
from pico_okey.paths import user_path
from pico_okey.save_folders import CRASH_LOG
from pico_okey.sim import Simulator

if TYPE_CHECKING:
    from pico_okey.chip import Chip

_LONGEST_SCRIPT = 20_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board",
        default=boards.DEFAULT,
        metavar="NAME",
        help="a name from `pico-okey boards`, or the path of a board file (default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="deal the same tiles every time")
    parser.add_argument(
        "--data",
        type=user_path,
        metavar="DIR",
        help="the folder that holds the saves, a backup, or a .sav file (default: a folder for "
        "this user; with --script or --seed, an empty temporary one)",
    )
    parser.add_argument(
        "--script",
        metavar="FILE",
        help="run these lines with no window, in virtual time: press ROLE, hold ROLE MS, wait MS, "
        "shot FILE.png; - is standard input",
    )
    parser.add_argument(
        "--chip", action="store_true", help="run MicroPython's rp2 build on an emulated RP2040"
    )


def run(args: argparse.Namespace) -> None:
    board = boards.load(args.board)
    if args.script is not None:
        steps = _steps(args.script, board)
        with data_folder.opened(args.data) as data, _switch_on(args, board, data) as handheld:
            script.run(steps, handheld)
        return

    from pico_okey.sim.window import Window

    source = args.data
    if source is None and args.seed is None:
        source = user_data_path("pico-okey", appauthor=False)
    with (
        data_folder.opened(source) as data,
        Window(board) as window,
        _switch_on(args, board, data) as handheld,
    ):
        window.run(handheld)
        if isinstance(handheld, Simulator):
            handheld.check()


def _steps(source: str, board: boards.Board) -> Iterable[script.Step]:
    """A file is checked whole before it runs. A pipe runs as it comes, so a program can react."""
    if source == "-":
        return script.read(textfiles.decoded(textfiles.standard_input()), board)
    text = textfiles.read_text(user_path(source), _LONGEST_SCRIPT)
    return list(script.read(io.StringIO(text), board))


def _switch_on(
    args: argparse.Namespace, board: boards.Board, data: Path | None
) -> "Simulator | Chip":
    if args.chip:
        from pico_okey.chip import Chip
        from pico_okey.chip_in_folder import ChipInFolder

        return ChipInFolder(board, args.seed, data) if data else Chip(board, args.seed)
    if args.script is not None:
        return Simulator(board, args.seed, data)
    # In a window the player gets the crash screen, as on a real board.
    return Simulator(board, args.seed, data, strict=False, on_fault=_report)


def _report(error: BaseException, simulator: Simulator) -> None:
    traceback.print_exception(error)
    if simulator.is_running:
        lasts = ", until the window is closed" if simulator.is_temporary else ""
        print(
            f"The crash and the table go to {simulator.data / CRASH_LOG}{lasts}.", file=sys.stderr
        )
