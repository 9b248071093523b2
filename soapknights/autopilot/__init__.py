"""Plays a World through Controls alone, on maps that it has never seen.

`chart` guesses how far things are. `navigator` finds an exact way by trying the `options` of each
spot: `manoeuvres`, rehearsed on a `bench`. `errands` holds what it is asked and what its failures
show, and `prizes` turns each thing's own advice into an errand. `tactics` and `fighting` deal with
enemies, `pilot` puts it all together, and `solving` undoes its wrong turns.
"""

from soapknights.autopilot.ducks import ducks_missed
from soapknights.autopilot.manoeuvres import Tricks
from soapknights.autopilot.pilot import Progress
from soapknights.autopilot.solving import Outcome, solve

__all__ = ["Outcome", "Progress", "Tricks", "ducks_missed", "solve"]
