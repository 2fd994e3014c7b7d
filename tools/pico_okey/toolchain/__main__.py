"""What `make uf2` and `make toolchain` run."""

import argparse
import shutil
import sys
from pathlib import Path

from pico_okey import boards, toolchain
from pico_okey.errors import UserError


def _build_for_tests(args: argparse.Namespace) -> None:
    toolchain.unix_port()
    toolchain.current_unix_port()
    toolchain.stock_uf2()
    toolchain.frozen_uf2(boards.load(boards.DEFAULT))


def _build_uf2(args: argparse.Namespace) -> None:
    board = boards.load(args.board)
    uf2 = toolchain.frozen_uf2(board, args.mpy_dir and args.mpy_dir.expanduser())
    target = Path("build", f"pico-okey-{board.name}.uf2")
    target.parent.mkdir(exist_ok=True)
    shutil.copyfile(uf2, target)
    print(f"{target}: hold BOOTSEL while plugging the Pico in, then copy this onto its drive")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pico_okey.toolchain")
    commands = parser.add_subparsers(required=True)
    tests = commands.add_parser("tests", help="build all that `make test-chip` runs on")
    tests.set_defaults(run=_build_for_tests)
    uf2 = commands.add_parser("uf2", help="freeze the game into one file in build/")
    uf2.add_argument("--board", default=boards.DEFAULT, help="a board's name or file")
    uf2.add_argument("--mpy-dir", type=Path, help="a MicroPython checkout to build from")
    uf2.set_defaults(run=_build_uf2)
    args = parser.parse_args()
    try:
        args.run(args)
    except (UserError, OSError) as error:
        sys.exit(f"pico-okey: {error}")


if __name__ == "__main__":
    main()
