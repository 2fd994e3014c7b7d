"""What the simulator and the emulated chip have in common: keys in, pictures out."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Self

from PIL import Image

from pico_okey.script import PRESS_MS
from pico_okey.sim.panel import Panel


class DrivenHandheld(ABC):
    panel: Panel

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @abstractmethod
    def set_key(self, name: str, down: bool, after_ms: float = 0) -> None:
        """Close or open a key's contact, now or later. No time passes."""

    @abstractmethod
    def wait(self, ms: float) -> object: ...

    @abstractmethod
    def close(self) -> None: ...

    def press(self, name: str) -> None:
        self.hold(name, PRESS_MS)

    def hold(self, name: str, ms: int) -> None:
        self.set_key(name, True)
        self.set_key(name, False, ms)
        self.wait(ms + PRESS_MS)

    def frame(self) -> Image.Image:
        return self.panel.frame()

    def shot(self, path: Path | str) -> None:
        self.frame().save(path, "PNG")
