"""The rules of Okey, an exact solver and bots. One source for CPython and MicroPython."""
