"""A casual player: sees its melds exactly, keeps tiles with neighbours, and counts nothing."""

from okey.bots import hard
from okey.native import TYPE_CHECKING
from okey.solver import waits

if TYPE_CHECKING:
    from okey.bots import Slices
    from okey.view import View

takes = hard.takes


def throws(view: "View") -> "Slices[int]":
    if not waits.find(view.hand, view.indicator):
        return 0
    face = waits.most_useless(bytes(64))  # no out weighs anything, so neighbours decide
    yield
    return face
