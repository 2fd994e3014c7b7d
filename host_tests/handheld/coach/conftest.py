import pytest

from handheld.gfx.canvas import Canvas
from handheld.ui.chrome import Chrome
from host_tests.support.seated import playing


@pytest.fixture
def chrome():
    """The default board's glass in English, with its text watched."""
    with playing() as player:
        yield Chrome(player.app.device, Canvas(240, 240))
