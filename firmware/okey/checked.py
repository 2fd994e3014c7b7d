"""A match as the library hands it out. Not for a Pico, where the rules trust their callers.

It checks what it is given, gives out copies, and lets one thread at a time into the solver.
"""

from collections.abc import Callable
from copy import deepcopy
from functools import wraps
from numbers import Integral
from threading import RLock
from typing import Any, ParamSpec, Self, TypeVar

from okey.moves import IllegalMove

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Buffer = bytes | bytearray | memoryview

_workspace = RLock()


def one_at_a_time(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Makes threads take turns: the solver and the bots work in buffers that all calls share."""

    @wraps(function)
    def locked(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        with _workspace:
            return function(*arguments, **keywords)

    return locked


def whole_number(value: object, name: str) -> int:
    """NumPy's integers count too."""
    if not isinstance(value, Integral):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    return int(value)


def require_kind(value: object, kind: type, wanted: str) -> None:
    """The two games give their classes the same names, so a plain TypeError would not tell."""
    if not isinstance(value, kind):
        given = type(value).__name__
        is_ours = type(value).__module__.startswith("okey.")
        if is_ours and given == kind.__name__:
            raise TypeError(f"{wanted}, not the other game's {given}")
        raise TypeError(f"{wanted}, not a {given}")


def require_turn(view: object) -> None:
    """A view does not show whose turn it is, so `CheckedMatch.view` marks those that must wait."""
    if reason := vars(view).get("_waiting"):
        raise IllegalMove(reason)


class CheckedMatch:
    """Each game's `Match` adds the three names below, and `_move`."""

    _match_class: Any
    _rules_class: type
    _unpack: Callable[[bytes], Any]

    def __init__(self, rules: Any, seed: int | bytes) -> None:
        require_kind(rules, self._rules_class, "a Match is given this game's Rules")
        if isinstance(seed, Integral):
            seed = int(seed)
        elif not isinstance(seed, Buffer):
            raise TypeError(f"the seed must be a whole number or 16 bytes, not {seed!r}")
        self._match = self._match_class(rules, seed)

    @classmethod
    @one_at_a_time
    def _unpacked(cls, data: bytes) -> Self:
        if not isinstance(data, Buffer):
            raise TypeError(f"unpack is given the bytes from pack, not a {type(data).__name__}")
        match = cls.__new__(cls)
        match._match = cls._unpack(data)
        return match

    @property
    def rules(self) -> Any:
        return self._match.rules

    @property
    def seed(self) -> bytes:
        return self._match.seed

    @property
    def scores(self) -> list[int]:
        return list(self._match.scores)

    @property
    def round_number(self) -> int:
        return self._match.round_number

    @property
    def over(self) -> bool:
        return self._match.over

    @property
    def round(self) -> "ReadOnlyRound":
        return ReadOnlyRound(self, self._match.round)

    def view(self, seat: int) -> Any:
        seat, played = self._seat(seat), self._match.round
        view = played.view(seat)
        if played.over:
            view._waiting = "the round is over"
        elif seat != played.turn and not getattr(view, "can_show", False):
            view._waiting = f"out of turn: seat {played.turn} is to move, not seat {seat}"
        return view

    @one_at_a_time
    def apply(self, seat: int, move: object) -> None:
        """Make a move, which may be text, or raise IllegalMove and change nothing."""
        seat = self._seat(seat)
        self._match.apply(seat, self._move(move, self._match.round, seat))

    def next_round(self) -> None:
        self._match.next_round()

    def sheet(self, start: int = 0) -> list[Any]:
        return self._match.sheet(whole_number(start, "start"))

    def winners(self) -> tuple[int, ...]:
        return self._match.winners()

    def _seat(self, seat: object) -> int:
        number = whole_number(seat, "the seat")
        if not 0 <= number < self.rules.players:
            raise IllegalMove(f"there is no seat {number}: use 0 to {self.rules.players - 1}")
        return number

    def _move(self, move: object, played: Any, seat: int) -> Any:
        """The move as the rules take it."""
        raise NotImplementedError


class ReadOnlyRound:
    """A round's facts as they are at the moment of asking."""

    __slots__ = ("_owner", "_round")

    def __init__(self, owner: CheckedMatch, played: Any) -> None:
        self._owner = owner
        self._round = played

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or callable(value := getattr(self._round, name)):
            raise AttributeError(f"match.round has no {name}: it is only to be read")
        return deepcopy(value) if isinstance(value, list | bytearray | dict) else value

    @one_at_a_time
    def refusal(self, seat: int, move: object) -> str | None:
        """Why this seat may not make this move now, or None if it may."""
        try:
            seat = self._owner._seat(seat)
            return self._round.refusal(seat, self._owner._move(move, self._round, seat))
        except IllegalMove as error:
            return error.reason
