"""The site around the game: its size, its layout, its languages, its downloads and its server."""

import signal
import socket
import subprocess
import sys
from functools import partial
from urllib.request import urlopen

import pytest

from host_tests.web.visitor import KEYBOARD, PHONE
from pico_okey import boards
from pico_okey.dev.toolchain import picos
from pico_okey.web import build_site
from pico_okey.web.bench import MOST_KB, compressed_kb
from pico_okey.web.server import serving

pytestmark = pytest.mark.web

_SERVE = [sys.executable, "-m", "pico_okey.web"]
_FINGER = 44  # CSS pixels
_WINDOWS = [(320, 568), (360, 640), (390, 664), (667, 331), (844, 340), (820, 1106), (1366, 620)]


def test_it_is_under_a_megabyte_compressed(site):
    assert compressed_kb(site) < MOST_KB


@pytest.mark.parametrize("locale", ["en", "tr"])
def test_the_glass_and_every_key_are_in_view_and_big_enough(visit, locale):
    page = visit(device=PHONE, locale=locale).page
    for width, height in _WINDOWS:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") == width
        for selector in "#glass", *(f"[data-role={role}]" for role in KEYBOARD):
            box = page.locator(selector).bounding_box()
            where = f"{selector} at {width}x{height}: {box}"
            assert min(box["width"], box["height"]) >= _FINGER, where
            assert 0 <= box["x"] <= width - box["width"], where
            assert 0 <= box["y"] <= height - box["height"], where


def test_the_language_is_the_browsers_until_one_is_chosen(visit):
    assert visit(locale="de-DE").page.inner_text("#download") == "Download saves"
    visitor = visit(locale="tr-TR")
    assert visitor.page.inner_text("#download") == "Kayıtları indir"
    visitor.page.click("[data-language=en]")
    visitor.reload()
    assert visitor.page.inner_text("#download") == "Download saves"


def test_every_text_is_in_both_languages(visit):
    texts = visit().page.evaluate("import('./texts.js').then((module) => module.TEXTS)")
    for english, turkish in texts.values():
        assert english != turkish
        assert ("{file}" in english) == ("{file}" in turkish)


def test_without_uf2_files_it_gives_the_command_and_no_dead_link(visit):
    page = visit().page
    page.select_option("#board", "display_pack")
    page.select_option("#pico", label="Pico 2 W")
    assert "make uf2 BOARD=display_pack PICO=pico2_w" in page.inner_text("#install")
    assert page.locator("#install li:visible").count() == 3
    links = page.eval_on_selector_all("a[href]", "(links) => links.map((link) => link.href)")
    assert links
    for link in links:
        assert page.request.get(link).ok, link


def test_each_board_and_pico_get_their_own_uf2(visit, tmp_path):
    downloads = {
        (board, pico.name): f"{board}-{pico.chip}.uf2"
        for board in boards.names()
        for pico in picos.ALL
    }
    build_site(tmp_path, downloads)
    drives = {"RP2040": "RPI-RP2", "RP2350": "RP2350"}
    with serving(tmp_path) as address:
        page = visit(address).page
        assert page.input_value("#board") == boards.DEFAULT
        for (board, pico), name in downloads.items():
            page.select_option("#board", label=boards.load(board).product)
            page.select_option("#pico", pico)
            assert page.get_attribute("#uf2", "href") == name
            assert page.inner_text("#drive") == drives[picos.named(pico).chip]
        assert page.locator("#install li:visible").count() == 3
        (tmp_path / name).write_bytes(b"UF2\n")
        with page.expect_download() as event:
            page.click("#uf2")
        assert event.value.path().read_bytes() == b"UF2\n"


def test_a_file_that_fails_to_arrive_is_named(visit, address):
    visitor = visit(runs=False)
    visitor.page.route("**/firmware.bin", lambda route: route.fulfill(status=404))
    visitor.page.goto(address)
    visitor.page.get_by_text("The game cannot run").wait_for()
    assert visitor.page.inner_text("#cause") == "firmware.bin: 404"
    visitor.errors.clear()


def test_make_web_serves_until_ctrl_c(tmp_path):
    command = [*_SERVE, "--port", "0", "--folder", tmp_path]
    # A shell starts a background job with Ctrl-C ignored, and its children inherit that.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, preexec_fn=listen) as server:
        try:
            address = server.stdout.readline().split()[1]
            assert b"<canvas" in urlopen(address).read()
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 0


def test_a_port_that_is_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = subprocess.run([*_SERVE, "--port", port, "--folder", tmp_path], capture_output=True)
    assert done.returncode == 1
    assert f"port {port} is in use" in done.stderr.decode()
