"""The `pico-okey` command: picks a subcommand and turns failures into one line."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Callable
from typing import Any, NoReturn, TextIO

from okey.version import VERSION
from pico_okey.errors import Terminated, UserError

COMMANDS = {
    "play": "open the handheld in a window, or run a key script",
    "flash": "install the game on a Pico that runs MicroPython",
    "uf2": "give a ready UF2 the wiring of your own board",
    "rescue": "get into a Pico that its own boot.py or main.py has locked up",
    "boards": "list the supported boards",
    "backup": "copy the saves off a device",
    "restore": "copy saves onto a device",
    "solve": "show a hand's best arrangement, distances and outs",
    "advise": "answer positions, one JSON object a line, with a bot's move",
    "arena": "measure one bot's lead over three of another",
    "bench": "measure speed and memory on an attached board or the emulated chip",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")

    def print_help(self, file: Any = None) -> None:
        # argparse's own would hide a failure to write.
        print(self.format_help(), end="", file=file)


def _parser(chosen: str | None) -> Parser:
    def introduce(args: argparse.Namespace) -> None:
        if args.version:
            print(parser.prog, VERSION)
        else:
            parser.print_help()

    parser = Parser(prog="pico-okey", description="Okey (Turkish rummy) on a Raspberry Pi Pico.")
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    parser.set_defaults(run=introduce)
    subparsers = parser.add_subparsers(metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        # Only the chosen command is imported, so that `advise` never waits for pygame.
        if name == chosen:
            command = importlib.import_module(f"pico_okey.commands.{name}")
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run)
    return parser


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if argv[:1] == ["--version"]:
        argv = argv[:1]  # Whatever follows, it is not run.
    return run_command(lambda: _parser(argv[0] if argv else None), argv)


def run_command(parser: Callable[[], Parser], argv: list[str] | None = None) -> int:
    """Parse the arguments, call the `run` that they choose, and give the exit status.

    Every failure of every command becomes one line here."""
    try:
        if sys.stdout is None:
            raise UserError("standard output is closed")
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # a name may not suit the terminal
        try:
            args = parser().parse_args(argv)
            return args.run(args) or 0
        finally:
            _flush_output()
    except BrokenPipeError:
        return 1  # the reader has what it wanted
    except UserError as error:
        return _fail(str(error), 1)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        return _fail(place + (error.strerror or str(error)), 1)
    except Terminated as stop:
        return _fail("terminated", 128 + stop.args[0])
    except KeyboardInterrupt:
        return _fail("interrupted", 130)


def _flush_output() -> None:
    try:
        sys.stdout.flush()
    except OSError as error:
        _abandon(sys.stdout)
        if isinstance(error, BrokenPipeError):
            raise
        raise UserError(f"cannot write the output: {error.strerror}") from None


def _fail(cause: str, status: int) -> int:
    try:
        if sys.stderr:
            print("pico-okey:", " ".join(cause.splitlines()), file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)
    return status


def _abandon(stream: TextIO) -> None:
    """Keep Python from complaining again when it flushes at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
