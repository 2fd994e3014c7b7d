"""Speed and memory, on the emulated chip or on an attached board. See docs/performance.md."""
