"""Takes the pictures in docs/pictures again, by running the key scripts in its `scripts` folder.

A script's first line names its board and seed: `# waveshare_1_3, seed 7`. Each `shot` is saved at
twice its size. A shot named `NAME.gif.png` instead starts a film, which runs to the script's end.
"""

import re
from pathlib import Path

from PIL import Image

from pico_okey import script
from pico_okey.paths import FIRMWARE
from pico_okey.sim import Simulator

PICTURES = FIRMWARE.parent / "docs" / "pictures"
_FRAME_MS = 40
_FILM_ENDING = ".gif.png"


class Camera:
    """A handheld for a script to drive, which keeps what its glass shows."""

    def __init__(self, simulator: Simulator, folder: Path) -> None:
        self._simulator = simulator
        self._folder = folder
        self._film: Path | None = None
        self._frames: list[Image.Image] = []
        self._durations: list[int] = []

    def press(self, name: str) -> None:
        self.hold(name, script.PRESS_MS)

    def hold(self, name: str, ms: int) -> None:
        self._simulator.set_key(name, True)
        self._simulator.set_key(name, False, ms)
        self.wait(ms + script.PRESS_MS)

    def wait(self, ms: int) -> None:
        while self._film and ms >= _FRAME_MS:
            self._simulator.wait(_FRAME_MS)
            ms -= _FRAME_MS
            frame = self._simulator.frame()
            if self._frames and frame == self._frames[-1]:
                self._durations[-1] += _FRAME_MS
            else:
                self._frames.append(frame)
                self._durations.append(_FRAME_MS)
        self._simulator.wait(ms)

    def shot(self, path: Path) -> None:
        if path.name.endswith(_FILM_ENDING):
            self._film = self._folder / path.stem
        else:
            _doubled(self._simulator.frame()).save(self._folder / path, optimize=True)

    def save_film(self) -> None:
        if not self._film:
            return
        # One palette for all frames, so that each stores only what changed.
        width, height = self._frames[0].size
        strip = Image.new("RGB", (width, height * len(self._frames)))
        for index, frame in enumerate(self._frames):
            strip.paste(frame, (0, index * height))
        palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE)
        first, *rest = (
            _doubled(frame.quantize(palette=palette, dither=Image.Dither.NONE))
            for frame in self._frames
        )
        first.save(self._film, save_all=True, append_images=rest, duration=self._durations, loop=0)


def _doubled(image: Image.Image) -> Image.Image:
    return image.resize((2 * image.width, 2 * image.height), Image.Resampling.NEAREST)


def take(keys: Path, folder: Path) -> None:
    with keys.open(encoding="utf-8") as file:
        heading = re.fullmatch(r"# (\w+), seed (\d+)\n", file.readline())
        assert heading, f"{keys.name} must begin with its board and seed"
        with Simulator(heading[1], seed=int(heading[2])) as simulator:
            camera = Camera(simulator, folder)
            script.run(script.read(file, simulator.board), camera)
            camera.save_film()


if __name__ == "__main__":
    for keys in sorted((PICTURES / "scripts").glob("*.keys")):
        take(keys, PICTURES)
