"""Rates how hard a level is, by having a model of an ordinary player try it.

The `player` goes round the flawless run's `itinerary` by the `guide`'s routes. A route is cut into
`leaps`, and `slack` finds the most forgiving way to time each. In an `attempt` his `hands` are
unsteady and his `eyes` are late. `figures` measures the flawless run, and `report` sums it all up.
"""

from soapknights.rating.figures import Figures, measure
from soapknights.rating.report import TRIES, Rating, rate

__all__ = ["TRIES", "Figures", "Rating", "measure", "rate"]
