"""Starting up, the hardware check, and what happens after a crash."""
