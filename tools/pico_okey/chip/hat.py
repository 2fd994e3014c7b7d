"""A board's panel, keys and battery, wired to the emulated chip's pins."""

from functools import partial

from rp2040py.gpio_pin import GPIOPinState

from pico_okey.boards import Board
from pico_okey.chip.peripherals import Pwm, Spi, SpiDma
from pico_okey.chip.processor import Processor
from pico_okey.sim.panel import Panel

_SPI_FUNCTION, _PWM_FUNCTION = 1, 4
_FIRST_ADC_PIN = 26
_BATTERY_MV = 3900


class Hat:
    def __init__(self, processor: Processor, board: Board) -> None:
        self._board = board
        self._clock = processor.clock
        self._pins = processor.mcu.gpio
        self._closed: set[int] = set()
        self.last_pixel_ns = 0.0
        self._spi = Spi(processor, board.panel.spi, self._transmit, self._let_go_of_clock)
        SpiDma(processor, self._spi)
        self._pwm = Pwm(processor, self._light)
        for pin in (board.panel.cs, board.panel.dc, board.panel.reset):
            if pin is not None:
                self._pins[pin].add_listener(partial(self._drive, pin))
        if board.panel.backlight is not None:
            self._pins[board.panel.backlight].add_listener(lambda new, old: self._light())
        if battery := board.battery:
            reading = round(_BATTERY_MV / battery.divider / 3300 * 4095)
            processor.mcu.adc.channel_values[battery.pin - _FIRST_ADC_PIN] = reading
        processor.on_reset.append(self._light)

    def power_on(self) -> Panel:
        """Start with a panel that has nothing in its memory."""
        self._panel = Panel(self._board, lambda: self._clock.nanos / 1000)
        return self._panel

    def set_contact(self, pin: int, closed: bool) -> None:
        """An open contact leaves the pin floating, so a key works only with the right pull on."""
        if closed and pin not in self._closed:
            self._closed.add(pin)
            self._pins[pin].set_input_value(self._board.keys_active == "high")
        elif not closed and pin in self._closed:
            self._closed.remove(pin)
            self._pins[pin].release_input()

    def _drive(self, pin: int, state: GPIOPinState, previous: GPIOPinState) -> None:
        if state in (GPIOPinState.LOW, GPIOPinState.HIGH):
            self._panel.set_pin(pin, state == GPIOPinState.HIGH)

    def _transmit(self, data: bytes) -> None:
        wiring = self._board.panel
        if all(self._pins[p].function_select == _SPI_FUNCTION for p in (wiring.sck, wiring.mosi)):
            before = self._panel.pixel_bytes
            self._panel.receive(data, self._spi.hertz, self._spi.mode)
            if self._panel.pixel_bytes != before:
                self.last_pixel_ns = self._clock.nanos

    def _let_go_of_clock(self) -> None:
        idles_high = self._spi.mode & 2
        if idles_high and self._pins[self._board.panel.sck].function_select == _SPI_FUNCTION:
            self._panel.stray_clock()

    def _light(self) -> None:
        number = self._board.panel.backlight
        if number is None:
            return
        pin = self._pins[number]
        is_pwm = pin.function_select == _PWM_FUNCTION
        high = pin.value == GPIOPinState.HIGH
        self._panel.set_backlight(self._pwm.duty(number) if is_pwm else float(high))
