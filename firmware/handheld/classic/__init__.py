"""The classic game. `game.py` is all that the rest of the handheld knows of it."""
