"""`pico-okey boards`: the boards that `--board` knows by name."""

import argparse
from dataclasses import asdict

from pico_okey import boards
from pico_okey.boards.wiring import pin_uses


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "board", nargs="?", help="check this board (a name or a file) and show its wiring"
    )


def run(args: argparse.Namespace) -> None:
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
    panel = board.panel
    print(f"  {panel.controller.upper()}, madctl 0x{panel.madctl:02X}, offset {list(panel.offset)}")
    wired = ", to 3.3 V" if board.keys_active == "high" else ""
    notes = {key.pin: f": {key.role}, {key.place}{wired}" for key in board.keys}
    if panel.backlight is not None and panel.backlight_active == "low":
        notes[panel.backlight] = ": active low"
    for pin, use in sorted((pin, use) for use, pin in pin_uses(asdict(board))):
        print(f"  GP{pin:<3} {use}{notes.get(pin, '')}")
