"""Fits the expert's weights by self-play: `python -m pico_okey.dev.fitting`."""
