"""A scripted player's presses on the simulator, with the frame that each leads to."""

from typing import NamedTuple

from PIL import Image

from pico_okey.sim import Simulator

SEED = 7


class Step(NamedTuple):
    role: str
    ms: int  # from the press to the frame
    frame: Image.Image


class Recording(Simulator):
    """It lets the game come to rest after every press, so that no frame depends on timing."""

    def __init__(self, data=None):
        super().__init__(seed=SEED, data=data)
        self.settle()
        self.first_frame = self.frame()
        self.steps = []

    def press(self, name):
        started = self.now_ms
        super().press(name)
        self.settle()
        self.steps.append(Step(name, self.now_ms - started, self.frame()))


def resumed_frame(data):
    """What the simulator shows when it is switched on with this flash."""
    with Recording(data) as simulator:
        return simulator.first_frame
