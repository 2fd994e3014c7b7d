"""Which sheets of glyphs there are, and what lies where in them. `make fonts` draws them.

The two fonts stay in RAM. Any other sheet is there only while a screen draws from it. A sheet is:

    4 bytes       a font's line height, the advance of its space and its count of extra letters;
                  or a portrait's ground, skin and hair colours
    2 bytes each  where each glyph starts. A font has sprites below 32, then ASCII up to 126, then
                  for each extra letter its code and its start
    the glyphs    each five bytes (advance, left + 1, top, width, height), then its pixels, row by
                  row, as two bits of coverage each, lowest bits first

Numbers have their low byte first.
"""

from okey.native import const

# The sheets. Their numbers are those of their records in the assets.
SMALL = const(1)
BODY = const(2)
SHORT_TILE = const(3)
TALL_TILE = const(4)
WIDE_TILE = const(5)
LOGO = const(6)  # the letters O, K, E and Y
TROPHY = const(7)  # a large one, then a small one
SMALL_FACES = const(8)  # one for each of the cast
LARGE_FACES = const(20)
SLIM_TILE = const(32)  # for the fifteen slots of a row in 101
EMBLEMS = const(33)  # one for each table of the cup, then PADLOCK
SHEETS = const(34)

HEADER = const(4)
EXTRA_LETTERS = const(127)
SMALL_LINE = const(16)
BODY_LINE = const(22)
SMALL_FACE = const(20)
LARGE_FACE = const(28)

# In a font.
MISSING = const(0)
# In SMALL.
CHIP_MARKS = const(1)  # by colour
CHIP_CLOVER = const(5)
STARS = const(6)  # by level
TINY_STARS = const(10)
FIGURES = const(13)  # plus a number from 1 to 13, for small tiles
# In a tile's sheet, where 1 to 13 are the numerals.
STAR = const(0)
CLOVER = const(14)
MARKS = const(15)  # by colour
BACK = const(19)
# In EMBLEMS.
PADLOCK = const(7)
# In a portrait.
HAIR = const(0)
FEATURES = const(1)
