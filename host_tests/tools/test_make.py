"""What the Makefile installs for whom."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture
def installs(tmp_path):
    """Makes a target with a Python that only prints its arguments, and gives what pip was asked."""
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy2(CHECKOUT / name, tmp_path)
    (tmp_path / ".venv/bin").mkdir(parents=True)
    for program in ("python", "pico-okey", "pytest"):
        (tmp_path / ".venv/bin" / program).write_text('#!/bin/sh\necho "$@"\n')
        (tmp_path / ".venv/bin" / program).chmod(0o755)

    def make(target):
        command = ["make", "--silent", target, "PYTHON=true"]
        output = subprocess.check_output(command, cwd=tmp_path, env={"PATH": os.environ["PATH"]})
        return re.findall(r"--editable (\S+)", output.decode())

    return make


@pytest.mark.parametrize("target", ["play", "flash", "uf2", "release"])
def test_a_player_gets_only_the_package_and_can_add_the_rest_later(installs, target):
    assert [installs(name) for name in (target, target, "test")] == [["."], [], [".[dev]"]]


def test_a_developer_has_what_a_player_needs(installs):
    assert [installs(name) for name in ("setup", "play", "test")] == [[".[dev]"], [], []]
