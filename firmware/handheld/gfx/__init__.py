"""Drawing without a frame buffer: a list of shapes, painted band by band where it changed."""
