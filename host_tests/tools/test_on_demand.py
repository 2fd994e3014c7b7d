"""Imports on demand: the build step, and a simulator in which a dropped module is really gone."""

import pytest
from assets import words

from host_tests.support.seated import playing
from pico_okey.assets.on_demand import with_references

BLOCK = b"""if ON_DEMAND:
    from handheld.cup import ladder
    from handheld.cup.ladder import Ladder as Rungs
"""


def test_each_use_becomes_a_reference_on_the_same_line():
    built = with_references(BLOCK + b"used = ladder, Rungs\n")
    assert built == b"\n\n\nused = 'handheld.cup.ladder', 'handheld.cup.ladder:Ladder'\n"


@pytest.mark.parametrize("line", [b"Rungs()", b"ladder.Ladder", b"ladder = 1", b"def f(ladder): 0"])
def test_a_use_that_would_need_the_code_itself_is_refused(line):
    with pytest.raises(SyntaxError, match="line 4"):
        with_references(BLOCK + line)


def test_a_module_that_was_dropped_runs_afresh():
    with playing() as player:
        player.choose("English")
        seen = []
        for item in words.SETTINGS, words.RULES, words.SETTINGS:
            player.choose(item)
            seen.append(type(player.screen))
            player.back()
        assert seen[0].__name__ == seen[2].__name__ and seen[0] is not seen[2]
