"""The boards that ship in `boards/`, and board files of the user's own."""

from pico_okey.boards.files import file_text, load, names
from pico_okey.boards.model import ROLES, Board, Key

DEFAULT = "waveshare_1_3"

__all__ = ["DEFAULT", "ROLES", "Board", "Key", "file_text", "load", "names"]
