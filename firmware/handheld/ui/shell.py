"""Runs the flows, and shows the screen that they ask for. tasks.py says what a flow may yield."""

from handheld.gfx import colours
from handheld.gfx.glass import Glass
from handheld.tasks import load
from handheld.ui.chrome import Chrome
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

    from handheld.hardware.device import Device
    from handheld.tasks import Result, Task
    from handheld.ui.loader import Loader
    from handheld.ui.screen import Screen

    Rest = ParamSpec("Rest")
    Answer = TypeVar("Answer", covariant=True)

    class Answering(Protocol[Answer]):
        """A screen, by the type of its answers."""

        def key(self, role: int, repeat: bool) -> Answer | None: ...


# A collection stops the chip for up to 25 ms, so it is done in a lull, before a frame forces one.
_SLICES_A_COLLECTION = const(8)
_LULL_MS = const(50)
_SMALL_HOLES = const(600)


class Shell:
    def __init__(self, device: "Device", loader: "Loader") -> None:
        self.device = device
        self.glass = Glass(device.lcd)
        self.chrome = Chrome(device, self.glass.canvas)
        self.screen: Screen | None = None  # the one that gets the keys
        self.loader = loader
        self._tasks: list[Task[Any]] = []  # each waits for the next
        # The modules that the tasks need lie in one list, in the order of the tasks. Each task has
        # the index at which its own end, and the 0 stands for having no task.
        self._held: list[int] = []
        self._held_ends = [0]
        self._reply: object = None  # for the top task
        self._depth = 0  # of the task that shows the screen
        self._slices = 0  # since the last collection
        self._serial = 0  # of the last screen drawn; a reference would keep that in RAM
        self._painting = False
        self._deaf = False  # whether a question is still on its way to the glass
        self._unsaved = False

    def start(self, task: "Task[Any]") -> None:
        self._tasks.append(task)
        self._held_ends.append(self._held_ends[-1])

    def stop(self) -> None:
        """Drop every task and its glyphs. That allocates nothing, and makes room in a full heap."""
        self._unwind(0, None)
        self._painting = False
        self.loader.allow_early_collections()
        self.glass.forget()
        self.glass.canvas.reset()

    def call(
        self,
        flow: "Callable[Concatenate[Shell, Rest], Task[Result]]",
        *arguments: "Rest.args",
        **options: "Rest.kwargs",
    ) -> "Task[Result]":
        """Run `flow(shell, …)`, whose code is in RAM only meanwhile."""
        return (yield self._call(flow, arguments, options))

    def ask(
        self,
        screen: "Callable[Concatenate[Chrome, Rest], Answering[Result]]",
        *arguments: "Rest.args",
        **options: "Rest.kwargs",
    ) -> "Task[Result]":
        """Show `screen(chrome, …)`, whose code is in RAM only meanwhile, and return its answer."""
        return (yield self._ask(screen, arguments, options))

    def show(self, screen: "Answering[Result]", task: "Task[Any] | None" = None) -> "Task[Result]":
        """Show a screen while its work, or another task, runs. The first to answer ends both."""
        return (yield self._show(screen, task))

    def interrupt(self, task: "Task[Any]") -> None:
        """Run a task now, and then go on with whatever was showing."""
        self.start(self._interrupt(task, self.screen, self._depth))
        self.screen = None

    def mark_unsaved(self, unsaved: bool) -> None:
        """While play is unsaved, every screen has a red line along its top edge."""
        if unsaved != self._unsaved and self.screen:
            self._unsaved = unsaved
            self.screen.stale = True

    def listens(self) -> bool:
        return self.screen is not None and not self._deaf

    def key(self, role: int, repeat: bool) -> None:
        screen = self.screen
        assert screen
        screen.stale = True
        answer = screen.key(role, repeat)
        if answer is not None:
            self._unwind(self._depth, answer)

    def step(self) -> int:
        """Do one slice of work. Returns the ms until the next: 0 at once, IDLE not before a key."""
        self._slices += 1
        if self.screen and self.screen.stale:
            self._draw(self.screen)
        if self._painting:
            self._paint()
            return 0
        wait = self._resume()
        if self.screen and self.screen.stale:
            return 0
        if self._slices >= _SLICES_A_COLLECTION and not 0 <= wait < _LULL_MS:
            self._tidy_heap()
        return wait

    def _call(self, flow: "Any", arguments: tuple, options: dict) -> "Task[Any]":
        run = yield from load(flow)
        return (yield run(self, *arguments, **options))

    def _ask(self, screen: "Any", arguments: tuple, options: dict) -> "Task[Any]":
        make = yield from load(screen)
        return (yield self._show(make(self.chrome, *arguments, **options), None))

    def _show(self, screen: "Any", task: "Task[Any] | None") -> "Task[Any]":
        self._put_up(screen, len(self._tasks))
        answer = yield
        if self.screen:  # or else a key has answered already
            answer = yield task or screen.work()
        self.screen = None
        return answer

    def _interrupt(self, task: "Task[Any]", screen: "Any", depth: int) -> "Task[None]":
        yield task
        self._put_up(screen, depth)

    def _put_up(self, screen: "Screen", depth: int) -> None:
        self.screen = screen
        self._depth = depth
        self._deaf = screen.asks
        screen.stale = True
        if screen.serial != self._serial:
            screen.enter()

    def _draw(self, screen: "Screen") -> None:
        canvas = self.glass.canvas
        if screen.serial != self._serial:  # let go of the last screen's glyphs and words
            self._serial += 1
            screen.serial = self._serial
            canvas.reset()
            self.chrome.text.known.clear()
        screen.stale = False
        self.loader.put_off_collections()  # a frame leaves little that lives on, and is awaited
        screen.draw(canvas)
        if self._unsaved:
            canvas.box(0, 0, canvas.width, 3, colours.RED, 0)
        self.glass.present()
        self._painting = True

    def _paint(self) -> None:
        if self.glass.paint():
            self._painting = False
            if self._deaf:  # a press that was meant for the last screen must not answer this one
                self._deaf = False
                self.device.keys.discard()
            self.device.frame_done()
            self.loader.allow_early_collections()

    def _tidy_heap(self) -> None:
        self._slices = 0
        self.loader.collect()
        # The allocator searches from the lowest free block, and most calls put their frame on the
        # heap. Until the one-block holes are used up, that search doubles the time to draw.
        for block in range(_SMALL_HOLES):
            _ = (block,)

    def _resume(self) -> int:
        while True:
            reply = self._reply
            self._reply = None
            try:
                wish = self._tasks[-1].send(reply)
            except StopIteration as done:
                self._tasks.pop()
                self._held_ends.pop()
                self._reply = done.value
                continue
            if wish is None:
                self.device.keep_awake()
                if self.screen or self.device.lit:  # or else nothing needs serving yet
                    return 0
            elif isinstance(wish, int):
                return wish
            elif isinstance(wish, str):
                self._fetch(wish)
            else:
                self.start(wish)

    def _fetch(self, reference: str) -> None:
        """Load code for the top task, after dropping whatever no running task holds."""
        loader = self.loader
        needs = loader.needs(reference)
        self._hold(needs)
        if loader.has(needs):
            self._reply = loader.resolve(reference)
            return
        if not self.screen:
            self.glass.show_busy()
            self.glass.drop_sheets()
        loader.drop(self._held)
        self.start(loader.load(reference, needs))

    def _hold(self, needs: tuple[int, ...]) -> None:
        """Hold these modules for the top task, but for any that a task below it holds already."""
        held = self._held
        del held[self._held_ends[-1] :]  # These belonged to tasks that have ended.
        # The last need is the module itself, and whoever holds that holds all the others.
        if needs and needs[-1] not in held:
            held.extend(set(needs).difference(held))
            self._held_ends[-1] = len(held)

    def _unwind(self, depth: int, reply: object) -> None:
        while len(self._tasks) > depth:
            # Until it is closed, its frame points to the task that it waits for. One stale pointer
            # to the first would then keep all of them in RAM, and their code too.
            self._tasks.pop().close()
            self._held_ends.pop()
        self.screen = None
        self._reply = reply
