"""The questions that come before anything is deleted. The safe answer is the one selected."""

from assets import words

from handheld.ui.card import Question
from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.tasks import Task
    from handheld.ui.shell import Shell


def confirm_abandon(shell: "Shell") -> "Task[bool]":
    text = shell.chrome.text
    title, body = text[words.ABANDON_TITLE], text[words.ABANDON_BODY]
    choice = yield from shell.ask(Question, title, body, (words.KEEP_PLAYING, words.ABANDON))
    return choice == words.ABANDON


def confirm_clearing(shell: "Shell") -> "Task[bool]":
    text = shell.chrome.text
    title, body = text[words.CLEAR_TITLE], text[words.CLEAR_BODY]
    choice = yield from shell.ask(Question, title, body, (words.KEEP_THEM, words.CLEAR))
    return choice == words.CLEAR
