"""The build step that turns the firmware's endless functions into generators."""

import pytest

from pico_okey import paths
from pico_okey.errors import UserError
from pico_okey.web.firmware import ENDLESS, resumable

_SOURCE = b"""
def run(device, log):
    while (
        len(log) < 2
    ):
        log.append("pass")
        device.sleep()
"""


class Sleeper:
    def sleep(self):
        yield "asleep"


class Panel:
    def sleep(self):
        pass


def test_it_yields_at_each_pass_and_from_what_waits():
    names = {}
    exec(resumable(_SOURCE, "run"), names)
    assert list(names["run"](Sleeper(), [])) == [None, "asleep", None, "asleep", None]
    assert list(names["run"](Panel(), [])) == [None, None, None]


@pytest.mark.parametrize("path", ENDLESS)
def test_the_firmware_has_those_functions_and_keeps_its_lines(path):
    source = (paths.FIRMWARE / path).read_bytes()
    assert resumable(source, ENDLESS[path]).count(b"\n") == source.count(b"\n")


def test_a_renamed_function_stops_the_build():
    with pytest.raises(UserError, match="`loop` no longer waits"):
        resumable(_SOURCE, "loop")
