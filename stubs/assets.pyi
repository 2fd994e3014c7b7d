from collections.abc import Callable
from io import BufferedReader
from types import ModuleType
from typing import Any

FROZEN: int
LANGUAGES: tuple[str, ...]
MODULES_AT: int
WORD_COUNT: int
WORDS_AT: int

class _Words:
    def __getattr__(self, name: str) -> int: ...

words: _Words
file: BufferedReader

def record(number: int) -> Any: ...
def span(number: int) -> tuple[int, int]: ...
def find(name: str) -> int: ...
def module_name(number: int) -> str: ...

load: Callable[[int], ModuleType]
