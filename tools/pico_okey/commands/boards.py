"""`pico-okey boards`: the boards that `--board` knows by name."""

import argparse
import io
import sys

from pico_okey import boards
from pico_okey.boards.wiring import pin_uses


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "board", nargs="?", help="check this board (a name or a file) and show its wiring"
    )


def run(args: argparse.Namespace) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a product's name may not suit the terminal
    if args.board is not None:
        _show_wiring(boards.load(args.board))
        return
    for name in boards.names():
        print(_summary(boards.load(name)) + (" (default)" if name == boards.DEFAULT else ""))


def _summary(board: boards.Board) -> str:
    size = f"{board.panel.width}x{board.panel.height}"
    return f"{board.name:<15} {size}  {len(board.keys)} keys  {board.product}"


def _show_wiring(board: boards.Board) -> None:
    print(_summary(board))
    for pin, use in sorted((pin, use) for use, pin in pin_uses(board) if pin is not None):
        key = next((key for key in board.keys if key.pin == pin), None)
        print(f"  GP{pin:<3} {use}" + (f": {key.role}, {key.place}" if key else ""))
