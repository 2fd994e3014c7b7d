"""Keeps the panel equal to the latest frame, sending only what changed."""

from array import array

from handheld.gfx import colours
from handheld.gfx.canvas import BAND_PIXELS, Canvas
from handheld.gfx.raster import AREA_FIELDS, LEFT, ROWS, SPAN_ROWS, TOP, WIDTH, mark_changes
from handheld.gfx.thumb import locate, paint_band
from okey.native import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

# About 12 ms of painting on the chip; keys are served between slices.
_SLICE_PIXELS = const(28_000)
_BUSY_ROWS = const(2)


class Glass:
    def __init__(self, lcd: "Any") -> None:
        self._lcd = lcd
        self.canvas = Canvas(lcd.width, lcd.height)
        self._area = array("H", [0] * AREA_FIELDS)
        # What is still to be painted; `right` is 0 where nothing is.
        self._spans = array("H", [0, 0] * ((lcd.height + SPAN_ROWS - 1) // SPAN_ROWS))
        self.forget()

    def forget(self) -> None:
        """Make the next frame repaint the whole panel."""
        self._forgotten = True

    def present(self) -> None:
        """Take what the canvas holds as the frame to show, and clear the canvas."""
        canvas, spans = self.canvas, self._spans
        if self._forgotten:
            self._forgotten = False
            spans[:] = array("H", [0, canvas.width] * (len(spans) // 2))
        else:
            mark_changes(spans, canvas.shown, canvas.frame)
        canvas.show()

    def show_busy(self) -> None:
        """A line along the top edge until the next frame: the key was heard, and code loads."""
        width = self.canvas.width
        if not self._forgotten and self._spans[1] != width:
            self._lcd.window(0, 0, width, _BUSY_ROWS)
            row = bytes(colours.PALETTE[2 * colours.GOLD : 2 * colours.GOLD + 2]) * width
            for _ in range(_BUSY_ROWS):
                self._lcd.send(row)
            self._spans[0], self._spans[1] = 0, width

    def drop_sheets(self) -> None:
        """Make room between two screens, unless the last has kept shapes that it may repeat."""
        if not self.canvas.kept:
            self.canvas.reset()
            locate(self.canvas.sheets)

    def paint(self) -> bool:
        """Send one slice of the changes. True once the panel shows the whole frame."""
        lcd, spans, canvas, band = self._lcd, self._spans, self.canvas, self.canvas.frame
        frame, sheets, area = canvas.shown, locate(canvas.sheets), self._area
        send = lcd.send
        budget, index, end = _SLICE_PIXELS, 0, len(spans)
        while index < end:
            left, right = spans[index], spans[index + 1]
            if not right:
                index += 2
                continue
            if budget <= 0:
                break
            width, top = right - left, index // 2 * SPAN_ROWS
            # Equal spans share one window, and so its cost.
            while index < end and spans[index + 1] == right and spans[index] == left and budget > 0:
                spans[index + 1] = 0
                index += 2
                budget -= width * SPAN_ROWS
            bottom = min(index // 2 * SPAN_ROWS, canvas.height)
            lcd.window(left, top, width, bottom - top)
            rows = BAND_PIXELS // width
            area[LEFT], area[WIDTH], area[ROWS] = left, width, rows
            pixels = band[: width * rows]
            while top < bottom:
                area[TOP] = top
                if top + rows > bottom:
                    area[ROWS], pixels = bottom - top, band[: width * (bottom - top)]
                paint_band(band, frame, sheets, area)
                send(pixels)
                top += rows
        canvas.clear()
        return index == end
