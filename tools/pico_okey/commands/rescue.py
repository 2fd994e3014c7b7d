"""`pico-okey rescue`: a UF2 that lets `flash` into a Pico that its own files have locked up."""

import argparse

from pico_okey.errors import UserError
from pico_okey.install import rescue
from pico_okey.paths import user_path
from pico_okey.uf2 import Uf2

_MODEL = """\
This UF2 is for the {model}, and for no other model: on another it would erase the files.
A Pico W or Pico 2 W has a square metal shield at the end away from its USB socket."""
_STEPS = """\
1. Hold BOOTSEL while plugging the Pico in, and copy {rescue} onto its drive.
2. Run `pico-okey flash`. It renames boot.py and main.py, and keeps every file.
3. Hold BOOTSEL while plugging the Pico in, and copy {official} onto its drive."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "uf2", metavar="UF2", type=user_path, help="the official MicroPython UF2 for your model"
    )
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "It writes rescue-UF2 beside UF2: the same, but running neither file. Then:\n"
    parser.epilog += _STEPS.format(rescue="rescue-UF2", official="UF2")


def run(args: argparse.Namespace) -> None:
    try:
        official = Uf2.read(args.uf2)
        safe = rescue.safe_uf2(official)
        model = rescue.model(official)
    except UserError as error:
        raise UserError(f"cannot use {args.uf2}: {error}") from None
    target = args.uf2.with_name(f"rescue-{args.uf2.name}")
    target.write_bytes(safe)
    print(_MODEL.format(model=model))
    print(_STEPS.format(rescue=target, official=args.uf2))
