"""The pause menu as a table opens it: the hint, the ways to sort, and the game's own items."""

from assets import words

from handheld.table.screen import NO_KEY
from handheld.ui.screen import CLOSED
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.match.pause import pause
    from handheld.table.carry import Carry
    from handheld.table.sorting import sort, undo_sort

if TYPE_CHECKING:
    from handheld.table.flow import RoundFlow
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def open_menu(shell: "Shell", flow: "RoundFlow") -> "Task[None]":
    session = flow.session
    sorts = [words.SORT_BY_MELDS, words.SORT_BY_PAIRS]
    if session.rack.unsorted:
        sorts.append(words.UNDO_SORT)
    items = flow.menu_items(sorts)
    if flow.table.spare_key() == NO_KEY and session.rack.tile() and flow.table.meld_word():
        items.insert(0, flow.table.meld_word())
    if session.is_persons_turn():
        items.insert(0, words.HINT)
    choice = yield from shell.call(pause, session, items)
    if choice == words.HINT:
        flow.wants_hint = True
    elif choice in (words.JOIN, words.LIFT_RUN):
        session.rack.lift()
        if flow.table.use_meld_key():
            yield from shell.ask(Carry, flow.table.scene)
    elif choice == words.UNDO_SORT:
        yield from shell.call(undo_sort, flow)
    elif choice in sorts:
        yield from shell.call(sort, flow, by_pairs=choice == words.SORT_BY_PAIRS)
    elif choice != CLOSED:
        yield flow.open_item(choice)
