"""One site, one server on this machine and one browser, for all the page's tests."""

import pytest

from host_tests.web.visitor import Visitor
from pico_okey.web import build_site
from pico_okey.web.browser import chromium
from pico_okey.web.server import serving


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build_site(folder)
    return folder


@pytest.fixture(scope="session")
def address(site):
    # A project's site seldom has a host to itself, so this one is in a folder too.
    with serving(site.parent) as root:
        yield f"{root}{site.name}/"


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser, address):
    """Opens the page in a new profile. Afterwards, none may have had an error or left the site."""
    visitors = []

    def open_page(address=address, **options):
        visitors.append(Visitor(browser, address, **options))
        return visitors[-1]

    yield open_page
    for visitor in visitors:
        visitor.context.close()
    for visitor in visitors:
        assert visitor.errors == []
        assert [url for url in visitor.requests if not url.startswith(visitor.address)] == []
