"""Shrunk modules have fewer names, and behave as their sources do on the same lines."""

import pytest

from pico_okey.install.shrinking import shrink

BASE = b"""
def _double(quantity):
    return 2 * quantity

class Base:
    _start = 1

    def __init__(self):
        self._own, self._shared, self._peeked = _double(self._start), 3, 4

    def hook(self):
        "A subclass says."
        raise NotImplementedError

    def total(self, addend, times=1):
        return (self._own + self.hook() + addend) * times
"""
CHILD = b"""
class Child(Base):
    def hook(self):
        self._mine = 10
        return self._mine + self._shared

result = Child().total(100, times=2) + Child()._peeked
"""
SOURCES = {"handheld/base.py": BASE, "handheld/child.py": CHILD}


def test_shrunk_code_gives_the_same_result_on_the_same_lines():
    shrunk, names = shrink(SOURCES), {}
    for path, source in shrunk.items():
        assert source.count(b"\n") == SOURCES[path].count(b"\n")
        exec(source, names)
    assert names["result"] == (2 + 13 + 100) * 2 + 4


@pytest.mark.parametrize("name", b"_double quantity _start _own _mine addend NotImpl".split())
def test_what_no_other_module_can_see_is_gone(name):
    assert name not in b"".join(shrink(SOURCES).values())


def test_the_rules_core_keeps_the_arguments_of_its_public_functions():
    shrunk = shrink({"okey/base.py": BASE})["okey/base.py"]
    assert b"addend" in shrunk and b"quantity" not in shrunk
