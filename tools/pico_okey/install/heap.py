"""How much memory the game asks of a board."""

# The bytes of heap that must be free when main.py starts, with the game installed as files.
LEAST_FREE_HEAP = 175_000
# By this much, at most, a command at the raw REPL finds less free than main.py does.
REPL_BYTES = 500
