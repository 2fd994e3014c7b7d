"""The title screen, and what its items lead to."""

from assets import words

from handheld.cup.tables import trophies
from handheld.game import GAMES
from handheld.luck.comparing import catch_up
from handheld.menus.title_screen import Title
from handheld.storage.state import CUP_MATCH, IN_CUP, MATCH, RESTART
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.cup.flow import enter_cup
    from handheld.menus.shared_items import confirm_abandon, open_item
    from handheld.puzzles.flow import play_puzzles

if TYPE_CHECKING:
    from handheld.game import Game
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def choose_match(shell: "Shell", store: "Store", game: "Game") -> "Task[int]":
    """Returns the part of the save to play."""
    parts = store.state.parts
    if parts.pop(RESTART, None) is not None:
        store.save()
    cup = words.CONTINUE_CUP if CUP_MATCH + game.number in parts else words.CUP
    items = [words.NEW_MATCH, words.LEARN, cup, words.PUZZLES, game.switch_word]
    items += [words.RULES, words.SETTINGS, words.STATISTICS]
    if MATCH + game.number in parts:
        items.insert(0, words.CONTINUE)
    title = Title(shell.chrome, game.badge, items, trophies(store.state))
    if IN_CUP + game.number in parts:
        title.selected = items.index(cup)
    while True:
        choice = yield from shell.show(title, catch_up(store, game, title))
        if not (yield _leads_to_a_match(shell, store, game, choice)):
            continue
        if choice == cup:
            parts[IN_CUP + game.number] = b""
            return CUP_MATCH + game.number
        parts.pop(IN_CUP + game.number, None)
        return MATCH + game.number


def _leads_to_a_match(shell: "Shell", store: "Store", game: "Game", item: int) -> "Task[bool]":
    """Do what an item says. Returns whether there is then a match to play."""
    if item in (words.CONTINUE, words.CONTINUE_CUP):
        return True
    if item == words.CUP:
        return (yield from shell.call(enter_cup, store, game))
    if item in (words.NEW_MATCH, words.LEARN):
        replaces_one = MATCH + game.number in store.state.parts
        if replaces_one and not (yield from shell.call(confirm_abandon)):
            return False
        set_up = game.guide if item == words.LEARN else game.new_match
        return (yield from shell.call(set_up, store))
    if item == game.switch_word:
        _switch_game(shell, store, game)
    elif item == words.PUZZLES:
        yield from shell.call(play_puzzles, store)
    else:
        yield from shell.call(open_item, store, game, item)
    return False


def _switch_game(shell: "Shell", store: "Store", game: "Game") -> None:
    """It takes a reset, so that two games are never in RAM together."""
    shell.glass.show_busy()
    store.state.settings.game = (game.number + 1) % len(GAMES)
    store.state.parts[RESTART] = b""
    store.save()
    shell.device.soft_reset()
