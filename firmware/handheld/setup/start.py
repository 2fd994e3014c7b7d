"""What comes before the game: the save, the hardware check if asked for, and the language."""

from assets import LANGUAGES

from handheld.storage import recovery
from handheld.text import Text
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.menus.language import Language
    from handheld.setup.hardware_check import check_hardware

if TYPE_CHECKING:
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def start_up(shell: "Shell", store: "Store") -> "Task[None]":
    if store.saved is None:  # after a crash, the state in memory is the latest
        recovery.load(store)
    settings, device = store.state.settings, shell.device
    device.configure(*settings.for_device())
    known = settings.language in LANGUAGES
    shell.chrome.text = Text(settings.language if known else "en")
    if device.held_at_boot:
        device.held_at_boot = False  # or the check would open again after a crash
        yield from shell.call(check_hardware, store)
    if not known:
        settings.language = yield from shell.ask(Language)
        shell.chrome.text = Text(settings.language)
        store.save()
