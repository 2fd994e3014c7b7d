"""What only a developer runs: builds of MicroPython, the benchmark, the fitting and generators."""
