"""The palette. A colour is an index into it; the first four are the tile colours, in order."""

from okey.native import const

RED = const(0)
YELLOW = const(1)
BLUE = const(2)
BLACK = const(3)
IVORY = const(4)
IVORY_EDGE = const(5)
FRESH = const(6)
FELT = const(7)
FELT_DARK = const(8)
NIGHT = const(9)
WOOD = const(10)
WOOD_DARK = const(11)
WHITE = const(12)
MIST = const(13)
GOLD = const(14)
JOKER = const(15)
CLOVER = const(16)
CURSOR = const(17)
MINT = const(18)
DULL = const(19)
SKIN = const(20)
TAN = const(21)
ROSE = const(22)
SKY = const(23)
GREY = const(24)
PARTNER = const(25)

# RGB565, high byte first, as the panel takes it.
STANDARD = (
    b"\xb8\x86"  # red        #B81030
    b"\xc3\xa0"  # yellow     #C07400
    b"\x0a\xdd"  # blue       #0858E8
    b"\x10\x83"  # black      #101018
    b"\xff\xdd"  # ivory      #F8F8E8
    b"\xc5\xb1"  # ivory edge #C0B488
    b"\xd7\xbf"  # fresh      #D0F4F8
    b"\x13\x28"  # felt       #106440
    b"\x0a\x45"  # felt, dark #084828
    b"\x01\x03"  # night      #002018
    b"\x9a\xc5"  # wood       #985828
    b"\x59\x82"  # wood, dark #583010
    b"\xff\xff"  # white      #F8FCF8
    b"\xb6\xd8"  # mist       #B0D8C0
    b"\xfe\x88"  # gold       #F8D040
    b"\x60\xf6"  # joker      #601CB0
    b"\x0c\x25"  # clover     #088428
    b"\x27\x3f"  # cursor     #20E4F8
    b"\xcf\xd7"  # mint       #C8F8B8
    b"\xd6\xb8"  # dull       #D0D4C0
    b"\xfe\x74"  # skin       #F8CCA0
    b"\xdd\x0e"  # tan        #D8A070
    b"\xeb\xd0"  # rose       #E87880
    b"\x75\x9c"  # sky        #70B0E0
    b"\xde\xdc"  # grey       #D8D8E0
    b"\x12\x51"  # partner    #104888
)
PALETTE = bytearray(STANDARD)  # in use: cup/felt.py changes the felt's shades
