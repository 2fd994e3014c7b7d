"""The benchmark's MicroPython side. The host sends a file's source, then calls its functions."""
