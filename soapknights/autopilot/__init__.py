"""Plays a World through Controls alone, on maps that it has never seen.

`chart` guesses how far things are, `navigator` finds an exact way by rehearsing `manoeuvres`,
`errands` holds what it is asked and what its failures show, `tactics` fights and dodges, `pilot`
puts them together, and `solving` undoes its wrong turns.
"""

from soapknights.autopilot.pilot import Progress
from soapknights.autopilot.solving import Outcome, solve

__all__ = ["Outcome", "Progress", "solve"]
