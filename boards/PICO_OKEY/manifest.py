# ruff: noqa: F821 - MicroPython's build supplies freeze() and include().

freeze("$(PORT_DIR)/modules", "rp2.py")

# Mounts the file system, in place of the port's own.
freeze(".", "_boot.py")

# main.py, okey/, handheld/ and a board_config.py with room for any wiring, gathered by `make uf2`.
include("$(GAME_DIR)")
