"""The handheld as a static web page: the real firmware on MicroPython's WebAssembly port."""

from pico_okey.web.site import build_site

__all__ = ["build_site"]
