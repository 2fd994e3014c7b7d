"""The build's records, read back by the firmware's own code."""

import shutil

import assets
import assets.words
import pytest

from handheld.text import Text
from pico_okey import assets as build
from pico_okey.assets import needs, words
from pico_okey.errors import UserError


@pytest.mark.parametrize("code", words.languages())
def test_every_word_is_read_back_by_its_number(code):
    text = Text(code)
    for name, texts in words.languages()[code].items():
        first = getattr(assets.words, name)
        assert [text[first + index] for index in range(len(texts))] == texts


def test_every_module_is_found_by_its_name_after_all_that_it_imports():
    direct = needs.imports(build.folded())
    resident = {*needs.closure(needs.RESIDENT, direct), "okey"}
    for module, imported in direct.items():
        numbers = assets.record(assets.find(module)).cast("H")
        names = [assets.module_name(number) for number in numbers]
        if module not in resident:
            assert names[-1] == module and imported - resident <= set(names[:-1])
    assert assets.find("handheld.nothing") == 0


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(words, "FOLDER", shutil.copytree(words.FOLDER, tmp_path / "text"))
    return words.FOLDER


@pytest.mark.parametrize(
    ("added", "cause"),
    [
        ('ODD = "x"', "text/tr does not have .* ODD"),
        ('DRAW = "x"', "DRAW is in"),
        ("=", "more.toml"),
    ],
)
def test_a_wrong_language_file_is_refused_with_the_cause(folder, added, cause):
    (folder / "tr" / "more.toml").write_text(added)
    with pytest.raises(UserError, match=cause):
        words.languages.__wrapped__()


def test_a_language_file_may_be_saved_by_notepad(folder):
    file = folder / "tr" / "common.toml"
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert words.languages.__wrapped__() == words.languages()
