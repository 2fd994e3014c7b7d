"""The handheld simulated at its pins.

Importing this package supplies `machine`, `time.ticks_ms` and the like, after which every firmware
module can be imported on CPython.
"""

from pico_okey.sim.simulator import Simulator, entropy_bytes, install

install()

__all__ = ["Simulator", "entropy_bytes"]
