"""Presses that come too early to be meant for a screen."""

from handheld.hardware import roles


def press_while_it_is_drawn(player, screen_name, *names):
    """The next time that this screen is drawn, make whole presses before it is on the glass."""
    glass, pico = player.app.shell.glass, player.simulator.pico
    present = glass.present

    def present_and_press():
        present()
        if player.screen_name != screen_name:
            return
        glass.present = present
        for name in names:
            key = player.app.device.keys.roles.index(roles.NAMES.index(name))
            for down in True, False:
                pico.set_key(pico.board.KEY_PINS[key], down)
                pico.spend(30_000)

    glass.present = present_and_press
