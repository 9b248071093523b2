"""Plays a World through Controls alone, on maps that it has never seen.

`chart` guesses how far things are, `navigator` finds an exact way by rehearsing `manoeuvres`,
`tactics` fights and dodges, and `pilot` puts them together.
"""

from soapknights.autopilot.pilot import Outcome, Progress, solve

__all__ = ["Outcome", "Progress", "solve"]
