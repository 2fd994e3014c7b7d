"""The puzzles on the handheld: gathering melds, progress in the save, and the screens."""

import random
import re
from itertools import permutations

import pytest
from assets import words

from handheld.puzzles import verdict
from handheld.puzzles.gathering import Gathering
from handheld.puzzles.progress import SHOWN, SOLVED, Progress
from handheld.storage.state import MATCH, PUZZLES
from handheld.table.laying_out import laid_out
from handheld.table.outs import draw_outs
from handheld.table.rack import Rack
from host_tests.support.early_presses import press_while_it_is_drawn
from host_tests.support.puzzle_answers import answered
from host_tests.support.seated import playing
from host_tests.support.sharing import share
from host_tests.support.watched import on_glass
from host_tests.support.wirings import sized_board
from okey import puzzles
from okey.notation import parse_face
from okey.puzzles import COUNT, OPEN_WITH_101, WHICH_TILE, kind_of
from okey.puzzles import classic as puzzle_classic
from okey.puzzles import yuzbir as puzzle_101
from okey.tiles import FACE, tile_name
from pico_okey.dev.bench.puzzler import Puzzler, solution
from pico_okey.sim import Simulator

TO_ARRANGE = [number for number in range(1, COUNT + 1) if kind_of(number) != WHICH_TILE]


def gathering(indicator, runs, kind=0):
    game, row = (puzzle_101, 15) if kind == OPEN_WITH_101 else (puzzle_classic, 11)
    rack = Rack(row)
    rack.slots[:] = laid_out(runs[:-1], runs[-1], row)
    rack.settle([])
    return Gathering(rack, indicator, game.worth), game.GOAL


@pytest.mark.parametrize(
    ("kind", "picks", "melds"),
    [
        (0, "R5 R3 R4 R6", ["R3 R4 R5 R6"]),
        (0, "R3 R4 R5 R6 B6 K6", ["R3 R4 R5 R6"]),
        (0, "R3 R4 R5 B6 K6 R6", ["R3 R4 R5", "R6 B6 K6"]),
        (0, "R3 R4 R5 R6 B6 K6 R6", ["R3 R4 R5", "R6 B6 K6"]),  # a second pick takes it out
        (0, "R3 R4 R5 R6 R6", ["R3 R4 R5"]),
        (0, "R3 R4 R5 Y9 B9 K9 R2 R9", ["R2 R3 R4 R5", "R9 Y9 B9 K9"]),
        (0, "R3 R4 R5 R7 R6", ["R3 R4 R5 R6 R7"]),
        (0, "R3 R4 R5 R6 B6 B7 B8", ["R3 R4 R5 R6", "B6 B7 B8"]),
        (0, "Y1 Y13 Y12", ["Y12 Y13 Y1"]),
        (2, "Y1 Y13 Y12", []),
        (0, "Y9 R3 R4 R5", ["R3 R4 R5"]),
        (0, "R3 R5 K13", ["R3 K13 R5"]),  # K13 is the okey
        (0, "K11 K12 F", ["K11 K12 F"]),
        (2, "K13 R3 R4", ["R3 R4 K13"]),
        (2, "R12 R13 K13", ["K13 R12 R13"]),
        (2, "R10 R11 R12 K13 B2 B3 B4", ["R10 R11 R12 K13", "B2 B3 B4"]),
        (0, "R3 R4 R5 B1 B2 B3 R4", ["B1 B2 B3"]),
    ],
)
def test_picks_are_read_as_the_melds_that_they_mean(kind, picks, melds):
    tiles = bytes(map(parse_face, picks.split()))
    strays = bytes(map(parse_face, ["Y4", "K2", "B11"]))
    hand = b"".join(bytes((tile,)) for tile in random.Random(4).sample([*{*tiles}], len({*tiles})))
    builder, _ = gathering(parse_face("K12") | 64, [strays[:1] + hand + strays[1:]], kind)
    for tile in tiles:
        builder.pick(tile)
    built = [run for _, run in builder.melds if builder.is_built(run[0])]
    assert [" ".join(map(tile_name, run)) for run in built] == melds


