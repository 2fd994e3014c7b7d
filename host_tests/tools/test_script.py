import io
from pathlib import Path

import pytest

from pico_okey import boards, script, textfiles
from pico_okey.errors import UserError

CLEAN = "press ok\nhold left 500\nwait 1000\nshot out/my table.png\n"
STEPS = [
    ("press", ("ok",)),
    ("hold", ("left", 500)),
    ("wait", (1000,)),
    ("shot", (Path("out/my table.png"),)),
]


def parse(data, board="waveshare_1_3"):
    stream = io.BufferedReader(io.BytesIO(data.encode() if isinstance(data, str) else data))
    steps = script.read(textfiles.decoded(stream), boards.load(board))
    return [(step.verb, step.arguments) for step in steps]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.rstrip(),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "  \n\n\t"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        "# first\npress ok # why\nhold left 500#long\nwait 1000\nshot out/my table.png  # last",
        'PRESS Ok\nHold\tLEFT,500 ms\nWAİT\u00a01000ms\n,,\nSHOT "out/my table.png";',
    ],
)
def test_a_script_reads_the_same_however_it_was_typed_or_saved(data):
    assert parse(data) == STEPS


@pytest.mark.parametrize(
    "line, cause",
    [
        ("jump", "unknown command 'jump'"),
        ("press", "expected 'press ROLE'"),
        ("press ok ok", "expected 'press ROLE'"),
        ("press fire", "no 'fire' key"),
        ("hold ok", "expected 'hold ROLE MS'"),
        ("hold 500 ok", "no '500' key"),
        ("wait -1", "not a whole number"),
        ("wait 1.000", "not a whole number"),
        ("wait 1,000", "expected 'wait MS'"),
        ("wait 2s", "not a whole number"),
        ("wait 99999999999", "30 days"),
        ("shot", "expected 'shot FILE.png'"),
        ("shot table.jpg", "must end in .png"),
        ("shot a\0.png", "must end in .png"),
        pytest.param("x" * 100_000, "longer than the limit", id="endless line"),
    ],
)
def test_a_bad_line_is_refused_with_its_number_and_the_cause(line, cause):
    with pytest.raises(UserError, match="^script line 3: ") as refusal:
        parse(f"press ok\n\n{line}\n")
    assert cause in str(refusal.value)


def test_a_role_that_the_board_lacks_is_refused_with_those_that_it_has():
    with pytest.raises(UserError, match="display_pack has no 'up' key.*left, right, ok, menu"):
        parse("press up", "display_pack")
