"""What `make web` runs: it builds the site, and serves it to this machine until Ctrl-C."""

import argparse
import errno
import sys
from contextlib import suppress
from pathlib import Path

from pico_okey import cli, paths
from pico_okey.errors import UserError
from pico_okey.web import build_site
from pico_okey.web.server import address, server

_HIGHEST_PORT = 65535


def _serve(args: argparse.Namespace) -> None:
    if not 0 <= args.port <= _HIGHEST_PORT:
        raise UserError(f"a port is a number from 0 to {_HIGHEST_PORT}, not {args.port}")
    try:
        listening = server(args.folder, args.port)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise UserError(f"port {args.port} is in use: choose another with WEB_PORT=") from None
    with listening:
        build_site(args.folder)
        print(f"Open {address(listening)} to play. Ctrl-C stops the server.", flush=True)
        with suppress(KeyboardInterrupt):
            listening.serve_forever()


def _parser() -> cli.Parser:
    parser = cli.Parser(prog="python -m pico_okey.web")
    parser.add_argument("--port", type=int, default=8000, help="0 takes any port that is free")
    parser.add_argument(
        "--folder", type=paths.user_path, default=Path("build", "web"), help="where the site goes"
    )
    parser.set_defaults(run=_serve)
    return parser


if __name__ == "__main__":
    sys.exit(cli.run_command(_parser))
