"""`pico-okey uf2`: a ready UF2 with another board's wiring. It needs no compiler."""

import argparse

from pico_okey import boards
from pico_okey.boards import ready
from pico_okey.errors import UserError
from pico_okey.paths import user_path
from pico_okey.uf2 import Uf2

_PICOS = {"RP2040": "a Pico or Pico W", "RP2350": "a Pico 2 or Pico 2 W"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "uf2", metavar="UF2", type=user_path, help="a ready UF2 for your Pico, of any board"
    )
    parser.add_argument(
        "--board",
        metavar="NAME",
        required=True,
        help="the path of a board file, or a name from `pico-okey boards`",
    )
    parser.add_argument(
        "--output",
        metavar="PATH",
        type=user_path,
        help="the file to write, or a folder for it (default: the folder of UF2)",
    )


def run(args: argparse.Namespace) -> None:
    board = boards.load(args.board)
    try:
        given = Uf2.read(args.uf2)
        content, chip = ready.wired(given, board), given.chip
    except UserError as error:
        raise UserError(f"cannot use {args.uf2}: {error}") from None
    target = args.output or args.uf2.parent
    if target.is_dir():
        target /= ready.file_name(board, chip)
    elif target.suffix.lower() != ".uf2":
        raise UserError(f"--output must be a folder or end in .uf2, not {target}")
    if target.exists() and target.samefile(args.uf2):
        raise UserError(f"that would overwrite {args.uf2}: name another file with --output")
    target.write_bytes(content)
    print(f"Wrote {target}, for {board.name} on {_PICOS[chip]}.")
    print("Hold BOOTSEL while plugging the Pico in, then copy it onto the Pico's drive.")
