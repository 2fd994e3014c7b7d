# Generated from the board's file at install time.
from typing import Any

def __getattr__(name: str) -> Any: ...
