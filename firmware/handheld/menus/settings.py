"""The settings. Each takes effect as it is changed."""

from assets import LANGUAGES, words

from handheld.text import Text
from handheld.ui.menu import Menu, cycled
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from handheld.storage.state import Settings
    from handheld.ui.chrome import Chrome
    from handheld.ui.menu import Item


class SettingsMenu(Menu):
    def __init__(self, chrome: "Chrome", settings: "Settings") -> None:
        super().__init__(chrome, chrome.text[words.SETTINGS])
        self._settings = settings

    def items(self) -> "list[Item]":
        text, device, settings = self.chrome.text, self.chrome.device, self._settings
        items = [
            self._item(words.LANGUAGE, "language", LANGUAGES, text[words.NAME]),
            self._item(words.SPEED, "speed", (0, 1, 2, 3), text[words.SPEEDS + settings.speed]),
        ]
        if device.board.BACKLIGHT is not None:
            shown = str(settings.brightness)
            items.append(self._item(words.BRIGHTNESS, "brightness", (1, 2, 3, 4, 5), shown))
        switches = [
            (words.SORT_NEW_HANDS, "sorts_new_hands"),
            (words.AUTO_ARRANGE, "auto_arrange"),
            (words.ASK_FIRST, "throw_freely") if settings.game else (words.METER, "meter"),
            (words.TALK, "talk"),
        ]
        for word, name in switches + [(words.SOUND, "sound")] * device.has_sound:
            shown = text[words.OFF_ON + (getattr(settings, name) != (word == words.ASK_FIRST))]
            items.append(self._item(word, name, (False, True), shown))
        return items + [words.HARDWARE_CHECK]

    def _item(self, word: int, name: str, values: "Sequence[Any]", shown: str) -> "Item":
        chrome, settings = self.chrome, self._settings

        def change(step: int) -> None:
            setattr(settings, name, cycled(values, getattr(settings, name), step))
            chrome.device.configure(*settings.for_device())
            if values is LANGUAGES:
                chrome.text = Text(settings.language)
                self.title = chrome.text[words.SETTINGS]

        return chrome.text[word], shown, change
