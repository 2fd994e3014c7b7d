"""Takes the pictures in docs/pictures again, at twice their size.

Each scene is played on the simulator by a `Player`, who finds the menus' items by name.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from okey.moves import DISCARD, FINISH, KIND
from pico_okey.assets.words import languages
from pico_okey.dev.bench.puzzler import Puzzler, solution
from pico_okey.dev.players.classic import Player, words
from pico_okey.dev.players.yuzbir import Player101
from pico_okey.paths import FIRMWARE
from pico_okey.sim import Simulator

PICTURES = FIRMWARE.parent / "docs" / "pictures"
_FRAME_MS = 40
_MELDS_OF_101 = 8  # on the table, for its picture
# Rounds in which the person draws, takes and soon wins.
_SEED = 5
_FILM_SEED = 89


class Camera(Simulator):
    """A handheld that keeps what its glass shows, once `frames` is a list."""

    frames: list[tuple[Image.Image, int]] | None = None  # each with its ms

    def wait(self, ms: float) -> None:
        while self.frames is not None and ms >= _FRAME_MS:
            super().wait(_FRAME_MS)
            ms -= _FRAME_MS
            frame = self.frame()
            same = self.frames and frame == self.frames[-1][0]
            self.frames.append((frame, _FRAME_MS + (self.frames.pop()[1] if same else 0)))
        super().wait(ms)


def snap(player: Player, path: Path, after_ms: int = 400) -> None:
    player.simulator.wait(after_ms)
    _doubled(player.simulator.frame()).save(path, optimize=True)


def save_film(frames: list[tuple[Image.Image, int]], path: Path) -> None:
    # One palette for all frames, so that each stores only what changed.
    images, durations = zip(*frames)
    width, height = images[0].size
    strip = Image.new("RGB", (width, height * len(images)))
    for index, image in enumerate(images):
        strip.paste(image, (0, index * height))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (
        _doubled(image.quantize(palette=palette, dither=Image.Dither.NONE)) for image in images
    )
    first.save(path, save_all=True, append_images=rest, duration=list(durations), loop=0)


def _doubled(image: Image.Image) -> Image.Image:
    return image.resize((2 * image.width, 2 * image.height), Image.Resampling.NEAREST)


@contextmanager
def _in_mid_round(board: str, code: str) -> Iterator[Player]:
    """A player who is to draw, with a tile on every pile."""
    with Simulator(board, _SEED) as simulator:
        player = Player(simulator)
        player.start(languages()[code]["NAME"][0])
        while player.await_turn() and len(player.round.log) < 5:
            player.make(player.next_move())
        simulator.settle()
        yield player


def _check_won(player: Player) -> None:
    if player.round.over and player.round.winner:
        raise RuntimeError("the person no longer wins the round of this seed: choose another")


def film(folder: Path) -> None:
    with Camera(seed=_FILM_SEED) as camera:
        player = Player(camera)
        player.choose("English")
        player.choose(words.SETTINGS)
        player.set(words.AUTO_ARRANGE, words.OFF_ON + True)
        player.back()
        player.choose(words.NEW_MATCH)
        player.choose(words.START)
        camera.frames = []
        while player.await_turn():
            camera.wait(900)
            move = player.next_move()
            if move & KIND == FINISH:
                player.throw(move & ~KIND)
                camera.wait(1800)
                player.choose(words.FINISH)
                continue
            if move >= DISCARD and len(player.round.log) // 4 == 1:
                player.press("menu", "ok")
                camera.wait(2800)
                move = player.screen.move
                player.press("ok")
            player.make(move)
        camera.wait(2600)
        _check_won(player)
        save_film(camera.frames, folder / "round.gif")


def layouts(folder: Path) -> None:
    for board in "waveshare_2", "display_pack":
        with _in_mid_round(board, "en") as player:
            snap(player, folder / f"{board}.png")
    with Simulator("waveshare_1_14", _SEED) as simulator:
        player = Player101(simulator)
        player.start()
        while player.await_turn() and not (player.round.opened[0] and player.session.must_draw()):
            player.make(player.next_move())
        snap(player, folder / "waveshare_1_14.png", 3000)


def manual(folder: Path) -> None:
    for code in "en", "tr":
        with _in_mid_round("waveshare_1_3", code) as player:
            for name, after_ms in _manual_scenes(player):
                snap(player, folder / f"{code}-{name}.png", after_ms)


def _manual_scenes(player: Player) -> Iterator[tuple[str, int]]:
    yield "table", 0
    player.make(player.next_move())
    player.go_to(0)
    player.press("ok", "sort", "right")
    yield "carry", 100
    player.back()
    player.press("menu")
    yield "menu", 100
    player.choose(words.HINT)
    yield "hint", 1000
    player.back()
    while player.await_turn() and (move := player.next_move()) & KIND != FINISH:
        player.make(move)
    _check_won(player)
    player.press("menu")
    player.choose(words.SETTINGS)
    player.set(words.SPEED, words.SPEEDS + 2)
    player.back()
    player.back()
    player.throw(move & ~KIND)
    yield "finish", 100
    player.choose(words.FINISH)
    yield "moment", 2200
    player.watch()
    yield "result", 100
    player.press("ok", "ok")
    while player.await_turn() and len(player.round.hands[0]) == 14:
        player.make(player.next_move())
    player.make(DISCARD | player.session.rack.slots[1])  # out of a meld, for the review to find
    player.play_round()
    player.press("sort")
    player.simulator.settle()
    player.press("ok")
    yield "review", 100
    player.back()
    player.press("menu")
    player.choose(words.ABANDON)
    player.choose(words.ABANDON)
    player.choose(words.NEW_MATCH)
    player.select(words.NAMES + 5)
    player.press("right", "right", "right", "right")
    yield "cast", 100


def other_games(folder: Path) -> None:
    for code in "en", "tr":
        language = languages()[code]["NAME"][0]
        with Simulator(seed=_SEED) as simulator:
            player: Player = Player101(simulator)
            player.start(language)
            while player.await_turn() and not (
                len(player.round.melds) >= _MELDS_OF_101 and player.session.must_draw()
            ):
                player.make(player.next_move())
            snap(player, folder / f"{code}-101.png", 3000)
        with Simulator(seed=_SEED) as simulator:
            player = Player(simulator)
            player.choose(language)
            snap(player, folder / f"{code}-title.png")
            player.choose(words.CUP)
            snap(player, folder / f"{code}-cup.png")
        with Simulator(seed=_SEED) as simulator:
            player = puzzler = Puzzler(simulator)
            puzzler.enter(language)
            puzzler.open(1)
            puzzler.use(*solution(1)[:6])
            snap(player, folder / f"{code}-puzzle.png")


SCENES = film, layouts, manual, other_games

if __name__ == "__main__":
    for scene in SCENES:
        scene(PICTURES)
