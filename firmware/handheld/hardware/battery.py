"""A battery gauge from the voltage on an ADC pin."""

from time import ticks_diff, ticks_ms

from machine import ADC, Pin

from okey.native import const

_REFERENCE_MV = const(3300)
_SAMPLES = const(8)
_FRESH_MS = const(5000)
_STEADY_PERCENT = const(2)  # noise smaller than this does not move the gauge


class Battery:
    def __init__(self, pin: int, divider_percent: int, empty_mv: int, full_mv: int) -> None:
        self._adc = ADC(Pin(pin))
        self._full_scale_mv = _REFERENCE_MV * divider_percent // 100
        self._empty_mv = empty_mv
        self._full_mv = full_mv
        self._percent = self._measure()
        self._measured_at = ticks_ms()

    def percent(self) -> int | None:
        if not 0 <= ticks_diff(ticks_ms(), self._measured_at) < _FRESH_MS:
            self._measured_at = ticks_ms()
            old = self._percent
            new = self._measure()
            if old is None or new is None or new in (0, 100) or abs(new - old) >= _STEADY_PERCENT:
                self._percent = new
        return self._percent

    def _measure(self) -> int | None:
        total = 0
        for _ in range(_SAMPLES):
            total += self._adc.read_u16() >> 4
        millivolts = total // _SAMPLES * self._full_scale_mv // 4095
        if millivolts < self._empty_mv // 2:
            return None  # too low to be running from: no battery, or a Pico W's radio pin
        percent = (millivolts - self._empty_mv) * 100 // (self._full_mv - self._empty_mv)
        return max(0, min(100, percent))
