"""The top of the handheld: it joins the device, the saves and the flows, and outlives a crash."""

from sys import print_exception  # type: ignore[attr-defined]
from time import ticks_ms

from assets import FROZEN

from handheld import scheduler
from handheld.fault import Fault
from handheld.game import GAMES
from handheld.hardware import roles
from handheld.hardware.device import Device
from handheld.storage.paced import PacedStore
from handheld.storage.state import NO_PART, RESTART
from handheld.storage.store import BATTERY_LOW, FOLDER
from handheld.tasks import load
from handheld.ui.screen import IDLE, remaining
from handheld.ui.shell import Shell
from okey.native import ON_DEMAND, TYPE_CHECKING, const

if ON_DEMAND:
    from handheld.match.flow import play_match
    from handheld.menus.notice import Notice
    from handheld.menus.title import choose_match
    from handheld.puzzles.flow import play_puzzles
    from handheld.setup.crash import recover
    from handheld.setup.crash_log import take_note
    from handheld.setup.start import start_up

if TYPE_CHECKING:
    from types import ModuleType

    from handheld.game import Game
    from handheld.tasks import Task
    from handheld.ui.loader import Loader

# Moves are saved at once. What keys change besides, such as the rack, waits this long at most.
_LAZY_SAVE_MS = const(4000)
# From half that time on, it is saved straight after a press, when the next is least likely.
_EARLY_SAVE_MS = const(2000)
_ERASING_MS = const(200)  # a wait this long leaves time to erase a block of the flash
_LOW_BATTERY_PERCENT = const(10)
_CRASH_SCREEN_TRIES = const(2)
_MOST_UNASKED = const(2)  # crashes in a row with no screen to ask on
_RESERVE_BYTES = const(1280)  # as much as an open file takes
_RESERVES = 0 if FROZEN else 6  # a frozen game has most of the heap to spare


class App:
    def __init__(self, board: "ModuleType", loader: "Loader", folder: str = FOLDER) -> None:
        self.device = Device(board)
        loader.forget("handheld.hardware.startup")
        self.store = PacedStore(folder, self.device.keys.flash_busy)
        self.shell = Shell(self.device, loader)
        self._fault = Fault()
        self._unsaved_since: int | None = None
        self._just_pressed = False
        self._battery_warned = False

    def run(self) -> None:
        """Ends only by Ctrl-C, or when neither the game nor its crash screen can start."""
        fault = self._fault
        while True:
            try:
                self.shell.start(self.flow())
                scheduler.run(self.device, self)
            except Exception as error:
                # First let go of the game, whose state may be half changed, and allocate nothing.
                self.store.session = None
                self.shell.stop()
                print_exception(error)
                if fault.error is None:
                    fault.error = error
                    fault.tries = 0
                    continue
                fault.tries += 1
                if fault.tries == _CRASH_SCREEN_TRIES:
                    # A reset frees the heap. It cannot loop, since it takes a key to get here.
                    if isinstance(error, MemoryError) and fault.after_a_key:
                        if not self.store.failing:
                            self.device.soft_reset()
                    # With no screen to ask on: resume, then try without the match, then stop.
                    fault.error = None
                    fault.unasked += 1
                    if fault.unasked > _MOST_UNASKED:
                        raise

    def listens(self) -> bool:
        return self.shell.listens()

    def key(self, role: int, repeat: bool) -> None:
        if self._unsaved_since is None:
            self._unsaved_since = ticks_ms()
        self._just_pressed = True
        self._fault.after_a_key = True
        if role == roles.MENU:
            self._fault.after_the_menu_key = True
        self.shell.key(role, repeat)

    def step(self, now: int) -> int:
        self.shell.mark_unsaved(self.store.failing)
        wait = self.shell.step()
        if not wait:
            return 0
        if wait == IDLE and not self._battery_warned:
            percent = self.device.battery_percent()
            if percent is not None and percent <= _LOW_BATTERY_PERCENT:
                self._battery_warned = True
                self.store.notices.append(BATTERY_LOW)
        if self.store.notices and self.shell.screen:
            self.shell.interrupt(self.shell.ask(Notice, self.store.notices.pop(0)))
            return 0
        if wait == IDLE or wait >= _ERASING_MS:
            self.store.erase_ahead()
        return self._save_lazily(wait)

    def _save_lazily(self, wait: int) -> int:
        """Returns the wait, cut short if a save falls due in it."""
        patience = _EARLY_SAVE_MS if self._just_pressed else _LAZY_SAVE_MS
        self._just_pressed = False
        if self._unsaved_since is None:
            return wait
        if not remaining(self._unsaved_since, patience):
            self.flush()
            return 0
        left = remaining(self._unsaved_since, _LAZY_SAVE_MS)
        return left if wait == IDLE else min(wait, left)

    def flush(self) -> None:
        """Save now."""
        self._unsaved_since = None
        self.store.save()

    def flow(self) -> "Task[None]":
        shell, store, fault = self.shell, self.store, self._fault
        if fault.error is not None:
            shell.loader.drop_all()
            shell.loader.collect()
            if not fault.tries:
                yield self._log_the_crash()
            yield from shell.call(recover, store, fault)
            fault.error = None
            fault.unasked = 0
        fault.after_a_key = False
        fault.after_the_menu_key = False
        store.part = NO_PART
        yield from shell.call(start_up, store)
        part = store.state.playing()
        if fault.at_the_title or fault.unasked == _MOST_UNASKED or RESTART in store.state.parts:
            part = NO_PART
        while True:
            if store.state.is_in_puzzles():
                yield from shell.call(play_puzzles, store)
            else:
                yield self._play_game(part)
            part = NO_PART
            # A reset frees the names that one game has interned, and so makes room for another.
            # It would also drop what is not saved, so then the game goes on in the room it has.
            shell.glass.show_busy()
            store.save()
            if not store.failing:
                self.device.soft_reset()

    def _log_the_crash(self) -> "Task[None]":
        """A task of its own, so that its code has made way by the time that the screen loads."""
        note = yield from load(take_note)
        note(self.store, self._fault)

    def _play_game(self, part: int) -> "Task[None]":
        """From a match, or else from the title, until the other game or the puzzles are chosen."""
        shell, store = self.shell, self.store
        game = yield from load(GAMES[store.state.settings.game])
        while True:
            if part in store.state.parts:
                store.part = part
                yield from shell.call(play_match, store, game, part)
                store.part = NO_PART
            part = yield self._at_the_title(game)
            if part == NO_PART:
                return

    def _at_the_title(self, game: "Game") -> "Task[int]":
        """A crash at a table frees the match, which makes room. Here it frees the reserve."""
        fault = self._fault
        fault.at_the_title = True
        _reserve = [bytearray(_RESERVE_BYTES) for _ in range(_RESERVES)]
        part = yield from self.shell.call(choose_match, self.store, game)
        fault.at_the_title = False
        return part
