"""Boards of a user's own, as files."""

from pico_okey import boards

# Everything that differs from the shipped boards at once, on a panel of the other controller.
UNUSUAL = """
like = "pico_game_boy"
keys_active = "high"
[panel]
controller = "ili9341"
width = 320
reset = false
backlight_active = "low"
"""
BARE = 'like = "waveshare_1_3"\n[panel]\ncs = false\nreset = false\n'


def own_board(folder, text):
    path = folder / "own.toml"
    path.write_text(text)
    return boards.load(path)


def sized_board(folder, width, height):
    return own_board(folder, f'like = "waveshare_1_3"\n[panel]\nwidth = {width}\nheight = {height}')
