"""The routines that only an Arm core can run. The simulator replaces this module.

The keys' interrupt handler is here because MicroPython checks the C stack before it enters
bytecode, native or viper code, and a handler that fails the check is removed, or halts the chip.
Assembler is entered unchecked, and this calls nothing and cannot raise.
"""

# The assembler's mnemonics and registers are names that only MicroPython's compiler knows.
# mypy: ignore-errors
# ruff: noqa: F821, ANN001, ANN201, ANN202

import os
from struct import pack

from okey.native import const

# The handler's memory, by byte offset.
_CHANGED = const(0)
_HEAD = const(1)  # the next slot of the queue
_FLASH_BUSY = const(2)
_CLOCK = const(4)  # the address of the microsecond counter
_INPUTS = const(8)  # the address of the pins' levels
_OPEN_LEVELS = const(12)  # what the pins read when no key is down
_STATES = const(16)  # a byte for each of 12 keys at most
_RULES = const(28)
_QUEUE = const(60)
_QUEUE_SIZE = const(31)
_ROWS = const(92)  # a row for each key, of:
_PIN = const(0)  # the address of its `Pin`
_BIT = const(4)  # its bit of the levels
_SINCE = const(8)  # when its state last changed
_ROW_SIZE = const(12)

_SETTLE_TIME = const(20_000 >> 7)  # 20 ms in units of 128 µs, to fit an instruction
_SAMPLES = const(64)  # of 7 cycles each: a line is closed only if it stays so for 3.5 µs


class _Memory(bytearray):
    # As a method it gets its memory in r0, beside the pin that MicroPython passes in r1.
    @micropython.asm_thumb
    def handler(r0, r1):
        mov(r2, 0)  # r2 = the key, counted from 1
        mov(r3, _ROWS - _ROW_SIZE)
        add(r3, r3, r0)  # r3 = its row
        label(FIND)
        add(r2, 1)
        add(r3, _ROW_SIZE)
        ldr(r4, [r3, _PIN])
        cmp(r4, r1)
        bne(FIND)

        ldr(r1, [r0, _INPUTS])
        ldr(r4, [r3, _BIT])
        ldr(r5, [r0, _OPEN_LEVELS])
        mov(r6, _SAMPLES)
        label(SAMPLE)
        ldr(r7, [r1, 0])
        eor(r7, r5)
        tst(r7, r4)
        beq(OPEN)
        sub(r6, 1)
        bne(SAMPLE)
        mov(r6, 1)  # r6 = closed
        b(SAMPLED)
        label(OPEN)
        mov(r6, 0)
        label(SAMPLED)

        add(r4, r0, r2)
        ldrb(r5, [r4, _STATES - 1])  # r5 = its state
        lsl(r7, r5, 2)  # r6 = 16 * flash busy + 4 * state + 2 * settled + closed
        add(r6, r6, r7)
        ldrb(r7, [r0, _FLASH_BUSY])
        lsl(r7, r7, 4)
        add(r6, r6, r7)
        ldr(r1, [r0, _CLOCK])
        ldr(r1, [r1, 0])  # r1 = now
        ldr(r7, [r3, _SINCE])
        sub(r7, r1, r7)
        lsr(r7, r7, 7)
        cmp(r7, _SETTLE_TIME)
        bcc(EARLY)
        add(r6, 2)
        label(EARLY)

        add(r6, r6, r0)
        ldrb(r6, [r6, _RULES])  # r6 = its next state
        strb(r6, [r4, _STATES - 1])
        cmp(r5, r6)
        beq(DONE)
        str(r1, [r3, _SINCE])
        strb(r2, [r0, _CHANGED])
        cmp(r6, 1)
        bne(DONE)

        ldrb(r5, [r0, _HEAD])  # a press: queue it, unless its slot is still full
        add(r4, r0, r5)
        add(r4, _QUEUE)
        ldrb(r7, [r4, 0])
        cmp(r7, 0)
        bne(DONE)
        strb(r2, [r4, 0])
        add(r5, 1)
        cmp(r5, _QUEUE_SIZE)
        bne(WITHIN)
        mov(r5, 0)
        label(WITHIN)
        strb(r5, [r0, _HEAD])

        label(DONE)


def debouncer(pins: list, numbers: bytes, level: int, rules: bytes) -> tuple:
    """An interrupt handler for these pins, and its `changed`, `flash_busy`, `states` and `queue`.

    It moves the pin's key to the state `rules[16 * flash_busy[0] + 4 * state + 2 * settled +
    closed]`. A key is closed while it reads `level`. When its state changes, `changed[0]` is set,
    and 20 ms later it is settled. On entering state 1 it joins the ring `queue`, as its index plus
    1, and the reader zeroes the slot.
    """
    clock = 0x400B0028 if "RP2350" in os.uname().machine else 0x40054028  # TIMERAWL
    inputs = 0xD0000004  # GPIO_IN
    open_levels = 0 if level else -1
    layout = pack("<IIIi12s32s32s", 0, clock, inputs, open_levels, b"", rules, b"")
    for pin, number in zip(pins, numbers):
        layout += pack("<III", id(pin), 1 << number, 0)
    memory = _Memory(layout)
    view = memoryview(memory)
    return (
        memory.handler,
        view[_CHANGED : _CHANGED + 1],
        view[_FLASH_BUSY : _FLASH_BUSY + 1],
        view[_STATES : _STATES + len(pins)],
        view[_QUEUE : _QUEUE + _QUEUE_SIZE],
    )


@micropython.asm_thumb
def do_nothing(r0):
    # For a timer that only ends a halt. A callback in Python would swallow a Ctrl-C that it met.
    nop()


@micropython.asm_thumb
def wait_for_interrupt(r0):
    # Halt the core until an interrupt, unless the first byte of the buffer in r0 is set.
    # Interrupts are masked so that none can set it between the test and the halt; a masked
    # interrupt still ends the halt, and is served after `cpsie`.
    cpsid(i)
    ldrb(r1, [r0, 0])
    cmp(r1, 0)
    bne(AWAKE)
    wfi()
    label(AWAKE)
    cpsie(i)
