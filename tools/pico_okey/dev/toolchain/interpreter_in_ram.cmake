# MicroPython's linker script keeps the interpreter out of flash by naming gc.c.obj, vm.c.obj and
# parse.c.obj, but this SDK's objects end in .c.o, so nothing matches. Link with a mended copy of
# the script, which leaves a checkout as it is.
function(keep_interpreter_in_ram)
    get_target_property(original firmware PICO_TARGET_LINKER_SCRIPT)
    if(original)
        file(READ ${original} script)
        string(REGEX REPLACE "\\*(gc|vm|parse)\\.c\\.obj" "*py/\\1.c.o*" script "${script}")
        file(GENERATE OUTPUT ${CMAKE_BINARY_DIR}/interpreter_in_ram.ld CONTENT "${script}")
        pico_set_linker_script(firmware ${CMAKE_BINARY_DIR}/interpreter_in_ram.ld)
    endif()
endfunction()

cmake_language(DEFER CALL keep_interpreter_in_ram)