def test_a_meld_that_a_cancelled_carry_passed_through_is_still_built():
    builder, _ = gathering(*puzzles.puzzle(1))
    rack, meld = builder.rack, answered(1)[2][0]
    for tile in meld:
        builder.pick(tile)
    rack.cursor = 1
    rack.lift()
    rack.move(1, False, [])
    builder.look()
    assert not builder.is_built(meld[0])
    rack.put_back()
    builder.look()
    assert builder.is_built(meld[0])


def test_the_loose_tiles_stay_where_they_are_until_a_meld_needs_their_room():
    builder, _ = gathering(*puzzles.puzzle(1))
    rack, meld = builder.rack, answered(1)[2][0]
    dealt = bytes(rack.slots)
    for tile in meld:
        builder.pick(tile)
    assert all(rack.find(tile) == at for at, tile in enumerate(dealt) if tile and tile not in meld)


def test_every_puzzle_can_be_solved_by_picks_alone():
    for number in TO_ARRANGE:
        builder, goal = gathering(*puzzles.puzzle(number), kind_of(number))
        assert not builder.melds, "it is dealt with a meld ready"
        for tile in solution(number):
            if builder.total < goal:
                builder.pick(tile)
        assert builder.total >= goal, number


def test_no_pick_of_a_loose_tile_splits_a_meld():
    chance, melds_grown = random.Random(1), 0
    for number in TO_ARRANGE[::3]:
        builder, _ = gathering(*puzzles.puzzle(number), kind_of(number))
        melds = answered(number)[2]
        for meld in chance.sample(melds, len(melds)):
            for tile in chance.sample(meld, len(meld)):
                before = [set(run) for _, run in builder.melds if builder.is_built(run[0])]
                builder.pick(tile)
                after = [set(run) for _, run in builder.melds]
                assert all(any(old <= new for new in after) for old in before), number
                melds_grown += any(old not in after for old in before)
    assert melds_grown > 50


def test_no_picks_sorts_or_carries_lose_a_tile_or_the_cursor():
    chance = random.Random(2)
    for number in TO_ARRANGE[::7]:
        builder, _ = gathering(*puzzles.puzzle(number), kind_of(number))
        rack, dealt = builder.rack, sorted(builder.rack.slots)
        for _ in range(60):
            rack.move(chance.choice((1, 1, -1)), True, [])
            if (action := chance.randrange(12)) < 2:
                builder.sort(action)
            elif action == 2:
                rack.lift()
                rack.move(1, False, [])
                rack.carrying = 0
                builder.look()
            else:
                builder.pick(rack.tile())
            assert sorted(rack.slots) == dealt and rack.tile()


def test_any_bytes_are_progress_that_can_be_played_on():
    chance = random.Random(3)
    progress, rack = Progress(b""), gathering(*puzzles.puzzle(7))[0].rack
    progress.begin(7, rack)
    good = progress.pack()
    for case in range(600):
        data = bytearray(good + chance.randbytes(case % 3))[: chance.choice((200, case % 110))]
        for _ in range(case % 4 * bool(data)):
            data[chance.choice((0, 78, chance.randrange(110))) % len(data)] = chance.randrange(256)
        progress, rack = Progress(bytes(data)), gathering(*puzzles.puzzle(7))[0].rack
        assert 0 <= progress.number <= COUNT and 0 <= progress.count() <= COUNT
        progress.begin(7, rack)
        assert sorted(rack.slots) == sorted(good[79:]) and rack.tile()
        assert Progress(progress.pack()).pack() == progress.pack()


def test_the_next_unsolved_goes_round_and_a_solved_puzzle_keeps_its_mark():
    progress = Progress(b"")
    for number, right in (1, True), (1, False), (2, False), (2, True), (COUNT, True):
        progress.number = number
        progress.finish(right)
    assert (progress.number, progress.count()) == (3, 3)
    assert [progress.has(SHOWN, number) for number in (1, 2)] == [0, 1]


