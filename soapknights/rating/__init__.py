"""Rates how hard a level is, by having a model of an ordinary player try it.

The `player` goes round the flawless run's `itinerary` by the `guide`'s routes. A route is cut into
`leaps`, and `slack` finds the most forgiving way to time each, as `dashes` does for a race against
a toy. In an `attempt` his `hands` are unsteady, his `eyes` are late, and `flying` steers him back.
`figures` measures the flawless run, and `report` sums it all up by `screens`.
"""

from soapknights.rating.figures import Figures, measure
from soapknights.rating.report import TRIES, Rating, rate

__all__ = ["TRIES", "Figures", "Rating", "measure", "rate"]
