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
    settings = store.state.settings
    screen: Screen = TestCard(shell.chrome)
    while True:
        shell.device.slow_down()
        shell.glass.forget()  # A clock that was too fast may have garbled the picture.
        choice = yield from shell.show(screen)
        if choice == words.NEXT:
            screen = HardwareOptions(shell.chrome, settings)
        elif choice == words.SET_KEYS:
            key_roles = yield from shell.ask(KeySetup)
            if key_roles:
                settings.key_roles = key_roles
        elif choice == words.RESET_KEYS:
            settings.key_roles = b""
            screen = HardwareOptions(shell.chrome, settings)
        shell.device.configure(*settings.for_device())
        store.save()
        if choice in (CLOSED, words.DONE):
            return
