"""The firmware as it is installed, on the oldest and the current MicroPython."""

import re
import subprocess
import sys

import pytest

from host_tests.support.recording import record_round
from host_tests.support.unix_frames import differing_steps
from okey.bots import EXPERT
from pico_okey import boards
from pico_okey.dev import toolchain
from pico_okey.paths import FIRMWARE
from pico_okey.sim import Simulator

pytestmark = pytest.mark.unix

BOARD = boards.load(boards.DEFAULT)
SEED = 3


@pytest.fixture(scope="module")
def steps():
    parts = record_round(
        BOARD, SEED, language="Türkçe", players=3, level=EXPERT, meter=True, auto_arrange=False
    )
    return [step for part in parts for step in part]


@pytest.mark.parametrize("port", [toolchain.unix_port, toolchain.current_unix_port])
def test_a_round_played_by_keys_gives_the_frames_that_cpython_gives(port, steps, tmp_path):
    assert differing_steps(port(), BOARD, SEED, steps, tmp_path) == []


@pytest.mark.parametrize("port", [toolchain.unix_port, toolchain.current_unix_port])
def test_the_manuals_recipe_for_the_unix_port_deals_a_match(port, tmp_path):
    manual = (FIRMWARE.parent / "docs" / "simulator.md").read_text("utf-8")
    (recipe,) = re.findall(r"## On the unix port.*?```sh\n(.*?)```", manual, re.DOTALL)
    recipe = recipe.replace(".venv/bin/python", sys.executable).replace("micropython", str(port()))
    done = subprocess.run(["sh", "-ec", recipe], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")
    with Simulator(data=tmp_path) as simulator:
        assert simulator.app.store.session.match.round_number == 1
