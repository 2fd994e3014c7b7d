"""The screens that teach and account fit the tightest glass, in both languages."""

import pytest

from handheld.gfx.canvas import Canvas
from handheld.text import Text
from handheld.ui.chrome import Chrome
from host_tests.support import coach_gallery
from host_tests.support.seated import playing
from pico_okey.assets.words import languages

TIGHTEST = [("display_pack", 240, 135), ("waveshare_1_3", 240, 240)]
OTHERS = [("display_pack", 240, 240), ("display_pack", 320, 240), ("waveshare_1_14", 240, 135)]
OTHERS += [("waveshare_1_3", 240, height) for height in (148, 170, 188, 200, 228, 236)]
OTHERS += [("waveshare_1_3", 320, 170), ("waveshare_1_3", 320, 240)]


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize(
    ("board", "width", "height"),
    TIGHTEST + [pytest.param(*glass, marks=pytest.mark.soak) for glass in OTHERS],
)
def test_every_screen_fits(board, width, height, code):
    faults = []
    with playing(board) as player:
        chrome = Chrome(player.app.device, Canvas(width, height))
        chrome.text = Text(code)
        for name, screen in coach_gallery.screens(chrome):
            chrome.canvas.reset()
            try:
                screen.draw(chrome.canvas)
                assert chrome.canvas.flaws == 0, "a shape is off the glass, or there are too many"
            except AssertionError as fault:
                faults.append(f"{name}: {str(fault).splitlines()[0]}")
                chrome.canvas.flaws = 0
    assert not faults, "\n".join(faults)
