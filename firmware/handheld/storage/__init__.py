"""What outlives a power cut: the state, its format, and the files that hold it."""
