"""The options that put a board right. It answers after every change, which is then applied."""

from assets import words

from handheld.ui.menu import Menu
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
        switches = [self._item(words.FLIPPED, "flipped"), self._item(words.SLOW_SPI, "slow_spi")]
        keys = [words.SET_KEYS] + [words.RESET_KEYS] * bool(self._settings.key_roles)
        return [words.DONE] + switches + keys

    def key(self, role: int, repeat: bool) -> int | None:
        before = self._settings.for_device()
        answer = super().key(role, repeat)
        return answer if before == self._settings.for_device() else words.CHANGE

    def _item(self, word: int, name: str) -> "Item":
        text, settings = self.chrome.text, self._settings
        value = getattr(settings, name)
        return text[word], text[words.OFF_ON + value], lambda _: setattr(settings, name, not value)
