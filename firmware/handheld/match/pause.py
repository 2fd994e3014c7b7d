"""The menu in mid-match."""

from assets import words

from handheld.match.session import UNSAVED
from handheld.storage.state import CUP_MATCH, KIND
from handheld.ui.menu import Menu
from handheld.ui.screen import CLOSED
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.cup.flow import show_ladder
    from handheld.menus.questions import confirm_abandon
    from handheld.menus.shared_items import open_item

if TYPE_CHECKING:
    from handheld.match.session import Session
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def pause(shell: "Shell", session: "Session", own_items: list[int]) -> "Task[int]":
    """The caller's own items come first. Returns the one chosen, or else CLOSED."""
    match = session.match
    menu = Menu(shell.chrome, "", own_items + _shared_items(session))
    while session.is_open:
        text = shell.chrome.text  # The settings may change its language.
        if session.part == UNSAVED:
            menu.title = text[words.REPLAYING]
        else:
            menu.title = text[words.ROUND] % match.round_number
        choice = yield from shell.show(menu)
        if choice == CLOSED or choice in own_items:
            return choice
        if choice == words.CUP:
            yield from shell.call(show_ladder, session)
        elif choice == words.SHEET:
            yield from shell.ask(session.game.sheet, match, session.cast)
        elif choice == words.MAIN_MENU:
            session.leave()
        elif choice == words.END_REPLAY:
            session.discard()
        elif choice == words.ABANDON:
            if (yield from shell.call(confirm_abandon)):
                session.discard()
        else:
            yield from shell.call(open_item, session.store, session.game, choice)
    return CLOSED


def _shared_items(session: "Session") -> list[int]:
    if session.part == UNSAVED:
        return [words.RULES, words.SETTINGS, words.END_REPLAY]
    items = [words.SHEET, words.RULES, words.SETTINGS, words.STATISTICS, words.MAIN_MENU]
    if session.part & KIND == CUP_MATCH:
        items.insert(0, words.CUP)
    if not session.match.over:
        items.append(words.ABANDON)
    return items
