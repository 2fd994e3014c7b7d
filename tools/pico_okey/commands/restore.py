"""`pico-okey restore`: copy saves onto a device."""

import argparse

from pico_okey import backups, save_folders, unsaved_play
from pico_okey.errors import UserError
from pico_okey.paths import user_path

# isort: split
from handheld.storage.store import LOST


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source",
        metavar="BACKUP",
        type=user_path,
        help="a folder made by `backup` or `play --data`, or one .sav file",
    )
    parser.add_argument("--port", help="the device's serial port (default: the only Pico attached)")


def run(args: argparse.Namespace) -> None:
    wanted = backups.check(save_folders.read(args.source), args.source)
    assert wanted.state
    if LOST in wanted.notices:
        raise UserError(
            f"{args.source} is damaged, or holds a match that play could not reach: name another"
            " backup, or open this one with `pico-okey play --data`, which keeps what it can"
        )
    with backups.paused_game(args.port, unsaved_play.keep) as transport:
        present = backups.read_device(transport)
        if present:
            kept = backups.unused_folder()
            save_folders.write(present, kept)
            print(f"Kept what the device had in {kept}: {backups.examine(present).summary()}.")
        backups.write_device(transport, present, wanted.state)
    print(f"Restored {args.source}: {wanted._replace(older=[]).summary()}.")
