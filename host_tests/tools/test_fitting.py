"""The fitting tool. It compiles the kernels, so it runs in the lane that has a C compiler."""

import runpy
import subprocess
import sys

import numpy as np
import pytest

from okey.bots import EXPERT, HARD, network, weights
from pico_okey.dev.fitting.network import Network
from pico_okey.engine import worker


def test_a_fitted_network_gives_the_same_answers_in_the_firmwares_integers():
    rng = np.random.default_rng(1)
    inputs = rng.integers(0, 128, (2000, 3))
    inputs[:, 0] = 64
    targets = np.abs(inputs[:, 1:2] - inputs[:, 2:]) / 64
    fitted = Network(3, 8, 1, rng)
    fitted.fit(inputs, targets, np.ones_like(targets), 3000)
    for given, target in zip(inputs[:50].tolist(), targets):
        for place, number in enumerate(given):
            network.values[place] = number
        assert network.evaluate(fitted.packed()) / 4096 == pytest.approx(target[0], abs=0.05)


@pytest.mark.unix
def test_the_kernels_play_the_same_rounds_when_compiled():
    deal = "00" * 16, [EXPERT, HARD]
    program = (
        "import pico_okey.engine.worker as worker, okey.bots.expert\n"
        "from pico_okey.dev.fitting.compiled import compile_kernels\n"
        f"compile_kernels(); print(worker.play_deal{deal})"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.strip() == str(worker.play_deal(*deal))


@pytest.mark.unix
def test_a_brief_fitting_writes_tables_of_the_shipped_shapes(tmp_path):
    output = tmp_path / "weights.py"
    command = [
        sys.executable,
        "-m",
        "pico_okey.dev.fitting",
        "--effort",
        "0.002",
        "--output",
        output,
    ]
    subprocess.run(command, check=True)
    written = runpy.run_path(output)
    for name in "READING", "VALUE", "HAZARD":
        assert len(written[name]) == len(getattr(weights, name))
