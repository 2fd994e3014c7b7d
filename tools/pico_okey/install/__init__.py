"""Finding a Pico, talking to it through mpremote, and installing the game on it."""

from pico_okey.install.connection import connect, restart

__all__ = ["connect", "restart"]
