"""Set-up for every test."""

import pytest

from pico_okey.sim import modules  # its package supplies what the firmware's modules import


@pytest.fixture(autouse=True)
def nothing_stays_shared():
    yield
    modules.shared.clear()
