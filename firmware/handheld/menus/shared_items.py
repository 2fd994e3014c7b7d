"""The items that the title and the pause menu share."""

from assets import words

from handheld.luck.comparing import catch_up
from handheld.storage.state import CHOICES, LUCK, STATISTICS
from handheld.tasks import load
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.menus.settings import SettingsMenu
    from handheld.menus.statistics import Statistics
    from handheld.setup.hardware_check import check_hardware
    from handheld.ui.card import Question

if TYPE_CHECKING:
    from handheld.game import Game
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def open_item(shell: "Shell", store: "Store", game: "Game", item: int) -> "Task[None]":
    if item == words.RULES:
        yield from shell.ask(game.rule_book)
    elif item == words.SETTINGS:
        yield _change_settings(shell, store)
    else:
        yield _show_statistics(shell, store, game)


def confirm_abandon(shell: "Shell") -> "Task[bool]":
    title, body = words.ABANDON_TITLE, words.ABANDON_BODY
    return (yield _confirm(shell, title, body, words.KEEP_PLAYING, words.ABANDON))


def _change_settings(shell: "Shell", store: "Store") -> "Task[None]":
    make_menu = yield from load(SettingsMenu)
    menu = make_menu(shell.chrome, store.state.settings)
    while (yield from shell.show(menu)) == words.HARDWARE_CHECK:
        yield from shell.call(check_hardware, store)


def _show_statistics(shell: "Shell", store: "Store", game: "Game") -> "Task[None]":
    parts = store.state.parts
    part = STATISTICS + game.number
    make_page = yield from load(Statistics)
    page = make_page(shell.chrome, parts, part, parts.get(CHOICES + game.number))
    while (yield from shell.show(page, catch_up(store, game, page))) == words.CLEAR:
        title, body = words.CLEAR_TITLE, words.CLEAR_BODY
        if (yield _confirm(shell, title, body, words.KEEP_THEM, words.CLEAR)):
            parts.pop(part, None)
            parts.pop(LUCK + game.number, None)
            store.save()


def _confirm(shell: "Shell", title: int, body: int, no: int, yes: int) -> "Task[bool]":
    text = shell.chrome.text
    choice = yield from shell.ask(Question, text[title], text[body], (no, yes))
    return choice == yes
