"""The screen after an unexpected exception. It needs nothing of the game that failed."""

from handheld import scheduler
from handheld.screens.menu import Menu
from handheld.shell import Shell
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from handheld.hardware.device import Device
    from handheld.screens.menu import Item
    from handheld.storage.state import Settings


class _Answered(Exception):
    """Ends the scheduler, which never returns."""


class Crash(Menu):
    closable = False

    def __init__(self, shell: "Any", error_text: str, again: bool) -> None:
        # The whole error is in the log; here, as much as fits on one line.
        shown = "".join(letter for letter in error_text[:60] if " " <= letter <= "z")
        while shell.canvas.measure(shell.chrome.font, shown) > shell.canvas.width - 32:
            shown = shown[:-1]
        title, first, repeated = shell.text.CRASH
        super().__init__(shell, title, (repeated if again else first) + "\n" + shown)
        self.selected = int(again)
        self._shown = False

    def items(self) -> "list[Item]":
        text = self.app.text
        return [(text.RESUME, None, self._answer), (text.NEW_MATCH, None, self._answer)]

    def step(self, now: int) -> int:
        self._shown = True
        return super().step(now)

    def key(self, role: int, repeat: bool) -> None:
        # A press meant for the game must not answer a question that nobody has seen.
        if self._shown:
            super().key(role, repeat)

    def _answer(self) -> None:
        raise _Answered


def ask(device: "Device", settings: "Settings", error_text: str, again: bool) -> bool:
    """Show the error and wait for an answer: True to resume, False for a new match."""
    shell = Shell(device, settings)
    screen = Crash(shell, error_text, again)
    shell.push(screen)
    try:
        scheduler.run(device, shell)
    except _Answered:
        shell.dismantle()
    return screen.selected == 0
