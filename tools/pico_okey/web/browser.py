"""The system's Chromium, headless, for the page's tests and its benchmark."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

from pico_okey.errors import UserError

_OFFLINE = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
)


@contextmanager
def chromium() -> Iterator[Browser]:
    path = shutil.which("chromium")
    if not path:
        raise UserError("testing the page needs Chromium: sudo apt-get install chromium")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with sync_playwright() as playwright:
        # Chromium refuses to start its sandbox as root.
        yield playwright.chromium.launch(
            executable_path=path, args=[*_OFFLINE, "--disable-gpu"], chromium_sandbox=not is_root
        )
