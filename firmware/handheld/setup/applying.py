"""Makes the device and the words follow the settings."""

from assets import LANGUAGES

from handheld.text import Text
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.storage.state import Settings
    from handheld.ui.shell import Shell


def apply_settings(shell: "Shell", settings: "Settings") -> None:
    shell.device.configure(*settings.for_device())
    shell.chrome.text = Text(settings.language if settings.language in LANGUAGES else "en")
