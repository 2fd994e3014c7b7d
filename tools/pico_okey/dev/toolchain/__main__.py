"""What `make uf2`, `make release` and `make test-chip` run, and the build for the unix port."""

import argparse
import shutil
import sys
from pathlib import Path

from pico_okey import boards, cli, paths
from pico_okey.boards import ready
from pico_okey.dev import toolchain
from pico_okey.dev.toolchain import picos, release, rp2350js
from pico_okey.install import bundle
from pico_okey.sim.standalone import virtual_pico


def _build_for_tests(args: argparse.Namespace) -> None:
    toolchain.unix_port()
    toolchain.current_unix_port()
    rp2350js.emulator()
    toolchain.stock_uf2()
    toolchain.bare_pico2_uf2()
    for pico in (picos.PICO, picos.PICO2):
        toolchain.frozen_uf2(boards.load(boards.DEFAULT), pico=pico)


def _build_uf2(args: argparse.Namespace) -> None:
    board, pico = boards.load(args.board), picos.named(args.pico)
    uf2 = toolchain.frozen_uf2(board, args.mpy_dir, pico)
    target = Path("build", ready.file_name(board, pico.chip))
    target.parent.mkdir(exist_ok=True)
    shutil.copyfile(uf2, target)
    print(f"{target}: hold BOOTSEL while plugging the Pico in, then copy this onto its drive")


def _build_release(args: argparse.Namespace) -> None:
    folder = Path("build", "release")
    release.build(folder, args.tag)
    print(f"{folder} has the UF2 files, the wheel, the site and their checksums")


def _write_source(args: argparse.Namespace) -> None:
    others = {"main.py": paths.FIRMWARE / "main.py", "virtual_pico.py": Path(virtual_pico.__file__)}
    extra = {name: file.read_bytes() for name, file in others.items()}
    for name, source in bundle.modules(boards.load(args.board), extra).items():
        (args.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (args.folder / name).write_bytes(source)


def _parser() -> cli.Parser:
    parser = cli.Parser(prog="python -m pico_okey.dev.toolchain")
    commands = parser.add_subparsers(required=True)
    tests = commands.add_parser("tests", help="build all that `make test-chip` runs on")
    tests.set_defaults(run=_build_for_tests)
    uf2 = commands.add_parser("uf2", help="freeze the game into one file in build/")
    uf2.add_argument("--board", default=boards.DEFAULT, help="a board's name or file")
    models = ", ".join(pico.name for pico in picos.ALL)
    uf2.add_argument("--pico", default=picos.PICO.name, help=f"which Pico it is for: {models}")
    uf2.add_argument("--mpy-dir", type=paths.user_path, help="a MicroPython checkout to build from")
    uf2.set_defaults(run=_build_uf2)
    whole = commands.add_parser("release", help="put all that is published in build/release/")
    whole.add_argument("--tag", help="refuse unless this tag names the version")
    whole.set_defaults(run=_build_release)
    source = commands.add_parser("source", help="write the game as the unix port can run it")
    source.add_argument("folder", type=paths.user_path)
    source.add_argument("--board", default=boards.DEFAULT, help="a board's name or file")
    source.set_defaults(run=_write_source)
    return parser


def main() -> None:
    sys.exit(cli.run_command(_parser))


if __name__ == "__main__":
    main()
