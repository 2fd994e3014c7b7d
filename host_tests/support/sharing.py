"""A simulator runs each module that it loads afresh, so a test's patch would not reach it."""

from types import ModuleType

from pico_okey.sim import modules


def share(*patched):
    """Until the test ends, simulators load the host's own modules of these classes or modules."""
    for each in patched:
        modules.shared.add(each.__name__ if isinstance(each, ModuleType) else each.__module__)
