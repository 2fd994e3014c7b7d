"""The error that the command line reports without a traceback."""


class UserError(Exception):
    """A failure whose one-line message names the cause and, where it can, the fix."""
