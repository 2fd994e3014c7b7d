"""The sentences that a screen puts on the glass, each with its tiles."""

from importlib import import_module
from types import GeneratorType
from unittest.mock import patch

from host_tests.support.watched import on_glass


def lines_of(screen):
    """`(text, tiles)` for each line of small text. Use it under `watched_text`."""
    chrome = screen.chrome
    with patch.object(chrome, "draw_line", wraps=chrome.draw_line) as drawn:
        chrome.canvas.reset()
        screen.draw(chrome.canvas)
        chrome.canvas.clear()
    lines = [(call.args[0], bytes((*call.args, b"")[3])) for call in drawn.call_args_list]
    for text, _ in lines:
        assert all(part.strip() in on_glass() for part in text.split("#") if len(part) > 4)
    return lines


def finish(task):
    """Run a task that shows nothing, as the shell would."""
    reply = None
    try:
        while True:
            wish, reply = task.send(reply), None
            if isinstance(wish, GeneratorType):
                reply = finish(wish)
            elif isinstance(wish, str):
                module, _, name = wish.partition(":")
                reply = getattr(import_module(module), name) if name else import_module(module)
    except StopIteration as done:
        return done.value
