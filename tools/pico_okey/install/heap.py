"""How much memory the game asks of a board."""

# The bytes of heap that must be free when main.py starts, with the game installed as files.
LEAST_FREE_HEAP = 155_000
