"""Moves as small integers: a kind, and for DISCARD and FINISH the tile thrown, `DISCARD | tile`."""

from okey.native import const

DRAW = const(0x100)
TAKE = const(0x200)
PASS = const(0x300)
SHOW = const(0x400)
DISCARD = const(0x500)
FINISH = const(0x600)

KIND = const(0xF00)
TILE = const(0xFF)


class IllegalMove(ValueError):
    """The rules refused a move, and nothing changed."""

    @property
    def reason(self) -> str:
        return self.args[0]
