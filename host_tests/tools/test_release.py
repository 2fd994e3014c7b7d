"""The files that `make release` publishes, used as their owners would."""

import json
import os
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from host_tests.support.wirings import UNUSUAL, own_board
from okey.version import VERSION
from pico_okey import boards
from pico_okey.chip import Chip
from pico_okey.dev.rp2350 import Rp2350
from pico_okey.dev.toolchain import conda, picos, release
from pico_okey.errors import UserError
from pico_okey.sim import Simulator
from pico_okey.uf2 import Uf2

CHECKOUT = Path(__file__).parents[2]
SEED = 1
SUFFIXES = {"RP2040": "", "RP2350": "-pico2"}
WHEEL = f"pico_okey-{VERSION}-py3-none-any.whl"
UF2S = {f"pico-okey-{name}{end}.uf2" for name in boards.names() for end in SUFFIXES.values()}


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkout")
    (folder / "build/release").mkdir(parents=True)
    (folder / "build/release/of-an-earlier-release.uf2").touch()
    command = [sys.executable, "-m", "pico_okey.dev.toolchain", "release", "--tag", f"v{VERSION}"]
    subprocess.run(command, cwd=folder, check=True)
    return folder / "build/release"


def battery_reading(battery):
    """By ADC channel: what the simulator's battery of 3.9 V gives."""
    return {battery.pin - 26: round(3.9 / battery.divider / 3.3 * 4095)} if battery else {}


@contextmanager
def switched_on(file, chip, board):
    """A new Pico, onto which this file has been copied."""
    uf2 = Uf2.read(file)
    assert uf2.chip == chip
    if chip == "RP2040":
        handheld = Chip(board, SEED, frozen=True, uf2=file)
    else:
        flash = uf2.program.ljust(picos.PICO2.flash_size, b"\xff")
        handheld = Rp2350(flash, board, SEED, adc=battery_reading(board.battery))
    with handheld:
        yield handheld


def assert_plays(file, chip, board):
    """It draws what the simulator does, and hears its keys, through this board's pins."""
    with Simulator(board, SEED) as simulator, switched_on(file, chip, board) as handheld:
        assert handheld.wait(3000, lambda: handheld.panel.lit)
        first = handheld.frame()
        assert first == simulator.frame()
        for each in (simulator, handheld):
            each.press("ok")
            each.settle()
        assert first != handheld.frame() == simulator.frame()


@pytest.mark.chip
def test_it_has_every_file_once_with_a_checksum(released):
    checked = subprocess.check_output(["sha256sum", "-c", "SHA256SUMS"], cwd=released, text=True)
    expected = UF2S | {WHEEL, "pico-okey-site.zip", "LICENSES.txt"}
    assert {line.removesuffix(": OK") for line in checked.splitlines()} == expected
    assert set(os.listdir(released)) == expected | {"SHA256SUMS", "site"}
    notices = (released / "LICENSES.txt").read_text("utf-8")
    for owner in ("Damien P. George", "Raspberry Pi", "littlefs authors", "Ha Thach", "ChaN"):
        assert owner in notices


@pytest.mark.chip
def test_the_site_offers_the_same_uf2_files(released):
    site = zipfile.ZipFile(released / "pico-okey-site.zip")
    pages = [name for name in site.namelist() if name.endswith((".html", ".js", ".json"))]
    assert "index.html" in pages
    words = b"".join(map(site.read, pages)).decode()
    for name in UF2S:
        assert name in words
        assert site.read(name) == (released / name).read_bytes()


@pytest.mark.chip
@pytest.mark.parametrize("chip", SUFFIXES)
@pytest.mark.parametrize("name", boards.names())
def test_each_released_uf2_plays_on_its_board(released, name, chip):
    assert_plays(released / f"pico-okey-{name}{SUFFIXES[chip]}.uf2", chip, boards.load(name))


@pytest.mark.chip
@pytest.mark.parametrize("chip", SUFFIXES)
def test_the_released_wheel_rewires_a_released_uf2_with_no_compiler(released, chip, tmp_path):
    zipfile.ZipFile(released / WHEEL).extractall(tmp_path)
    board = own_board(tmp_path, UNUSUAL)
    ready = released / f"pico-okey-{boards.DEFAULT}{SUFFIXES[chip]}.uf2"
    program = "import pico_okey.cli as cli; print(cli.__file__); exit(cli.main())"
    command = [sys.executable, "-c", program, "uf2", ready, "--board", "own.toml", "--output", "."]
    said = subprocess.check_output(command, cwd=tmp_path, env={"PATH": ""}, text=True)
    assert said.startswith(str(tmp_path))
    assert_plays(tmp_path / f"pico-okey-own{SUFFIXES[chip]}.uf2", chip, board)


@pytest.mark.chip
def test_the_workflows_pass_actionlint():
    workflows = sorted(CHECKOUT.glob(".github/workflows/*.yml"))
    assert len(workflows) == 2
    command = [conda.program("actionlint", "1.7"), "-format", "{{json .}}", *workflows]
    assert json.loads(subprocess.run(command, capture_output=True).stdout) == []


def test_a_tag_that_is_not_the_version_is_refused(tmp_path):
    with pytest.raises(UserError, match=f"the tag is v0.0.1, but .* v{VERSION}"):
        release.build(tmp_path / "release", "v0.0.1")


def test_a_release_that_fails_leaves_the_last_one(monkeypatch, tmp_path):
    (tmp_path / "release").mkdir()
    (tmp_path / "release/SHA256SUMS").write_text("of the last")
    monkeypatch.setenv("PICO_OKEY_CACHE", str(tmp_path / "empty cache"))
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("PICO_OKEY_DEBIAN_MIRROR", raising=False)
    with pytest.raises(UserError, match="apt-get install|needs Linux"):
        release.build(tmp_path / "release")
    assert (tmp_path / "release/SHA256SUMS").read_text() == "of the last"


def test_the_front_pages_name_every_board_and_the_changelog_this_version():
    for page in ("README.md", "README.tr.md"):
        text = (CHECKOUT / page).read_text("utf-8")
        assert [name for name in boards.names() if f"`{name}`" not in text] == []
    assert f"\n## {VERSION}\n" in (CHECKOUT / "CHANGELOG.md").read_text("utf-8")
