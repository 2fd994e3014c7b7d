"""The numbered puzzles."""
