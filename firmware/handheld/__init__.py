"""The handheld: hardware and storage below, drawing, screens and text above."""
