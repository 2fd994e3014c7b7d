"""The one routine that only an Arm core can run. The simulator replaces this module."""

# The assembler's mnemonics and registers are names that only MicroPython's compiler knows.
# mypy: ignore-errors
# ruff: noqa: F821, ANN001, ANN201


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
