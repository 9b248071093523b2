"""The stop at the very end of the road, where the true ending can be seen again."""

from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.language import _, ngettext
from soapknights.scenes.ending.order import show_ending, show_great_duck, show_totals
from soapknights.scenes.game import Game
from soapknights.scenes.levels.details import draw_mark
from soapknights.scenes.levels.entry import Entry
from soapknights.scenes.scene import Choices
from soapknights.ui import text
from soapknights.view.voyage.feats import Feats
from soapknights.world.geometry import Point

_HER_PLACE = 42, 104  # from the stop


@dataclass(frozen=True)
class Seaside(Entry):
    ducks_lacking: int = 0

    @property
    def picture(self) -> str:
        return "settings/harbour/cards/fatberg"

    def choices(self, game: Game) -> Choices:
        return [
            (_("The Ending"), partial(show_ending, game)),
            (_("Great Duck"), None if self.ducks_lacking else partial(show_great_duck, game)),
            (_("Credits"), game.routes.credits),
            (_("Totals"), partial(show_totals, game)),
        ]

    def draw_stop(self, canvas: Surface, at: Point, tick: int) -> None:
        draw_mark(canvas, "stop_won", *at, tick)
        if not self.ducks_lacking:
            duck = images.sheet("ui/voyage/glimpses")["map"].frame(tick)
            canvas.blit(*duck.at(at[0] + _HER_PLACE[0], at[1] + _HER_PLACE[1]))

    def draw_details(self, canvas: Surface, box: Rect) -> None:
        asleep = ngettext(
            "Somebody very large is asleep out there. {count} more duck would wake her.",
            "Somebody very large is asleep out there. {count} more ducks would wake her.",
            self.ducks_lacking,
        )
        awake = _("The Great Duck is now marked on all charts.")
        text.LABEL.draw(canvas, self.title.upper(), box.x, box.y)
        text.BODY.draw(canvas, _("The river runs clean all the way."), box.x, box.y + 15)
        words = asleep.format(count=self.ducks_lacking) if self.ducks_lacking else awake
        text.NOTE.draw(canvas, words, box.x, box.y + 28)


def seaside_of(feats: Feats) -> Seaside | None:
    """Once he has got there."""
    seaside = Seaside("", _("The Sea"), None, {}, ducks_lacking=feats.ducks_lacking)
    return seaside if feats.reached_the_sea else None
