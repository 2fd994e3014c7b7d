import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import okey

PAGE = Path(__file__).parents[2] / "docs/api.md"
HAND = "Y1 Y2 Y3 Y4 K5 K6 K7 K8 Y9 B9 K9 B2 B3 R11"


def test_the_examples_in_the_manual_run_as_printed():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_every_public_name_exists_and_is_in_the_manual():
    for name in okey.__all__:
        getattr(okey, name)
        assert re.search(rf"\b{name}\b", PAGE.read_text(encoding="utf-8")), name
    assert not hasattr(okey, "ALL_TILES")


def test_importing_one_module_loads_no_other():
    code = "import sys; from okey import moves; print(sorted(n for n in sys.modules if 'y.' in n))"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "okey.moves" in loaded and "okey.solver" not in loaded


def test_tiles_and_text_give_the_same_answer():
    assert okey.outs(okey.parse_tiles(HAND), okey.parse_tiles("R6")[0]) == okey.outs(HAND, "r6")


@pytest.mark.parametrize(
    ("hand", "indicator", "cause"),
    [
        ("R1 R2", "R6", "14 or 15"),
        (HAND, "F", "false joker"),
        (HAND, 15, "not a tile"),
        (bytes([200] * 14), "R6", "not a tile"),
        (bytes([1] * 14), "R6", "third copy"),
        (HAND + " R1", "R6", "only a hand of 14"),
    ],
)
def test_a_hand_that_cannot_be_held_is_refused(hand, indicator, cause):
    with pytest.raises(ValueError, match=cause):
        okey.outs(hand, indicator)
