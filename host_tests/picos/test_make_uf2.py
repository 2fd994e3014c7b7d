import subprocess
import sys

import pytest

from pico_okey import boards
from pico_okey.dev import toolchain
from pico_okey.dev.toolchain import picos

pytestmark = pytest.mark.chip


@pytest.mark.parametrize(
    ("options", "written", "pico"),
    [
        ([], "pico-okey-waveshare_1_3.uf2", picos.PICO),
        (["--pico", "pico_w"], "pico-okey-waveshare_1_3.uf2", picos.PICO),
        (["--pico", "Pico 2 W"], "pico-okey-waveshare_1_3-pico2.uf2", picos.PICO2),
    ],
)
def test_each_chip_has_one_file_under_a_name_of_its_own(options, written, pico, tmp_path):
    command = [sys.executable, "-m", "pico_okey.dev.toolchain", "uf2", *options]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.startswith(f"build/{written}: "), done.stderr
    built = toolchain.frozen_uf2(boards.load(boards.DEFAULT), pico=pico)
    assert (tmp_path / "build" / written).read_bytes() == built.read_bytes()
