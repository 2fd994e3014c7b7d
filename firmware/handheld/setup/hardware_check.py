"""The hardware check: a test card, and then the options that put a board right."""

from assets import words

from handheld.setup.options import HardwareOptions
from handheld.setup.test_card import TestCard
from handheld.ui.screen import CLOSED
from okey.native import ON_DEMAND, TYPE_CHECKING

if ON_DEMAND:
    from handheld.setup.key_setup import KeySetup

if TYPE_CHECKING:
    from handheld.storage.store import Store
    from handheld.tasks import Task
    from handheld.ui.screen import Screen
    from handheld.ui.shell import Shell


def check_hardware(shell: "Shell", store: "Store") -> "Task[None]":
    device, settings = shell.device, store.state.settings
    screen: Screen = TestCard(shell.chrome)
    choice = words.CHANGE
    while choice not in (CLOSED, words.DONE):
        device.slow_down()  # to be legible whatever the wiring
        shell.glass.forget()
        choice = yield from shell.show(screen)
        if choice == words.NEXT:
            screen = HardwareOptions(shell.chrome, settings)
        elif choice == words.SET_KEYS:
            settings.key_roles = (yield from shell.ask(KeySetup)) or settings.key_roles
        elif choice == words.RESET_KEYS:
            settings.key_roles = b""
            screen = HardwareOptions(shell.chrome, settings)
        device.configure(*settings.for_device())
        store.save()