@pytest.mark.unix  # the slow lane
def test_one_of_each_kind_is_solved_with_power_cuts_and_the_match_is_as_it_was(tmp_path):
    with Simulator(seed=1, data=tmp_path) as simulator:
        player = Puzzler(simulator)
        player.start(players=2)
        player.press("menu")
        player.choose(words.MAIN_MENU)
        match = player.app.store.state.parts[MATCH]
        player.choose(words.PUZZLES)
    for number in 1, 2, 3:
        tiles = solution(number)
        with Simulator(data=tmp_path) as simulator:
            player = Puzzler(simulator)
            player.past_the_kinds()
            assert (player.screen_name, player.screen.number) == ("Numbers", number)
            player.go_on()
            player.use(*tiles[:-1][:3])
            slots = bytes(player.session.rack.slots)
            simulator.power_cut()
        with Simulator(data=tmp_path) as simulator:
            player = Puzzler(simulator)
            player.press("ok", "ok")
            assert player.session.rack.slots == slots
            player.press("menu")
            player.choose(words.PUZZLE_AGAIN)
            player.solve()
            assert player.screen.title == f"Puzzle {number} solved!"
            simulator.power_cut()
    with Simulator(data=tmp_path) as simulator:
        player = Puzzler(simulator)
        assert player.session.count() == 3
        player.leave()
        assert player.screen_name == "Title" and player.app.store.state.parts[MATCH] == match


def test_a_wrong_throw_is_shown_beside_the_right_one_and_solves_nothing():
    with Simulator() as simulator:
        player = Puzzler(simulator)
        player.enter()
        player.open(2)
        _, hand, (left, best) = answered(2)
        distance, most = left[hand.index(best[0])]
        outs, tile = next((o, t) for t, (d, o) in zip(hand, left) if d == distance and o < most)
        player.use(tile)
        said = [(side.line, *side.named) for side in player.screen.sides]
        line = "Throwing # keeps %d outs"
        assert said == [(line % outs, tile), (line % most, best[0])]
        assert not player.session.has(SOLVED, 2)
        player.back()
        player.open(2)
        player.use(best[-1])
        assert player.session.has(SOLVED, 2) and player.session.has(SHOWN, 2)


@pytest.mark.parametrize("language", ["English", "Türkçe"])
def test_every_out_of_both_throws_can_be_seen_with_four_keys(language, monkeypatch):
    drawn = []

    def watched(chrome, canvas, top, bottom, outs, joker):
        drawn.append(sum(outs.values()))
        draw_outs(chrome, canvas, top, bottom, outs, joker)

    share(verdict)
    monkeypatch.setattr("handheld.puzzles.verdict.draw_outs", watched)
    with playing("display_pack") as player:
        player = Puzzler(player.simulator)
        player.enter(language)
        player.open(2)
        player.use(next(tile for tile in answered(2)[1] if tile_name(tile) == "Y2"))
        player.press("right", "right", "right")
    assert list(dict.fromkeys(drawn)) == [23, 6]


def other_answers(number):
    """The solver's answer with two tiles exchanged between its melds, where that is as good."""
    indicator, _, melds = answered(number)
    game = puzzle_101 if kind_of(number) == OPEN_WITH_101 else puzzle_classic
    laid = b"\0".join(map(bytes, melds))
    for first, second in permutations(laid.replace(b"\0", b""), 2):
        exchanged = laid.translate(bytes.maketrans(bytes((first, second)), bytes((second, first))))
        worths = [game.worth(run, indicator) for run in exchanged.split(b"\0")]
        if all(worths) and sum(worths) >= game.GOAL and faces(exchanged) != faces(laid):
            yield exchanged.replace(b"\0", b"")


