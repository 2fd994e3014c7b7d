"""Reads the hands and positions that people type for `solve` and `advise`, a module a game."""
