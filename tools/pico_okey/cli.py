"""The `pico-okey` command: picks a subcommand and turns failures into one line."""

import argparse
import importlib
import os
import sys
from importlib.metadata import version
from typing import NoReturn

from pico_okey.errors import UserError

COMMANDS = {
    "play": "open the handheld in a window, or run a key script",
    "flash": "install the game on a Pico that runs MicroPython",
    "boards": "list the supported boards",
    "backup": "copy the saves off a device",
    "restore": "copy saves onto a device",
    "solve": "show a hand's best arrangement, distances and outs",
    "advise": "answer positions, one JSON object a line, with a bot's move",
    "arena": "measure one bot's lead over three of another",
    "bench": "measure speed and memory on an attached board or the emulated chip",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = _Parser(prog="pico-okey", description="Okey (Turkish rummy) on a Raspberry Pi Pico.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('pico-okey')}")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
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
    try:
        args = _parser(argv[0] if argv else None).parse_args(argv)
        return args.run(args) or 0
    except BrokenPipeError:
        # The reader has gone; keep Python from complaining again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (UserError, OSError) as error:
        print("pico-okey:", " ".join(str(error).splitlines()), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("pico-okey: interrupted", file=sys.stderr)
        return 130
