"""The settings. Each takes effect as it is changed."""

from assets import LANGUAGES, words

from handheld.storage.state import BRIGHTEST, INSTANT
from handheld.text import Text
from handheld.ui.menu import Menu, cycled, on_or_off
from okey.native import TYPE_CHECKING
from okey.version import VERSION

if TYPE_CHECKING:
    from handheld.game import Game
    from handheld.storage.state import Settings
    from handheld.ui.chrome import Chrome
    from handheld.ui.menu import Item


class SettingsMenu(Menu):
    """It answers HARDWARE_CHECK, CLEAR_STATISTICS or CLOSED."""

    def __init__(self, chrome: "Chrome", settings: "Settings", game: "Game") -> None:
        super().__init__(chrome, chrome.text[words.SETTINGS])
        self._settings = settings
        self._game = game

    def items(self) -> "list[Item]":
        text, device, settings = self.chrome.text, self.chrome.device, self._settings
        items: list[Item] = [
            (text[words.LANGUAGE], text[words.NAME], self._change_language),
            (text[words.SPEED], text[words.SPEEDS + settings.speed], self._change_speed),
        ]
        if device.board.BACKLIGHT is not None:
            brightness = str(settings.brightness)
            items.append((text[words.BRIGHTNESS], brightness, self._change_brightness))
        items.append(self._switch(words.SORT_NEW_HANDS, "sorts_new_hands"))
        items.append(self._switch(words.AUTO_ARRANGE, "auto_arrange"))
        items.append(self._switch(self._game.own_switch_word, self._game.own_switch))
        items.append(self._switch(words.TALK, "talk"))
        if device.has_sound:
            items.append(self._switch(words.SOUND, "sound"))
        return items + [words.CLEAR_STATISTICS, words.HARDWARE_CHECK]

    def note(self) -> str:
        return "v" + VERSION

    def _switch(self, word: int, name: str) -> "Item":
        """`name` is that of an attribute of the settings."""
        is_on = getattr(self._settings, name)

        def change(step: int) -> None:
            setattr(self._settings, name, not is_on)
            self._configure_device()

        return self.chrome.text[word], self.chrome.text[on_or_off(is_on)], change

    def _change_language(self, step: int) -> None:
        self._settings.language = cycled(LANGUAGES, self._settings.language, step)
        self.chrome.text = Text(self._settings.language)
        self.title = self.chrome.text[words.SETTINGS]

    def _change_speed(self, step: int) -> None:
        self._settings.speed = (self._settings.speed + step) % (INSTANT + 1)

    def _change_brightness(self, step: int) -> None:
        self._settings.brightness = (self._settings.brightness - 1 + step) % BRIGHTEST + 1
        self._configure_device()

    def _configure_device(self) -> None:
        self.chrome.device.configure(*self._settings.for_device())
