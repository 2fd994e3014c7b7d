"""Modules that run in the page, on MicroPython's WebAssembly port, beside the firmware."""
