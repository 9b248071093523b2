"""What the Harbour's toys throw about and sound like, and their pictures that are no actor's."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pygame import Rect
from pygame.math import clamp

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.painters import Easel
from soapknights.view.painters.frost import LEDGES, PARTS, WEAK_TICKS, paint_air
from soapknights.view.particles import DROPS, SPARKLES, SUDS, Spray
from soapknights.view.reactions import Reactions
from soapknights.view.sounds import sound_of
from soapknights.world import events
from soapknights.world.events import Event
from soapknights.world.geometry import Point
from soapknights.world.knight.knight import Knight
from soapknights.world.knight.tuning import SMASH_SPEED
from soapknights.world.terrain import TILE, Cell, cells_in
from soapknights.world.toys.frost import Frost, box_of
from soapknights.world.toys.gust import Gust
from soapknights.world.toys.ice import Ice
from soapknights.world.toys.ice_wall import IceWall
from soapknights.world.toys.icicle import FREEBOARD, STANDS, Icicle
from soapknights.world.world import World

SHARDS = "sprites/shards"
CHIPS = Spray(("chip",), speed=1.8, gravity=0.14, drag=0.97, ticks=24, lift=1.0, sheet=SHARDS)
SPLINTERS = Spray(("shard", "chip"), 2.8, 0.2, 0.98, ticks=32, lift=2.0, sheet=SHARDS)
BLOCKS = Spray(("block", "blade", "shard"), 4.4, 0.2, 0.985, ticks=60, lift=2.4, sheet=SHARDS)
_DRIPS = replace(DROPS, speed=0.2, lift=0)
_MOST_CELLS = 8  # of a wall or a floe, that throw pieces
_SMASH_STOP = 4
_HOWL_TICKS, _SKATE_TICKS, _CREAK_TICKS = 30, 10, 20  # between their plays
_LONG_AGO = -1000
_Toy = Frost | Gust | Ice | IceWall | Icicle


class Harbour:
    def __init__(self, world: World, reactions: Reactions) -> None:
        self._world, self._reactions = world, reactions
        self._particles, self._cast = reactions.particles, reactions.cast
        self._toys = [toy for toy in world.toys if isinstance(toy, _Toy)]
        self._frosts = [toy for toy in self._toys if isinstance(toy, Frost)]
        self._gusts = [toy for toy in self._toys if isinstance(toy, Gust)]
        # Elsewhere a fast slide smashes nothing, so nothing should say that it does.
        self._icy = any(isinstance(toy, Ice | IceWall) for toy in self._toys)
        self._tick = 0
        self._due: list[tuple[str, Point]] = []
        self._fast: list[Knight] = []
        self._lid_boxes = self._lids_now()
        self._lids = dict.fromkeys(_cells_of(self._lid_boxes), _LONG_AGO)  # and when each froze
        if self._toys:  # Or their first use would stall a frame.
            images.sheet(SHARDS)
            images.sheet(LEDGES)

    def takes(self, event: Event) -> bool:
        """Show the event, and say whether it is shown and sounded here alone."""
        particles = self._particles
        match event:
            case events.Froze():
                if self._cast.flashes:
                    particles.play("crackle", event.at, sheet=SHARDS)
                particles.spray(CHIPS, event.at, 2)
            case events.Thawed():
                self._melt(event.cells)
            case events.Acted():
                for toy in self._toys:
                    if toy.kind == event.kind and toy.feet == event.at:
                        self._to_acting(toy, event)
                        return True
        return False

    def update(self, tick: int) -> list[tuple[str, Point]]:
        """Once a tick. Gives the sounds to play."""
        self._tick = tick
        if self._cast.overtime:
            self._fast = []
        elif self._toys:
            self._watch_lids()
            self._watch_slides()
            self._watch_ledges()
            for gust in self._gusts if tick % _HOWL_TICKS == 0 else ():
                if gust.clip == "blow":
                    self._sound_all_over("gust_howl", gust.box)
        due, self._due = self._due, []
        return due

    def behind(self, view: Rect) -> list[Blit]:
        """The cold air, placed on the screen."""
        easel = Easel(self._world, view, self._tick, 0, {}, flashes=self._cast.flashes)
        return _on_screen((blit for each in self._frosts for blit in paint_air(each, easel)), view)

    def in_front(self, view: Rect) -> list[Blit]:
        """What goes over the water: its lids, and the prow of a fast slide."""
        return _on_screen(self._lids_and_prows(view), view)

    def _lids_and_prows(self, view: Rect) -> Iterator[Blit]:
        seen = view.inflate(2 * TILE, 2 * TILE)
        for column, row in _cells_of(box.clip(seen) for box in self._lid_boxes):
            lid = images.sheet(LEDGES)[f"lid{column % PARTS}"]
            yield lid.frame(self._tick - self._lids[column, row]).at(column * TILE, row * TILE)
        for knight in self._fast:
            prow = images.sheet(SHARDS)["prow"].frame(self._tick, knight.vx < 0)
            yield prow.at(*knight.feet)

    def _lids_now(self) -> list[Rect]:
        course = self._world.course
        return [plank for plank in course.planks if plank not in course.brittle]

    def _watch_lids(self) -> None:
        if (boxes := self._lids_now()) != self._lid_boxes:
            lids = {cell: self._lids.get(cell, self._tick) for cell in _cells_of(boxes)}
            self._melt(cell for cell in self._lids if cell not in lids)
            self._lid_boxes, self._lids = boxes, lids

    def _watch_slides(self) -> None:
        world, were = self._world, self._fast
        self._fast = [
            each
            for each in world.knights
            if self._icy and each.sliding and abs(each.vx) >= SMASH_SPEED
        ]
        for knight in self._fast:
            if knight not in were:
                self._due.append(("slide_fast", knight.feet))
                self._glitter(knight.box, 6)
            if knight.on_ground:
                self._particles.spray(CHIPS, knight.feet, 1, push=knight.vx / 4)
                if self._tick % _SKATE_TICKS == 0:
                    self._due.append(("skate", knight.feet))

    def _watch_ledges(self) -> None:
        """Weak ones drip, and creak if he is on them."""
        world, dice = self._world, self._particles.random
        for frost in self._frosts if self._tick % 4 == 0 else ():
            weak = [box_of(c) for c, melts in frost.ice.items() if melts - world.tick < WEAK_TICKS]
            if weak:
                x, y = dice.choice(weak).center
                self._particles.spray(_DRIPS, (x, y + 2), 1, spread=4)
            for knight in world.knights if self._tick % _CREAK_TICKS == 0 else ():
                if knight.on_ground and knight.box.move(0, 1).collidelist(weak) >= 0:
                    self._due.append(("ledge_creak", knight.feet))

    def _melt(self, cells: Iterable[Cell]) -> None:
        for box in map(box_of, cells):
            if self._reactions.camera.view.colliderect(box):
                self._particles.play("melt", box.topleft, sheet=LEDGES)

    def _glitter(self, box: Rect, count: int) -> None:
        for at in self._spots(box, count * self._cast.flashes):
            self._particles.spray(SPARKLES, at, 1)

    def _spots(self, box: Rect, count: int) -> Iterator[Point]:
        seen, dice = box.clip(self._reactions.camera.view), self._particles.random
        for _ in range(count if seen else 0):
            yield dice.randrange(seen.left, seen.right), dice.randrange(seen.top, seen.bottom)

    def _sound_all_over(self, name: str, box: Rect) -> None:
        """Air is heard from its nearest part, and only while some of it is in view."""
        if box.colliderect(self._reactions.camera.view):
            x, y = self._world.leader.feet
            at = int(clamp(x, box.left, box.right)), int(clamp(y, box.top, box.bottom))
            self._due.append((name, at))

    def _to_acting(self, toy: _Toy, event: events.Acted) -> None:
        box = toy.box
        if isinstance(toy, Frost | Gust):
            self._sound_all_over(sound_of(event), box)
            self._glitter(box, 14 * (event.clip == "freeze"))
            return
        self._due.append((sound_of(event), event.at))
        if isinstance(toy, Icicle):
            self._to_icicle(toy, event)
        elif event.clip == "smash":
            self._smash(box, event.quake)
        elif isinstance(toy, Ice):
            spray = {"crack": CHIPS, "sink": SPLINTERS, "rise": DROPS}[event.clip]
            for at in self._spots(box.move_to(height=4), min(box.width // TILE, _MOST_CELLS)):
                self._particles.spray(spray, at, 2)

    def _to_icicle(self, icicle: Icicle, event: events.Acted) -> None:
        particles, (x, y) = self._particles, event.at
        if event.clip == "shake":
            particles.spray(CHIPS, (x, icicle.home.top + 8), 6, spread=14)
        elif event.clip == "land":
            particles.spray(SPLINTERS, (x, y - 4), 12, spread=8)
            particles.play("land_dust", event.at)
            if self._reactions.camera.view.collidepoint(event.at):
                self._reactions.jolt(event.quake, 0)
        else:
            surface = x, y - STANDS + FREEBOARD
            particles.spray(replace(DROPS, lift=3, ticks=34), surface, 18, spread=14)
            particles.spray(SUDS, surface, 5, spread=16)

    def _smash(self, wall: Rect, quake: int) -> None:
        """Its pieces go on with whoever broke it."""
        particles = self._particles
        sliders = [k for k in self._world.knights_in(wall.inflate(2 * TILE, 0)) if k.sliding]
        push = sliders[0].vx * 0.5 if sliders else 0
        cells = [*cells_in(wall)]
        for cell in particles.random.sample(cells, min(len(cells), _MOST_CELLS)):
            particles.spray(BLOCKS, box_of(cell).center, 4, spread=10, push=push)
            particles.spray(SPLINTERS, box_of(cell).center, 4, spread=12, push=push / 3)
        if self._cast.flashes:
            particles.play("smash", (wall.centerx, wall.bottom - TILE), sheet=SHARDS)
        self._glitter(wall, 8)
        if self._reactions.camera.view.colliderect(wall):
            self._reactions.jolt(quake, _SMASH_STOP)


def _cells_of(boxes: Iterable[Rect]) -> Iterator[Cell]:
    return (cell for box in boxes if box for cell in cells_in(box))


def _on_screen(blits: Iterable[Blit], view: Rect) -> list[Blit]:
    left, top = view.topleft
    return [(image, (x - left, y - top)) for image, (x, y) in blits]
