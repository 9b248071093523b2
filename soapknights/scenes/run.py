"""The clock of the whole run."""

from dataclasses import dataclass


@dataclass
class Run:
    """The levels that Play runs as one. Its clock runs on through restarts and Continue."""

    ticks: int = 0
    assisted: bool = False
