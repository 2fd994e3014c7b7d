"""Set-up for every test."""

import pico_okey.sim  # noqa: F401 - supplies `machine` and the ticks that firmware modules import
