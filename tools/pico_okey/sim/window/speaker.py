"""Plays what the firmware does to the piezo through the computer's speaker."""

from array import array

import pygame

_RATE = 44_100
_LOUDNESS = 2000


class Speaker:
    def __init__(self) -> None:
        """Raises pygame.error where there is no audio device."""
        pygame.mixer.init(_RATE, -16, 1, allowedchanges=0)
        self._channel = pygame.mixer.Channel(0)

    def play(self, tones: list[tuple[int, int, int]]) -> None:
        """Follow these changes of (time, Hz, duty)."""
        for _, hz, duty in tones:
            if duty:
                half = _RATE // (2 * hz)
                wave = array("h", [_LOUDNESS] * half + [-_LOUDNESS] * half)
                self._channel.play(pygame.mixer.Sound(buffer=wave * 20), loops=-1)
            else:
                self._channel.fadeout(15)  # not at once, or a click within one frame is lost
