"""Start the handheld. After a Ctrl-C, `app` is there to look at."""

import sys

# At every import of one of these, MicroPython would search the flash for a file that replaces it.
game_path = sys.path[:]
sys.path[:] = [".frozen"]
for name in "array", "binascii", "hashlib", "io", "machine", "os", "struct", "time":
    sys.modules[name] = __import__(name)
sys.path[:] = game_path
# MicroPython's own boot script has imported this, and leaves its 1.4 kB behind.
sys.modules.pop("rp2", None)
globals().pop("rp2", None)

app = None


def main() -> None:
    global app
    import board_config

    from handheld.ui.loader import Loader

    loader = Loader()
    app = loader.keep("handheld.app").App(board_config, loader)
    app.run()


if __name__ == "__main__":
    main()
