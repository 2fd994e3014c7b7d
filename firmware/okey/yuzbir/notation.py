"""Melds, lays and positions of 101 as the command line writes them. No Pico loads this."""

from okey.moves import KIND, TILE
from okey.native import TYPE_CHECKING
from okey.notation import format_tiles
from okey.tiles import FACE, tile_name
from okey.yuzbir.melds import WILD, fit, played_face, split
from okey.yuzbir.moves import ADD_LOW, GROUP, INDEX, PAIR, SERIES, SHAPE, SWAP

if TYPE_CHECKING:
    from okey.yuzbir.view import View

SHAPE_NAMES = {SERIES: "series", GROUP: "group", PAIR: "pair"}
OPENING_NAMES = ("", "melds", "pairs")


def format_melds(move: bytes) -> list[str]:
    """Such as `["series R4 R5 R6", "group Y9 B9 K9"]`."""
    return [SHAPE_NAMES[shape] + " " + format_tiles(tiles) for shape, tiles in split(move)]


def format_lay(move: int | bytes) -> dict:
    if not isinstance(move, int):
        return {"melds": format_melds(move)}
    tile, index = tile_name(move & TILE), move >> INDEX
    if move & KIND == SWAP:
        return {"swap": tile, "from": index}
    return {"add": tile, "to": index, "end": "low" if move & KIND == ADD_LOW else "high"}


def format_position(view: "View") -> dict:
    table = [bytes((meld & 255,)) + tiles for meld, tiles in zip(view.melds, view.table)]
    return {
        "phase": "lay" if view.drawn else "draw",
        "indicator": tile_name(view.indicator),
        "hand": format_tiles(view.hand),
        "must_lay": tile_name(view.must_lay) if view.must_lay else None,
        "stock": view.stock,
        "scores": view.scores,
        "piles": [format_tiles(pile).split() for pile in view.piles],
        "taken": [format_tiles(tiles).split() for tiles in view.taken],
        "opened": [OPENING_NAMES[how] for how in view.opened],
        "held": view.held,
        "table": format_melds(b"".join(table)),
    }


def held_move(view: "View", written: int | list) -> int | bytes:
    """The move that a written one means: with held tiles for its faces, and a lay-off's own end.

    New melds are written as a list of `[shape, faces]`.
    """
    free = list(view.hand)

    def held(face: int) -> int:
        for tile in free:
            if tile & FACE == face:
                free.remove(tile)
                return tile
        return face  # which the rules will refuse

    if not isinstance(written, int):
        return b"".join([bytes([s | len(faces)] + list(map(held, faces))) for s, faces in written])
    kind, index = written & KIND, written >> INDEX
    if ADD_LOW <= kind < SWAP and index < len(view.melds):
        meld, face = view.melds[index], played_face(written, view.joker)
        end = fit(meld, face)
        if end and end != SWAP and (face != WILD or meld & SHAPE == GROUP):
            kind = end
    return index << INDEX | kind | held(written & TILE)
