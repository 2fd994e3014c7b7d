import json
import subprocess

import pytest

from host_tests.support.command import PICO_OKEY, pico_okey
from okey.bots import LEVELS
from pico_okey.positions.classic import read_position

HAND = "Y1 Y2 Y3 Y4 K5 K6 K7 K8 Y9 B9 K9 B2 B3 R11"


def position(offer="K13", **changes):
    fields = {
        "indicator": "R6",
        "hand": HAND,
        "stock": 31,
        "scores": [20, 18, 16, 20],
        "piles": [["K4"], ["B9", "Y2"], [], [offer]],
        "taken": [[], ["K5"], [], []],
    }
    return json.dumps(fields | changes) + "\n"


FORCED = {
    position("B4"): {"move": "take"},
    position(): {"move": "draw"},
    position(stock=0): {"move": "pass"},
    position("B4", stock=0): {"move": "take"},
    position(hand=HAND + " B4", stock=0): {"move": "finish", "tile": "R11"},
    position(scores=[2, 4], piles=["", "b4"], taken=[[], []], stock=76.0): {"move": "take"},
}


@pytest.mark.parametrize(
    "runtime", ["cpython", pytest.param("micropython", marks=pytest.mark.unix)]
)
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_finds_the_obvious_moves(level, runtime):
    status, out, _ = pico_okey(
        "advise", "--level", level, "--runtime", runtime, stdin="".join(FORCED)
    )
    assert (status, [json.loads(line) for line in out]) == (0, list(FORCED.values()))


def test_each_position_is_answered_before_the_next_is_sent_even_after_an_error():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*PICO_OKEY, "advise", "--level", "hard"], text=True, **pipes) as bot:
        for line, field in (("x\n", "error"), (position(hand=HAND + " K12"), "tile")):
            print(line, file=bot.stdin, flush=True)
            assert field in json.loads(bot.stdout.readline())
        _, err = bot.communicate()
    assert bot.returncode == 1 and err.startswith("pico-okey: line 1: not JSON")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("[1]", "JSON object"),
        ('{"stock": 47 "hand": ""}', "^not JSON at column 14: Expecting ',' delimiter$"),
        pytest.param("[" * 60_000, "not JSON", id="deep"),
        ('{"hand": ""}', 'no "indicator", "stock"'),
        (position(indicator="F"), "false joker"),
        (position(indicator=6), '"indicator" must give tiles as text'),
        (position(hand="R1 R2"), "14 or 15 tiles in the hand, not 2"),
        (position("B9"), "third copy of B9"),
        (position("X1"), "unknown tile 'X1'"),
        (position(taken=[[], ["K14"], [], []]), "unknown tile 'K14'"),
        (position(piles=[["K4"], [], [], []]), "last pile is empty"),
        (position(piles=[[], ["K4"]]), "one entry for each of the 4"),
        (position(stock=46), "from 0 to 45"),
        (position(stock=-1), '"stock"'),
        (position(stock=True), '"stock"'),
        (position(scores=[20]), "2, 3 or 4 players"),
        (position(scores=[20, 0, 2, 2]), "from 1 to 40"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(line, cause):
    with pytest.raises(ValueError, match=cause):
        read_position(line)
