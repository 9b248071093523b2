"""Several tries at a level, summed up."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from soapknights.rating.attempt import Harm, Log
from soapknights.rating.guide import Guide
from soapknights.rating.itinerary import stops_of
from soapknights.rating.player import Player
from soapknights.rating.screens import Screen, screens_of
from soapknights.rating.slack import COMFORTABLE, Timing
from soapknights.world.controls import Controls
from soapknights.world.geometry import Point
from soapknights.world.level import Level

TRIES = 5


@dataclass(frozen=True)
class Rating:
    tries: list[Log]
    screens: list[Screen]
    survey: Log  # of the most forgiving way, with no mistakes
    tight: list[Timing]  # the presses on that way that are not comfortable, the tightest first

    @property
    def door_slack(self) -> int | None:
        """Ticks, in the tightest press that a win needs, up to a comfortable number.

        It is None if the survey found no win.
        """
        if not self.survey.won:
            return None
        return self.tight[0].slack if self.tight else COMFORTABLE

    def screen_at(self, point: Point) -> Screen:
        whole = self.screens[0].box.union(self.screens[-1].box)
        spot = Rect(point, (1, 1)).clamp(whole)
        return next(screen for screen in self.screens if screen.box.contains(spot))

    def mean(self, *harms: Harm, screen: Screen | None = None) -> float:
        """How many of those he comes to in a try."""
        places = [at for log in self.tries for harm, at in log.harms if harm in harms]
        return sum(screen in (None, self.screen_at(at)) for at in places) / len(self.tries)

    def game_overs(self, screen: Screen) -> float:
        """In an average try."""
        places = [at for log in self.tries for at in log.game_overs]
        return sum(self.screen_at(at) == screen for at in places) / len(self.tries)


def rate(level: Level, flawless: Sequence[Controls], seed: int = 0, tries: int = TRIES) -> Rating:
    """`flawless` is a run with that seed, which shows him in what order to do things."""
    stops, guide = stops_of(level, seed, flawless), Guide()
    surveyor = Player(level, stops, guide, None)
    survey = surveyor.play()
    # Taken before the tries, so that their number cannot change it.
    timings = [guide.widest[key] for key in surveyor.crossed if key in guide.widest]
    tight = sorted(
        (each for each in timings if each.slack < COMFORTABLE), key=lambda each: each.slack
    )
    logs = [Player(level, stops, guide, number).play() for number in range(1, tries + 1)]
    return Rating(logs, screens_of(level.terrain), survey, tight)
