"""Key presses with the simulator's picture after each, to replay on another runtime."""

from pico_okey.dev.players.classic import Player
from pico_okey.sim import Simulator


class Recorder(Player):
    """Lets the game come to rest after every press, so that no frame depends on timing."""

    def __init__(self, simulator):
        super().__init__(simulator)
        self.parts = [[]]
        simulator.settle()

    def press(self, *names):
        for name in names:
            super().press(name)
            self.simulator.settle()
            self.parts[-1].append((name, self.simulator.frame()))

    def make(self, move):
        self.parts.append([])
        super().make(move)


def record_round(board, seed, moves=None, **choices):
    """Lists of `(key, frame)`: one from an empty flash to the table, then one for each of the
    person's moves, up to that many or else to the round's result."""
    with Simulator(board, seed) as simulator:
        recorder = Recorder(simulator)
        recorder.start(**choices)
        if moves is None:
            recorder.play_round()
            assert recorder.screen_name == "Result"
        for _ in range(moves or 0):
            recorder.make(recorder.next_move())
        return recorder.parts


def replay(parts, chip):
    for move, part in enumerate(parts):
        for name, frame in part:
            chip.press(name)
            chip.settle()
            assert chip.frame() == frame, f"the frames differ after {name} in part {move}"
