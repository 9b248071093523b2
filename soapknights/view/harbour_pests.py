"""What the Harbour's enemies throw about, besides the muck that any enemy does."""

from pygame import Rect

from soapknights.view.harbour import CHIPS
from soapknights.view.particles import SPARKLES
from soapknights.view.reactions import Reactions
from soapknights.world import events
from soapknights.world.enemies.slush import BLOCK, Slush
from soapknights.world.enemies.walrus import Walrus
from soapknights.world.events import Event
from soapknights.world.geometry import Point
from soapknights.world.terrain import TILE
from soapknights.world.world import World

_SLUSH = "sprites/slush"


def react(event: Event, world: World, reactions: Reactions, tick: int) -> list[tuple[str, Point]]:
    """Show it, and give the sounds to play with its own."""
    particles, (x, y) = reactions.particles, event.at
    match event:
        case events.Bounced(bubble=None):
            for thing in world.things_in(Rect(event.at, (0, 0)).inflate(3 * TILE, 4 * TILE)):
                if isinstance(thing, Walrus) and thing.health:
                    reactions.cast.bounces[thing.number] = tick
                    return [("walrus_wobble", event.at)]
        case events.Acted(kind=Slush.__name__, clip="split" | "merge"):
            particles.play("burst", event.at, sheet=_SLUSH)
        case events.Acted(kind=Slush.__name__, clip="pop"):
            particles.play("pop", event.at, sheet=_SLUSH)
            particles.spray(SPARKLES, (x, y - TILE // 2), 4, spread=8)
        case events.Acted(kind=Slush.__name__, clip="skid" | "block"):
            particles.spray(CHIPS, (x, y - 4), 8, spread=BLOCK[0] / 2)
            if reactions.camera.view.collidepoint(event.at):
                reactions.jolt(1, 2 * (event.clip == "skid"))
    return []
