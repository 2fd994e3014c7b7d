"""Okey 101. `game.py` is all that the rest of the handheld knows of it."""
