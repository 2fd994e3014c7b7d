"""A stand-in for the game, for testing the hardware layer under it."""

from time import sleep_ms, ticks_diff, ticks_ms

from handheld import scheduler
from handheld.hardware import roles
from handheld.hardware.device import Device
from handheld.storage.state import Settings
from pico_okey.sim import Simulator

RED, BLUE = (255, 0, 0), (0, 0, 255)


def paint(device):
    """Blue, with a red mark of 8 x 4 pixels in the top left corner."""
    lcd = device.lcd
    lcd.window(0, 0, lcd.width, lcd.height)
    lcd.send(b"\x00\x1f" * (lcd.width * lcd.height))
    lcd.window(0, 0, 8, 4)
    lcd.send(b"\xf8\x00" * 32)
    device.frame_done()


class ProbeApp:
    """Records what the scheduler asks of it. `work` is called at each step and gives its result."""

    def __init__(self, device):
        self.device = device
        self.presses = []
        self.repeats = []
        self.step_times = []
        self.flushes = 0
        self.work = lambda: -1
        self._started = ticks_ms()
        paint(device)
        self.lit_at = ticks_ms()

    def listens(self):
        return True

    def key(self, role, repeat):
        (self.repeats if repeat else self.presses).append(roles.NAMES[role])

    def step(self, now_ms):
        self.step_times.append(ticks_diff(now_ms, self._started))
        return self.work()

    def flush(self):
        self.flushes += 1


def settings_with(**values):
    settings = Settings()
    for name, value in values.items():
        setattr(settings, name, value)
    return settings


def probe(board="waveshare_1_3", settings=None, loading_ms=0, **options):
    """A simulator that runs a ProbeApp."""

    def main():
        import board_config

        device = Device(board_config)
        device.configure(*(settings or Settings()).for_device())
        sleep_ms(loading_ms)
        app = Simulator.running.globals["app"] = ProbeApp(device)
        scheduler.run(device, app)

    simulator = Simulator(board, main=main, **options)
    simulator.settle()
    return simulator


def write_flash(sim, ms):
    """What a save does to the keys: it says that the flash is busy, and holds interrupts back."""
    sim.device.keys.flash_busy[0] = 1
    sim.pico.stall(ms)
    sim.device.keys.flash_busy[0] = 0


def wait_for_key(device):
    """Block the firmware until a key is pressed, and give its role."""
    while (role := device.keys.next_role(ticks_ms())) < 0:
        device.rest(None)
    return role
