"""The options that put a board right. It answers CHANGE at every change, which is then applied."""

from assets import words

from handheld.ui.menu import Menu, on_or_off
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.storage.state import Settings
    from handheld.ui.chrome import Chrome
    from handheld.ui.menu import Item


class HardwareOptions(Menu):
    def __init__(self, chrome: "Chrome", settings: "Settings") -> None:
        super().__init__(chrome, chrome.text[words.HARDWARE_CHECK])
        self._settings = settings

    def items(self) -> "list[Item]":
        text, settings = self.chrome.text, self._settings
        items: list[Item] = [
            words.DONE,
            (text[words.FLIPPED], text[on_or_off(settings.flipped)], self._flip),
            (text[words.SLOW_SPI], text[on_or_off(settings.slow_spi)], self._switch_clock),
            words.SET_KEYS,
        ]
        if settings.key_roles:
            items.append(words.RESET_KEYS)
        return items

    def key(self, role: int, repeat: bool) -> int | None:
        before = self._settings.for_device()
        answer = super().key(role, repeat)
        return answer if before == self._settings.for_device() else words.CHANGE

    def _flip(self, step: int) -> None:
        self._settings.flipped = not self._settings.flipped

    def _switch_clock(self, step: int) -> None:
        self._settings.slow_spi = not self._settings.slow_spi
