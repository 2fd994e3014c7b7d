"""Gives the game keys in place of the scheduler, and weighs its heap between slices.

This is kept small, since it is counted with the game.
"""

import gc
import sys
from time import sleep_ms

from okey.native import TYPE_CHECKING

if TYPE_CHECKING:
    from handheld.app import App


def weigh(app: "App", keys: bytes) -> int:
    """The most live heap until the game rests, and until it rests after each of these roles."""
    # The REPL's C frame still points at memory that it freed after compiling this call, and would
    # keep alive any module that came to lie there. So a tuple is put in every free block first.
    gc.threshold(-1)
    for block in range(gc.mem_free() // 16):
        _ = (block,)
    app.device.keys.last = 0  # the hardware check asks which key it was
    most = slices = loaded = weighed = 0
    while True:
        wait = app.step(0)
        slices += 1
        # Collecting takes longer than a slice, so long work is only sampled.
        has_loaded = weighed != loaded == len(sys.modules)
        loaded = len(sys.modules)
        if wait or has_loaded or not slices % 23:
            weighed = loaded
            gc.collect()
            most = max(most, gc.mem_alloc())
        if 0 <= wait <= 1500:  # any longer wait is for a message to fade, or to save
            sleep_ms(wait)
        elif keys:
            app.key(keys[0], False)
            keys = keys[1:]
        else:
            return most
