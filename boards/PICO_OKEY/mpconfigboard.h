// The stock Pico's settings keep its file system where it is, so saves survive a change of UF2.
#include "boards/RPI_PICO/mpconfigboard.h"

// `pico-okey flash` knows a frozen build by this name.
#undef MICROPY_HW_BOARD_NAME
#define MICROPY_HW_BOARD_NAME "Pico Okey"

// The game and MicroPython must share the 640 KiB before the file system, so these parts stay
// out. The game, its tools and mpremote use none of them.
#define MICROPY_HW_ENABLE_USB_RUNTIME_DEVICE (0)
#define MICROPY_PY_ASYNCIO (0)
#define MICROPY_PY_BUILTINS_COMPLEX (0)
#define MICROPY_PY_CMATH (0)
#define MICROPY_PY_HEAPQ (0)
#define MICROPY_PY_MATH (0)
#define MICROPY_PY_PLATFORM (0)
#define MICROPY_PY_RE (0)
#define MICROPY_PY_UCTYPES (0)

// The game runs on one core, and without threads no allocation takes a lock.
#define MICROPY_PY_THREAD (0)

// Tracebacks name their files without it, and it would take a place in every module's table.
#define MICROPY_PY___FILE__ (0)
