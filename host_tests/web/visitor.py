"""Somebody at the page. The browser's clock stands still but when they wait, as the simulator's
does, and its random bytes are the simulator's for the same seed. The page knows of neither."""

import base64
import io
from itertools import islice

from PIL import Image, ImageChops

from host_tests.web.recording import SEED
from pico_okey.script import PRESS_MS
from pico_okey.sim import entropy_bytes

DESKTOP = {"viewport": {"width": 1366, "height": 700}}
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
KEYBOARD = {
    "left": "ArrowLeft",
    "right": "ArrowRight",
    "up": "ArrowUp",
    "down": "ArrowDown",
    "ok": "Enter",
    "back": "Backspace",
    "sort": "s",
    "menu": "m",
}
_REST_MS = 20_000  # enough for the bots' turns, and too little to dim the glass
_PATIENCE_MS = 30_000  # of real time
_SEEDED = f"""{{
  const bytes = {list(islice(entropy_bytes(SEED), 256))};
  crypto.getRandomValues = (array) => (array.set(bytes.splice(0, array.length)), array);
}}"""


class Visitor:
    def __init__(self, browser, address, device=DESKTOP, locale="en-GB", script="", runs=True):
        self.address = address
        self.errors = []
        self.requests = []
        self.context = browser.new_context(**device, locale=locale)
        self.context.set_default_timeout(_PATIENCE_MS)
        self.context.add_init_script(_SEEDED + script)
        self.context.on("weberror", lambda event: self.errors.append(str(event.error)))
        # Whatever MicroPython prints arrives here.
        self.context.on("console", self._note)
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.context.clock.install(time=0)
        self.context.clock.pause_at(3600)
        self.page = self.context.new_page()
        if runs:
            self.page.goto(address)
            self._await_game()

    def open_tab(self):
        """Go on in a new tab. Returns the old one."""
        old, self.page = self.page, self.context.new_page()
        self.page.goto(self.address)
        self._await_game()
        return old

    def reload(self):
        self.page.reload()
        self._await_game()

    def wait(self, ms=_REST_MS):
        self.context.clock.run_for(ms)

    def press(self, role):
        self.page.keyboard.down(KEYBOARD[role])
        self.wait(PRESS_MS)
        self.page.keyboard.up(KEYBOARD[role])

    def tap(self, role):
        self.page.touchscreen.tap(*self.middle_of(role))

    def click(self, role):
        self.page.mouse.click(*self.middle_of(role))

    def middle_of(self, role):
        box = self.page.locator(f"[data-role={role}]").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def follow(self, steps, press=None):
        """Make the presses that the simulator had, and expect its frame after each."""
        assert steps
        for number, step in enumerate(steps):
            (press or self.press)(step.role)
            self.wait(step.ms)
            self.expect(step.frame, f"after press {number}, {step.role}")

    def frame(self):
        url = self.page.evaluate("document.getElementById('glass').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).convert("RGB")

    def expect(self, frame, when=""):
        box = ImageChops.difference(self.frame(), frame).getbbox()
        assert box is None, f"the frames differ in {box} {when}"

    def download(self, folder):
        with self.page.expect_download() as event:
            self.page.click("#download")
        path = folder / event.value.suggested_filename
        event.value.save_as(path)
        return path

    def load(self, *paths):
        """Pick these files as saves. Returns what the page says."""
        self.page.evaluate("document.getElementById('report').textContent = ''")
        with self.page.expect_file_chooser() as chooser:
            self.page.click("#load")
        chooser.value.set_files(paths)
        report = self.page.locator("#report:not(:empty)").inner_text()
        self.page.evaluate("scrollTo(0, 0)")
        self.wait()
        return report

    def _await_game(self):
        self.page.wait_for_selector("#download:enabled")
        self.wait()
        assert self.page.get_attribute("#handheld", "data-state") == "lit", self.errors

    def _note(self, message):
        if message.type in ("error", "warning"):
            self.errors.append(message.text)
