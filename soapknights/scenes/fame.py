"""The friendly title that each of two knights is given for a level."""

from collections.abc import Sequence

from pygame import Rect, Surface

from soapknights.language import N_, _
from soapknights.ui import panels, text
from soapknights.world import events
from soapknights.world.events import Event

FAME_HEIGHT = 68

# Each title, and what it is for.
TITLES: dict[type[Event] | None, tuple[str, str]] = {
    events.Fired: (N_("Lord High Sprinkler"), N_("Used the most water")),
    events.Slashed: (N_("The Scourer"), N_("Swung the most")),
    events.Dived: (N_("Slipperiest in the Land"), N_("Slid the most")),
    events.Jumped: (N_("Spring Cleaner"), N_("Jumped the most")),
    events.DuckFound: (N_("Friend to Ducks"), N_("Found the most ducks")),
    events.KnightHurt: (N_("Bravest Bar"), N_("Took the knocks, and carried on")),
    events.Bubbled: (N_("Bubble Pilot"), N_("Travelled in style")),
    events.Fidgeted: (N_("Keeper of the Watch"), N_("Kept a good lookout")),
    events.Freed: (N_("Champion Popper"), N_("Came to the rescue")),
    events.Vaulted: (N_("Head of the Team"), N_("Lent a helmet")),
    events.Boosted: (N_("The Latherer"), N_("Sped a friend along")),
    None: (N_("Trusty Companion"), N_("Was there to the end")),
}


def fame_width(claims: Sequence[type[Event] | None]) -> int:
    titles = (TITLES[claim] for claim in claims)
    widths = (max(text.BOLD.width(_(title)), text.SMALL.width(_(why))) for title, why in titles)
    return 38 + max(widths, default=0)


def draw_fame(canvas: Surface, claims: Sequence[type[Event] | None], box: Rect) -> None:
    """At the foot of the box."""
    for seat, claim in enumerate(claims):
        title, reason = TITLES[claim]
        x, y = box.x, box.bottom - FAME_HEIGHT + seat * 33
        panels.draw_widget(canvas, "second_" * seat + "portrait", x, y)
        text.CHOSEN.draw(canvas, _(title), x + 38, y + 5)
        text.NOTE.draw(canvas, _(reason), x + 38, y + 18)
