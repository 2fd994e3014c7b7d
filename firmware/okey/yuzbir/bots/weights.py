"""The expert's weights, in 250ths of a point of lead. docs/bots-101.md says how they were fitted.

A row for waiting gives what it gains over laying all. *Left* is the hand once all is laid, and
*kept* is the hand that waiting leaves, less what it could lay without the offer. By column:

     1  1                                     8  the chance of opening by melds, of 128
     2  the stock                             9  jokers kept and not left
     3  the threat, in thousandths           10  column 5, while nobody is open
     4  tiles left                           11  column 9, under Fines
     5  100 / tiles left                     12  the offer's number, under Fines
     6  100 / tiles kept                     13  the partner's chance of finishing
     7  numbers kept and not left

A row for a throw gives the worth of keeping a tile. *Doubt* is the chance of never opening by
melds, and *outs* are the unseen tiles that would meld it with a loose one, in eighths. By column:

     1  its number, if it is loose            9  outs
     2  it is in a meld                      10  outs * number
     3  column 2 * number                    11  outs * sure draws
     4  column 2 * doubt                     12  its melds with two unseen tiles * number
     5  its twin is held                     13  unseen tiles that would join it to the table
     6  column 5 * doubt                     14  its number, if the next seat is closed
     7  both twins are loose                 15  column 14 * its melds with two unseen tiles
     8  its unseen twins, where pairs count  16  its number * the threat, in hundredths
"""

# Column 13 is not fitted: it copies column 3, so a partner's finish hurries a lay as a threat does.
# To keep an opening in hand: one by melds, and one by pairs.
WAIT = (
    (9622, 428, -51, -1484, 0, 0, 0, 0, 1750, 141, 8283, 0, -51),
    (5787, -215, -44, 0, -764, 0, 0, 207, -1172, -201, 7585, 0, -44),
)
# To draw, where the offer would open by melds, and by pairs.
DRAW = (
    (7057, 482, -18, -971, -440, 421, -107, 0, 5088, 140, 4450, -269, -18),
    (6380, -491, -11, 0, -1482, 0, 0, 341, 2488, 0, 6256, -474, -11),
)
DRAW_WHEN_OPEN = (-2845, 0, 0, 0, -144, 280, -208, 0, 0, 0, 0, 0, 0)
KEEP_JOKER = (21260, 0, -50, -1771, -174, 0, -129, 0, 0, 0, 1406, 0, 0)

# To throw from a closed hand that is 0, 1, 2 and more pairs short of opening.
CLOSED = (
    (0, 14113, 0, -155, -3963, 88, 958, 0, 0, 7, 0, 0, 0, 74, 0, 0),
    (0, 12166, 283, -104, -7276, 159, 864, 736, 38, 5, -7, 0, 0, 57, 0, 0),
    (54, 11199, 632, -90, -2658, 48, 645, 0, 24, 11, -7, 0, 0, 61, 0, 0),
    (55, 12648, 699, -106, -1742, 16, 691, 0, 0, 14, 0, 0, 0, 66, 0, 0),
)
CLOSED_LAST = (0, 3851, 0, -29, 293, 0, 0, 0, -15, 3, 0, 0, 0, 168, 49, 0)
# To throw from an open hand of up to 3 tiles, of 4, of more, and from one opened by pairs.
OPEN = (
    (-16, 0, 0, 0, 0, 0, 0, 825, 105, -7, 28, 16, 304, 121, -11, -4),
    (-3, 0, 0, 0, 0, 0, 0, 0, 282, -12, 20, 12, 200, 35, -7, -5),
    (-15, 0, 0, 0, 0, 0, 778, 197, 69, -2, 12, 3, 0, 42, 2, -6),
    (-172, 0, 0, 0, 0, 0, 10835, 722, 0, 0, 0, 3, 289, 53, 0, -4),
)
OPEN_LAST = (-318, 0, 0, 0, 0, 0, 312, 366, 14, 0, 0, 6, 166, 266, 22, 0)
# The same to an open seat under Partners, where all that an opponent sheds is the side's loss.
OPEN_LAST_FOR_A_SIDE = (-371, 0, 0, 0, 0, 0, 1674, 2123, 19, 0, 0, 26, 492, 0, 0, 0)
