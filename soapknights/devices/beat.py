"""Keeps a world's ticks in time with a tune. The tune leads, since the ear is the keener judge."""

from pygame.math import clamp

from soapknights.world.tuning import BEAT, TICKS_PER_SECOND

BAR = 4 * BEAT
# The tunes that have a beat every BEAT ticks, and how many bars each lasts.
BARS = {"works": 28, "pistons": 24, "boiler": 24, "fatberg": 32, "dragon": 24, "overworld": 24}

_SLACK = 0.75  # ticks: the mixer's clock is no truer than this
_PULL, _MOST_PULL = 0.04, 0.08  # the share of speed that is added for a tick of lag, and at most
_MOST_OWED = 5  # ticks of lag, beyond which hit-stop would be heard as a stumble
_LOST = 12  # ticks of lag that would take too long to make up


class Beat:
    """A small lag is made up by the game's speed, and a large one by moving the tune."""

    def __init__(self) -> None:
        self.lag = 0.0  # ticks by which the world is behind the nearest like place in a bar
        self.lost = False  # the tune must be moved
        self._patience = 0  # ticks until it may be
        self._next_patience = 0

    @property
    def speed(self) -> float:
        """How fast the game should run."""
        beyond = self.lag - clamp(self.lag, -_SLACK, _SLACK)
        return 1 + clamp(beyond * _PULL, -_MOST_PULL, _MOST_PULL)

    @property
    def can_wait(self) -> bool:
        """Whether the world can afford to stand still for a tick."""
        return self.lag < _MOST_OWED

    def compare(self, tick: int, seconds: float) -> None:
        """Once a tick, with how far the tune has got."""
        self.lag = _lag(tick, seconds)
        self._patience = max(self._patience - 1, 0)
        self.lost |= abs(self.lag) > _LOST and not self._patience

    def rest(self) -> None:
        """Once a tick, while there is nothing to keep together."""
        self.lag, self.lost = 0, False
        self._patience = self._next_patience = 0

    def join(self, tune: str, tick: int, seconds: float | None) -> float:
        """The second to play a tune from: near where it had got to, or else in its first bar."""
        self.lag, self.lost = 0, False
        # Ever more seldom, or a machine that cannot keep up would chop the tune to pieces.
        self._patience, self._next_patience = self._next_patience, 2 * self._next_patience + BAR
        if seconds is None:
            return tick % BAR / TICKS_PER_SECOND
        place = round(seconds * TICKS_PER_SECOND - _lag(tick, seconds))
        return place % (BARS[tune] * BAR) / TICKS_PER_SECOND


def _lag(tick: int, seconds: float) -> float:
    return (seconds * TICKS_PER_SECOND - tick + BAR / 2) % BAR - BAR / 2
