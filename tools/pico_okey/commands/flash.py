"""`pico-okey flash`: install the game on a Pico that runs stock MicroPython."""

import argparse
import tempfile
from pathlib import Path

from mpremote.transport_serial import SerialTransport

from pico_okey import boards, unsaved_play
from pico_okey.errors import UserError
from pico_okey.install import bundle, connect, rescue, restart, runtime, trial
from pico_okey.install.installer import BOARD_NOTE, BOOT, Installer, Outcome

_LEAVE_RESCUE = (
    "The rescue UF2 starts nothing: now hold BOOTSEL while plugging the Pico in, and copy the "
    "official UF2 onto its drive."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board",
        metavar="NAME",
        help="a name from `pico-okey boards`, or the path of a board file "
        f"(default: the board already installed, or else {boards.DEFAULT})",
    )
    parser.add_argument(
        "--port", help="the serial port, such as /dev/ttyACM0 or COM3 (default: the one Pico found)"
    )


def run(args: argparse.Namespace) -> None:
    # A wrong board file is refused before the device is touched.
    chosen = None if args.board is None else _chosen(args.board)
    with connect(args.port, on_stop=unsaved_play.keep) as transport:
        found = runtime.identify(transport)
        rescued = rescue.MARK in found.machine
        if rescued:  # even if it is refused below, the next UF2 must not find the Pico locked
            Installer(transport).unlock()
        runtime.require_suitable(found)
        installer = Installer(transport)
        board, note = chosen or _installed(installer.files.read_text(BOARD_NOTE))
        version = ".".join(map(str, found.version))
        print(f"Installing for {board.name} on {found.machine}, MicroPython {version}", flush=True)
        outcome = installer.install(bundle.build(board) | {BOARD_NOTE: note.encode()})
        print(_summary(outcome), flush=True)
        _see_it_run(transport)
        restart(transport)
    print(_LEAVE_RESCUE if rescued else "The game is running.")


def _summary(outcome: Outcome) -> str:
    if not outcome.copied and not outcome.removed:
        return "Already up to date."
    copied = f"Copied and verified {outcome.copied} file{'' if outcome.copied == 1 else 's'}"
    return f"{copied}, and removed {outcome.removed}." if outcome.removed else f"{copied}."


def _see_it_run(transport: SerialTransport) -> None:
    """Start the game alone, and then after the owner's boot.py, which goes if it is in the way."""
    if fault := trial.fault(transport):
        raise UserError(
            f"the game is installed, but does not start ({fault}): undo your latest change to the "
            "firmware, if there is one, or else report this message"
        )
    if transport.fs_exists(BOOT) and (fault := trial.fault(transport, with_boot=True)):
        print(f"The game does not start after the device's boot.py: {fault}")
        Installer(transport).set_aside(BOOT)


def _chosen(name_or_path: str) -> tuple[boards.Board, str]:
    """The board, and the note by which the next install knows it: its name and, below that, the
    text of its file if that is the user's own."""
    board = boards.load(name_or_path)
    if board.name in boards.names() and board == boards.load(board.name):
        return board, f"{board.name}\n"
    return board, f"{board.name}\n{boards.file_text(name_or_path)}"


def _installed(note: str) -> tuple[boards.Board, str]:
    name, _, text = note.partition("\n")
    try:
        if not text:
            return _chosen(name or boards.DEFAULT)
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, f"{Path(name).name}.toml")
            file.write_text(text, encoding="utf-8", newline="")
            return boards.load(file), note
    except UserError as error:
        raise UserError(f"cannot keep the installed board, so give --board: {error}") from error
