"""A stand-in for the game's files that installs in a moment, and that `flash` sees running."""

from pico_okey.install import bundle

SMALL_GAME = {
    bundle.MAIN: bundle.SIGNATURE
    + b"""import machine
class app:
    class device:
        lit = True
for tick in range(1_000_000):
    print("the game runs", tick)
    machine.lightsleep(200)
"""
}
