import json

import pytest

from host_tests.support.command import pico_okey
from pico_okey.cli import main

ONE_AWAY = "R6 Y1 Y2 Y3 Y4 K5 K6 K7 K8 Y9 B9 K9 B2 B3 R11"
PAIRS = "R6 Y1 Y1 Y5 Y5 B2 B2 B9 B9 K3 K3 K11 K11 R13 R13"
ONE_AWAY_ANSWER = {"meld_distance": 1, "pair_distance": 7}


@pytest.fixture
def solve(capsys):
    def run(*arguments):
        status = main(["solve", *arguments])
        out, err = capsys.readouterr()
        return status, [" ".join(line.split()) for line in out.splitlines()], err.splitlines()

    return run


@pytest.fixture
def batch(solve, tmp_path):
    def run(data):
        (tmp_path / "hands").write_bytes(data)
        status, out, err = solve("--batch", str(tmp_path / "hands"))
        return status, [json.loads(line) for line in out], err

    return run


def test_fourteen_tiles_show_their_arrangement_distances_and_outs(solve):
    status, out, _ = solve(*ONE_AWAY.split())
    assert status == 0
    assert "K5 K6 K7 K8" in out[1]
    assert {"Loose R11", "Meld distance 1", "Pair distance 7", "Outs 6: R7 B1 B4"} <= set(out)


def test_fifteen_tiles_show_the_outs_of_each_best_discard(solve):
    _, out, _ = solve(ONE_AWAY.lower().replace(" ", ","), "k13")
    assert out[-2:] == ["Discard R11 outs 6: R7 B1 B4", "Discard K13 outs 6: R7 B1 B4"]


def test_a_winning_fifteen_shows_what_to_finish_with(solve):
    _, out, _ = solve(PAIRS, "R2")
    assert out[1].startswith("Pairs") and out[-1] == "Finish with R2"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "give either"),
        (["R6", "--batch", "-"], "give either"),
        (["R6", "R1"], "14 or 15 tiles after the indicator, not 1"),
        ([ONE_AWAY, "G4"], "unknown tile 'G4'"),
        ([PAIRS, "Y1"], "third copy of Y1"),
        (["F", ONE_AWAY], "false joker"),
        (["--batch", "nowhere.txt"], "cannot read nowhere.txt"),
    ],
)
def test_a_bad_request_gets_one_line_with_its_cause(solve, arguments, cause):
    status, out, err = solve(*arguments)
    assert (status, out, len(err)) == (1, [], 1)
    assert cause in err[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_batch_reads_the_same_however_it_was_saved(batch, encoding, ending):
    quoted = ";".join(f'"{tile}"' for tile in ONE_AWAY.split())
    lines = [ONE_AWAY, "", " ;;\t", ONE_AWAY.lower().replace(" ", "\t"), quoted]
    assert batch(ending.join(lines).encode(encoding)) == (0, [ONE_AWAY_ANSWER] * 3, [])


def test_a_bad_line_gets_an_error_and_the_batch_goes_on(batch):
    status, out, err = batch(b"R6 R1\n\xff\xfe\n" + b"R1 " * 100_000 + b"\n" + ONE_AWAY.encode())
    assert [answer.get("line") for answer in out] == [1, 2, 3, None]
    assert "longer than" in out[2]["error"] and out[3] == ONE_AWAY_ANSWER
    assert status == 1 and len(err) == 1 and "3 bad lines" in err[0]


@pytest.mark.unix
def test_micropython_gives_the_same_answers():
    for arguments in (["solve", "--batch", "-"], ["solve", ONE_AWAY, "K13"]):
        hands = f"{ONE_AWAY}\nR6\n{PAIRS}\n"
        on_micropython = pico_okey(*arguments, "--runtime", "micropython", stdin=hands)
        assert len(on_micropython[1]) >= 3
        assert on_micropython[:2] == pico_okey(*arguments, stdin=hands)[:2]


@pytest.mark.parametrize("hand", [ONE_AWAY, PAIRS, "R6 R7 F Y1 Y2 Y3 B5 B6 K1 K4 K8 Y9 Y12 B13 R2"])
def test_the_tiles_that_it_prints_can_be_pasted_back_with_or_without_their_labels(solve, hand):
    first = solve(hand)
    lines = [line for line in first[1] if line.split()[0] in ("Melds", "Pairs", "Near", "Loose")]
    assert "|" in "".join(lines)
    assert solve("R6", "\n".join(lines)) == first
    assert solve("R6", *(line.partition(" ")[2] for line in lines)) == first


def test_a_batch_may_name_the_colours_in_turkish(batch):
    hand = ONE_AWAY.translate(str.maketrans(dict(R="kırmızı", Y="SARI", B="Mavi ", K="SİYAH")))
    assert batch(hand.encode("utf-16")) == (0, [ONE_AWAY_ANSWER], [])
