"""`pico-okey backup`: copy the saves off a device."""

import argparse
from pathlib import Path

from pico_okey import backups, save_folders, unsaved_play
from pico_okey.errors import UserError
from pico_okey.paths import user_path
from pico_okey.save_folders import CRASH_LOG


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        metavar="FOLDER",
        nargs="?",
        type=user_path,
        help="where the copy goes (default: a new okey-backup-DATE-TIME here)",
    )
    parser.add_argument("--port", help="the device's serial port (default: the only Pico attached)")


def run(args: argparse.Namespace) -> None:
    folder: Path = args.folder or backups.unused_folder()
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file: name a folder for the backup")
    if (folder / CRASH_LOG).exists() or (folder.exists() and save_folders.find(folder)):
        raise UserError(f"{folder} already holds a backup: name another folder")
    unsaved = bytearray()
    with backups.paused_game(
        args.port, lambda stopped: unsaved.extend(unsaved_play.fetch(stopped))
    ) as transport:
        files = backups.read_device(transport)
    if unsaved:
        files[save_folders.free_name(files)] = bytes(unsaved)
    if not files:
        raise UserError("the device has no saves to copy")
    save_folders.write(files, folder)
    print(f"Copied to {folder}: {backups.examine(files).summary()}.")
    if unsaved:
        print("That includes play which the device could not save: free some space, and restore.")
    if CRASH_LOG in files:
        print(f"The device's crash log is in {folder / CRASH_LOG}.")
