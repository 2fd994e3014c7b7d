"""Fits the expert's weights by self-play: `python -m pico_okey.fitting`."""
