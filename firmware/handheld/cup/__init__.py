"""The cup: a ladder of tables for each game."""
