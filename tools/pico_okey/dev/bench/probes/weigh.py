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
    """The most live heap from the last key until the game rests after each of these roles."""
    # The REPL's C frame still points at memory that it freed after compiling this call, and would
    # keep alive any module that came to lie there. So a tuple is put in every free block first.
    gc.threshold(-1)
    for block in range(gc.mem_free() // 16):
        _ = (block,)
    most = slices = loaded = weighed = 0
    for role in keys:
        if app.listens():
            app.key(role, False)
        while True:
            wait = app.shell.step()
            slices += 1
            # Collecting takes longer than a slice, so long work is only sampled.
            has_loaded, loaded = weighed != loaded == len(sys.modules), len(sys.modules)
            if wait or has_loaded or not slices % 23:
                weighed = loaded
                gc.collect()
                most = max(most, gc.mem_alloc())
            if wait < 0 or wait > 1500:  # at rest, but for a message that is still to fade
                break
            sleep_ms(wait)
    return most
