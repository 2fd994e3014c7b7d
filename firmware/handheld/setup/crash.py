"""What the player is offered after a crash. A repeat offers a way round, so that none can loop."""

from assets import words

from handheld.setup.applying import apply_settings
from handheld.storage.state import LUCK, NO_PART, RESTART, TO_TITLE, Settings
from handheld.tasks import load
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.luck.ledger import Ledger
    from handheld.menus.questions import confirm_abandon
    from handheld.setup.crash_screen import Crash
    from handheld.storage import recovery

if TYPE_CHECKING:
    from handheld.fault import Fault
    from handheld.storage.state import State
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def recover(shell: "Shell", store: "Store", fault: "Fault") -> "Task[None]":
    was_provoked = fault.after_a_key  # The keys that answer the crash screen do not count.
    if fault.tries:  # The crash screen itself has failed, perhaps because of a setting.
        apply_settings(shell, Settings())
    else:
        apply_settings(shell, store.state.settings)
    choice = yield _ask(shell, store, fault)
    if choice in (words.MAIN_MENU, words.ABANDON):
        if store.saved is None:
            saves = yield from load(recovery)
            saves.load(store)
        if choice == words.ABANDON:
            store.state.parts.pop(store.part, None)
        elif fault.again and store.part == NO_PART:
            yield _rescue_the_title(store.state, was_provoked)
        store.state.parts[RESTART] = TO_TITLE
        store.save()
    # Only a reset frees whatever has filled the heap, but it also drops what is not saved.
    if isinstance(fault.error, MemoryError):
        if not store.failing or choice == words.RESTART_UNSAVED:
            shell.device.soft_reset()


def _ask(shell: "Shell", store: "Store", fault: "Fault") -> "Task[int]":
    """Returns the word of the player's choice."""
    in_a_match = store.part != NO_PART
    # The hint, the settings and all else that the menu leads to are no part of the match.
    can_be_avoided = in_a_match and fault.after_the_menu_key
    is_stuck = fault.again and not can_be_avoided
    answers = [words.RESUME, words.MAIN_MENU]
    if isinstance(fault.error, MemoryError):
        if store.failing:
            answers.append(words.RESTART_UNSAVED)
    elif is_stuck and in_a_match:
        answers.append(words.ABANDON)
    if store.failing:
        message = words.CRASH_UNSAVED
    else:
        message = words.CRASH_AGAIN if fault.again else words.CRASH_SAVED
    selected = words.MAIN_MENU if is_stuck else words.RESUME
    while True:
        choice = yield from shell.ask(Crash, fault.error, message, answers, selected)
        if choice != words.ABANDON or (yield from shell.call(confirm_abandon)):
            return choice


def _rescue_the_title(state: "State", was_provoked: bool) -> "Task[None]":
    """Give up the least that could stop the title from crashing again."""
    make_ledger = yield from load(Ledger)
    ledger = make_ledger(state.parts.get(LUCK, b""))
    if ledger.matches:  # The expert plays their rounds behind the title.
        ledger.log = b""
        ledger.matches = []
        state.parts[LUCK] = ledger.pack()
    elif not was_provoked and not state.is_in_puzzles():
        state.settings = Settings()
