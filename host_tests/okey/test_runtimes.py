import os
import subprocess
from pathlib import Path

import pytest

from host_tests.support.bot_match import transcript
from host_tests.support.unix_call import call_on_unix
from pico_okey.dev import toolchain
from pico_okey.install.folding import core_folder

pytestmark = pytest.mark.unix


def transcript_on(program, matches):
    code = (
        "from host_tests.support.bot_match import transcript\n"
        f"for line in transcript(range({matches})): print(line)"
    )
    return subprocess.check_output(
        [program, "-c", code],
        env={"MICROPYPATH": f"{core_folder()}{os.pathsep}{Path(__file__).parents[2]}"},
        text=True,
    ).splitlines()


def test_one_seed_gives_one_match_on_cpython_and_both_micropythons():
    oldest = transcript_on(toolchain.unix_port(), 12)
    assert oldest == list(transcript(range(12)))
    assert oldest == transcript_on(toolchain.current_unix_port(), 12)


def test_under_every_mix_of_rules_no_tile_is_ever_lost_and_every_round_ends():
    assert len(set(transcript_on(toolchain.unix_port(), 192))) == 192


def test_a_seed_gives_the_moves_and_sorts_that_it_always_has():
    """Only a change to the expert may change the first, and one to sorting the second."""
    assert call_on_unix("bot_match.digests", 12) == ["5b83b3cf96fa555b", "c9442ef3e8b27518"]
