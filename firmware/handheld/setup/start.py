"""What comes before the game: the save, the hardware check if asked for, and the language."""

from assets import LANGUAGES

from handheld.setup.applying import apply_settings
from handheld.storage import recovery
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.menus.language import Language
    from handheld.setup.hardware_check import check_hardware

if TYPE_CHECKING:
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def start_up(shell: "Shell", store: "Store") -> "Task[None]":
    if store.saved is None:  # Or else it has crashed, and only RAM holds the latest state.
        recovery.load(store)
    settings = store.state.settings
    apply_settings(shell, settings)
    if shell.device.held_at_boot:
        shell.device.held_at_boot = False  # Or the check would open again after a crash.
        yield from shell.call(check_hardware, store)
    if settings.language not in LANGUAGES:
        settings.language = yield from shell.ask(Language)
        apply_settings(shell, settings)
        store.save()
