"""The items that the title and the pause menu share: the rules, the settings and the statistics."""

from assets import words

from handheld.storage.state import LUCK, STATISTICS
from handheld.tasks import load
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.luck.comparing import catch_up
    from handheld.menus.questions import confirm_clearing
    from handheld.menus.settings import SettingsMenu
    from handheld.menus.statistics import Statistics
    from handheld.setup.hardware_check import check_hardware

if TYPE_CHECKING:
    from handheld.game import Game
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def open_item(shell: "Shell", store: "Store", game: "Game", item: int) -> "Task[None]":
    if item == words.RULES:
        yield from shell.ask(game.rule_book)
    elif item == words.SETTINGS:
        yield _change_settings(shell, store, game)
    else:
        yield _show_statistics(shell, store, game)


def _change_settings(shell: "Shell", store: "Store", game: "Game") -> "Task[None]":
    make_menu = yield from load(SettingsMenu)
    menu = make_menu(shell.chrome, store.state.settings, game)
    while choice := (yield from shell.show(menu)):
        if choice == words.HARDWARE_CHECK:
            yield from shell.call(check_hardware, store)
        elif (yield from shell.call(confirm_clearing)):
            store.state.parts.pop(STATISTICS + game.number, None)
            store.state.parts.pop(LUCK + game.number, None)
            store.save()
    store.save()


def _show_statistics(shell: "Shell", store: "Store", game: "Game") -> "Task[None]":
    make_screen = yield from load(Statistics)
    compare = yield from load(catch_up)
    screen = make_screen(shell.chrome, store.state.parts, game)
    yield from shell.show(screen, compare(store, game, screen))
