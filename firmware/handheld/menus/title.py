"""The title screen, and what its items lead to."""

from assets import words

from handheld.cup.felt import lay_felt
from handheld.cup.tables import NO_TABLE, trophies
from handheld.game import GAMES
from handheld.luck.comparing import catch_up
from handheld.menus.title_screen import Title
from handheld.storage.state import CUP_MATCH, IN_CUP, MATCH, NO_PART, RESTART, TO_PUZZLES, TO_TITLE
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.cup.flow import enter_cup
    from handheld.menus.questions import confirm_abandon
    from handheld.menus.shared_items import open_item

if TYPE_CHECKING:
    from handheld.game import Game
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def choose_match(shell: "Shell", store: "Store", game: "Game") -> "Task[int]":
    """Returns the part of the save to play, or NO_PART to go to another game or the puzzles."""
    if RESTART in store.state.parts:
        del store.state.parts[RESTART]
        store.save()
    title = _title(shell, store, game)
    while True:
        lay_felt(shell.glass, NO_TABLE)
        choice = yield from shell.show(title, catch_up(store, game, title))
        if choice == game.switch_word:
            store.state.settings.game = (game.number + 1) % len(GAMES)
            store.state.parts[RESTART] = TO_TITLE
            return NO_PART
        if choice == words.PUZZLES:
            store.state.parts[RESTART] = TO_PUZZLES
            return NO_PART
        if (yield _leads_to_a_match(shell, store, game, choice)):
            if choice in (words.CUP, words.CONTINUE_CUP):
                store.state.parts[IN_CUP + game.number] = b""
            else:
                store.state.parts.pop(IN_CUP + game.number, None)
            return store.state.playing()


def _title(shell: "Shell", store: "Store", game: "Game") -> Title:
    parts = store.state.parts
    cup = words.CONTINUE_CUP if CUP_MATCH + game.number in parts else words.CUP
    items = [words.NEW_MATCH, words.LEARN, cup, words.PUZZLES, game.switch_word]
    items += [words.RULES, words.SETTINGS, words.STATISTICS]
    if MATCH + game.number in parts:
        items.insert(0, words.CONTINUE)
    title = Title(shell.chrome, game.badge, items, trophies(store.state))
    if IN_CUP + game.number in parts:
        title.selected = items.index(cup)
    return title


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
    yield from shell.call(open_item, store, game, item)
    return False
