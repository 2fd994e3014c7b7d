"""Host tools for Pico Okey: the `pico-okey` command."""
