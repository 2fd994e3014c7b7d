"""Runs the `pico-okey` command as a user would."""

import subprocess
import sys

PICO_OKEY = [sys.executable, "-c", "import sys, pico_okey.cli as cli; sys.exit(cli.main())"]


def pico_okey(*arguments, stdin=b"", env=None):
    """The exit status, the lines of standard output and those of standard error."""
    stdin = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run([*PICO_OKEY, *arguments], input=stdin, capture_output=True, env=env)
    return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode().splitlines()