def faces(laid):
    return sorted(sorted(tile & FACE for tile in run) for run in laid.split(b"\0"))


@pytest.mark.parametrize("first", [1, 3])
def test_other_melds_that_are_as_good_solve_it(first):
    number, tiles = next((n, t) for n in range(first, COUNT, 3) for t in other_answers(n))
    with playing() as player:
        player = Puzzler(player.simulator)
        player.enter()
        player.open(number)
        player.use(*tiles)
        assert player.screen.title == f"Puzzle {number} solved!"


@pytest.mark.parametrize(
    ("number", "picks", "said"),
    [
        (1, "", "The answer|All 14 tiles are in melds"),
        (1, "B10 B11 B12", "Only 3 of 14|Right so far|It goes here, for 14 in all"),
        (2, "", "The answer|keeps 23 outs"),
        (2, "Y2", "Not the best throw|keeps 6 outs|keeps 23 outs"),
        (2, "K7", "Not the best throw|leaves you 2 away, not 1|keeps 23 outs"),
        (3, "", "The answer|105 points: you can open"),
        (3, "Y7 R7 B7", "Only 21 of 101|Right so far|It goes here, for 104 in all"),
        (300, "Y8 K8 R3", "Only 24 of 101|This meld uses up|It goes here, for 101 in all"),
    ],
)
def test_the_answer_is_shown_with_the_reason_that_fits_what_was_tried(number, picks, said):
    with playing() as player:
        player = Puzzler(player.simulator)
        player.enter()
        player.open(number)
        left = list(player.session.rack.slots)
        for face in map(parse_face, picks.split()):
            player.use(left.pop([tile & FACE for tile in left].index(face)))
        if player.screen_name == "Puzzle":
            player.press("menu")
            player.choose(words.PUZZLE_GIVE_UP)
        assert [part for part in said.split("|") if part not in on_glass()] == [], on_glass()
        assert len(player.screen.sides) == 1 + bool(picks)
        assert not player.session.has(SOLVED, number)


def test_with_four_keys_a_tile_is_carried_and_any_lift_can_be_cancelled():
    with Simulator("display_pack") as simulator:
        player = Puzzler(simulator)
        player.enter()
        player.open(1)
        rack, meld = player.session.rack, bytes(answered(1)[2][0])
        before, tile, slot = bytes(rack.slots), rack.tile(), rack.cursor
        player.press("ok", "left", "left", "menu")
        assert rack.slots == before
        player.press("ok", "left", "left", "ok")
        assert rack.find(tile) == slot - 2
        player.use(*meld)
        player.go_to(0, stops=[])
        before = bytes(rack.slots)
        player.press("ok", "menu")
        assert (player.screen_name, rack.carrying, rack.slots) == ("Puzzle", 0, before)


def test_a_whole_meld_is_carried_with_the_sort_key():
    with playing() as player:
        player = Puzzler(player.simulator)
        player.enter()
        player.open(1)
        rack, meld = player.session.rack, bytes(answered(1)[2][0])
        player.use(*meld)
        player.go_to(0, stops=[])
        player.press("ok", "sort", "right", "ok")
        assert rack.slots.find(meld) > 0 and player.screen.scene.gathering.total == len(meld)


@pytest.mark.parametrize("board", ["waveshare_1_3", "display_pack"])
def test_with_one_kind_chosen_the_numbers_and_the_next_puzzle_keep_to_it(board):
    with playing(board) as player:
        player.choose("English")
        player.choose(words.PUZZLES)
        player = Puzzler(player.simulator)
        player.choose(words.PUZZLE_KINDS + WHICH_TILE)
        visited = []
        for keys in (), ("right",), ("left", "left"), ("menu", "left", "ok"):
            player.press(*keys)
            visited.append(player.screen.number)
        assert visited == [2, 5, 299, 209]
        player.go_on()
        player.solve()
        player.press("ok")
        assert player.session.number == 212


