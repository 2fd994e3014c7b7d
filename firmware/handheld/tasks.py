"""Tasks, and the way to code that is not in RAM.

A flow, like any long work, is a *task*: a generator that the shell resumes from the top of the C
stack. What it yields says what it wants:

    nothing      go on in the next slice, after any keys and drawing
    a number     go on after that many ms, or after a key; IDLE waits for the key
    a task       run that, and send back what it returns
    a reference  load what it refers to, and send that back

A *reference* is what the build makes of a name that is imported under `if ON_DEMAND:`. It is a
string such as "handheld.cup.ladder:Ladder", so it costs no RAM for the code behind it. Hand it to
`load`, `shell.call` or `shell.ask`, and mypy checks the call as if the import were a plain one.
"""

from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any, TypeVar

    Result = TypeVar("Result")
    Task = Generator[Any, Any, Result]


def load(reference: "Result") -> "Task[Result]":
    """Use as `yield from load(Match)`. The code then stays in RAM until the calling task ends."""
    if isinstance(reference, str):
        return (yield reference)
    return reference
