"""The rules of Okey, an exact solver and bots. One source for CPython and MicroPython."""

import sys

# On a desktop, `okey.NAME` gives the names in `okey.api`. On a microcontroller importing the
# package costs nothing, and a program imports only the modules that it has room for.
if sys.implementation.name != "micropython":

    def __getattr__(name: str) -> object:
        from importlib import import_module
        from importlib.util import find_spec

        # `from okey import solver` asks here first, and must not pull in everything.
        if name == "__all__" or not (name.startswith("_") or find_spec(f"okey.{name}")):
            api = import_module("okey.api")
            if name == "__all__" or name in api.__all__:
                return getattr(api, name)
        raise AttributeError(f"module 'okey' has no attribute '{name}'")