def test_a_failed_puzzle_is_marked_apart_from_an_unopened_and_a_solved_one():
    with Simulator() as simulator:
        player = Puzzler(simulator)
        player.enter()
        for player.session.number, right in (2, False), (3, True), (4, False), (4, True):
            player.session.finish(right)
        player.press("down")
        frame = simulator.frame()
    unopened, failed, solved, shown = (frame.getpixel((22 + 39 * n, 31)) for n in range(4))
    assert unopened[1] > unopened[0] and failed[0] > 4 * failed[1]
    assert min(solved[:2]) > 200 > solved[2] and min(shown) > 160


def test_presses_from_before_a_puzzle_or_its_verdict_was_on_the_glass_do_nothing():
    with playing() as player:
        player = Puzzler(player.simulator)
        player.enter()
        press_while_it_is_drawn(player, "Puzzle", "ok", "ok")
        player.open(2)
        assert player.screen_name == "Puzzle" and not player.session.rack.carrying
        press_while_it_is_drawn(player, "Verdict", "ok")
        player.solve()
        assert player.screen_name == "Verdict"


def test_the_last_puzzle_to_be_solved_says_so():
    with Simulator() as simulator:
        player = Puzzler(simulator)
        player.enter()
        progress = player.session
        for progress.number in range(3, COUNT + 2):
            progress.number = (progress.number - 1) % COUNT + 1
            progress.finish(True)
        player.open(2)
        player.solve()
        player.press("ok")
        assert player.screen.title == "All 300!"
        player.press("ok")
        assert player.screen_name == "Numbers"
        assert Progress(player.app.store.state.parts[PUZZLES]).count() == COUNT


SHAPES = ["waveshare_1_3", "waveshare_1_14", "display_pack", "waveshare_2", (320, 170), (240, 200)]
LANGUAGES = ["English", "Türkçe"]


def simulator_of(board, folder):
    return Simulator(board if isinstance(board, str) else sized_board(folder, *board))


@pytest.mark.unix  # the slow lane
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", ["waveshare_1_3", "display_pack"])
def test_every_screen_fits(board, language, tmp_path):
    with simulator_of(board, tmp_path) as simulator:
        player = Puzzler(simulator)
        player.enter(language)
        for number in 298, 299, 300:
            player.open(number)
            player.use(*solution(number)[3:9])
            player.press("ok", "right", "ok", "left", "ok", "menu", "menu")
            while player.screen_name != "Menu":
                player.press("menu")
            player.choose(words.PUZZLE_GIVE_UP)
            player.press("left")
            player.back()
        player.open(299)
        player.use(player.session.rack.tile())
        player.press("right", "right")
        for number in 299, 300:
            player.back()
            player.open(number)
            player.solve()
        assert player.app.shell.glass.canvas.flaws == 0


@pytest.mark.soak
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", SHAPES, ids=str)
def test_every_puzzle_and_a_wrong_answer_to_it_fit(board, language, tmp_path, monkeypatch):
    chance, said = random.Random(5), set()
    with simulator_of(board, tmp_path) as simulator:
        player = Puzzler(simulator)
        player.enter(language)
        monkeypatch.setattr(player.app.shell.glass, "paint", lambda: True)  # which is slow
        for number in range(1, COUNT + 1):
            player.open(number)
            gathered = player.screen.scene.gathering
            hand = [tile for tile in gathered.rack.slots if tile]
            if kind_of(number) == WHICH_TILE:
                player.use(chance.choice(hand))
            else:
                runs = (chance.sample(hand, 3) for _ in range(2000))
                meld = next(run for run in runs if gathered.is_meld(bytes(run)))
                player.use(*meld)
                player.press("menu")
                player.choose(words.PUZZLE_GIVE_UP)
            said |= {re.sub(r"\d+", "", side.line) for side in player.screen.sides}
            player.press("left", "left", "left")
            player.back()
            assert player.app.shell.glass.canvas.flaws == 0, number
    assert len(said) == 5
