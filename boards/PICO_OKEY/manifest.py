# ruff: noqa: F821 - MicroPython's build supplies freeze().

# Mounts the file system.
freeze("$(PORT_DIR)/modules")

# main.py, okey/, handheld/ and the chosen hat's board_config.py, gathered by `make uf2`.
freeze("$(GAME_DIR)")
