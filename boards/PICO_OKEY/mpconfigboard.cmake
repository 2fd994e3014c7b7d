# A MicroPython board definition: the stock Pico, with the game frozen in.
include(${MICROPY_PORT_DIR}/boards/RPI_PICO/mpconfigboard.cmake)
set(MICROPY_FROZEN_MANIFEST ${MICROPY_BOARD_DIR}/manifest.py)

# MicroPython aligns frozen Thumb code to two bytes, but on this core viper reads its large
# constants from words beside the code. In a function that lands between words they are wrong.
set_source_files_properties(${CMAKE_BINARY_DIR}/frozen_content.c PROPERTIES
    COMPILE_OPTIONS "-Daligned(bytes)=aligned((bytes)<4?4:(bytes))")
