"""Start the handheld, and start it again after a fault."""

from time import ticks_diff, ticks_ms

import board_config

# Each nested import takes C stack, of which there is little, so the deepest chain is begun here.
import okey.round  # noqa: F401
from handheld import scheduler
from handheld.hardware.device import Device
from handheld.storage.store import Store


def play(device: Device, store: Store) -> None:
    # Imported here so that a failure to load it reaches the crash screen too.
    from handheld.app import App

    device.apply(store.state.settings)
    scheduler.run(device, App(device, store))


def main() -> None:
    device = Device(board_config)
    store = Store()
    store.load()
    recovery = None
    while True:
        started = ticks_ms()
        try:
            play(device, store)
        except Exception as error:  # not KeyboardInterrupt: Ctrl-C ends the program
            from handheld.faults import Recovery

            recovery = recovery or Recovery(device, store)
            recovery.recover(error, ticks_diff(ticks_ms(), started))


if __name__ == "__main__":
    main()
