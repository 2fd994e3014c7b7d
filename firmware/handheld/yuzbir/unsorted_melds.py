"""Whether a hand has melds to lay, however its rack lies. It needs half the RAM of a sort."""

from handheld.match.session import PERSON
from okey.native import TYPE_CHECKING
from okey.yuzbir.opening import opening
from okey.yuzbir.rules import BY_MELDS, BY_PAIRS
from okey.yuzbir.solver import best_melds, best_pairs

if TYPE_CHECKING:
    from okey.yuzbir.solver import Slices
    from okey.yuzbir.view import View


def arrangement_to_lay(view: "View") -> "Slices[int]":
    """BY_MELDS or BY_PAIRS, if sorting the hand that way would give new melds to lay; or else 0."""
    opened = view.opened[PERSON]
    if not opened:
        if (yield from opening(view, False)):
            return BY_MELDS
        return BY_PAIRS if (yield from opening(view, True)) else 0
    if opened == BY_MELDS:
        points, _ = yield from best_melds(view.hand, view.joker, 0, True)
        if points:
            return opened
    if BY_PAIRS in view.opened:
        pairs, _ = best_pairs(view.hand, view.joker, 0, True)
        if pairs:
            return opened
    return 0
