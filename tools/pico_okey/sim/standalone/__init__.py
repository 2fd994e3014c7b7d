"""Modules that also run alone, with this folder on the path of MicroPython's unix port."""
