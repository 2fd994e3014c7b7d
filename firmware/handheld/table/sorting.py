"""The sort key. One press arranges the rack, the next arranges it the other way, a third undoes."""

from assets import words

from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.table.flow import RoundFlow
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def press_sort(shell: "Shell", flow: "RoundFlow") -> "Task[None]":
    table, rack = flow.table, flow.session.rack
    presses = table.sort_presses + 1
    was_on_button = table.ok_sorts()
    if presses == 1:
        yield sort(shell, flow, flow.session.sorts_pairs_first())
        word = words.BY_PAIRS_THEN_MELDS if rack.by_pairs else words.BY_MELDS_THEN_PAIRS
    elif presses == 2:
        before_both = rack.unsorted
        yield sort(shell, flow, not rack.by_pairs)
        rack.unsorted = before_both
        word = words.BY_PAIRS_THEN_UNDO if rack.by_pairs else words.BY_MELDS_THEN_UNDO
    else:
        yield undo_sort(shell, flow)
        return
    # "Press again" would be false if the cursor has moved on to a button that does something else.
    left_the_button = was_on_button and not table.ok_sorts()
    if not (left_the_button or flow.wants_hint):
        table.say(shell.chrome.text[word])
        table.sort_presses = presses


def sort(shell: "Shell", flow: "RoundFlow", by_pairs: bool) -> "Task[None]":
    rack = flow.session.rack
    before = rack.order()
    slots_before = bytes(rack.slots)
    shell.glass.show_busy()
    yield flow.session.sort(by_pairs)
    if rack.slots != slots_before or not rack.unsorted:
        rack.unsorted = before
    yield flow.after_sort()


def undo_sort(shell: "Shell", flow: "RoundFlow") -> "Task[None]":
    if flow.session.rack.unsorted:
        flow.session.rack.undo_sort()
        flow.table.say(shell.chrome.text[words.SORT_UNDONE])
    yield from ()
