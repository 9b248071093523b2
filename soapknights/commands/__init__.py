"""One module for each command, with a `run` that returns the exit status."""


class CommandError(Exception):
    """The command cannot go on. The message is one line for the user."""
