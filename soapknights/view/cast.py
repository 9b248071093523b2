"""Chooses the picture for the knight and for everything else that is in view."""

import math
from collections.abc import Callable, Iterator, Mapping

from pygame import Rect

from soapknights.devices import images
from soapknights.devices.images import Blit, Clip, Tint
from soapknights.view.costumes import clips_of, is_in_costume, paint_costume
from soapknights.view.easing import Easing
from soapknights.view.knights import SHEETS
from soapknights.view.painters import Easel, paint, paint_in_front
from soapknights.view.painters.easel import Pluck, ninth, squashed
from soapknights.view.painters.hotplate import paint_steam
from soapknights.view.painters.lamp import paint_lamp_irons
from soapknights.view.painters.piston import paint_mounts
from soapknights.view.painters.plume import load_billows
from soapknights.view.painters.soot_wall import paint_fans
from soapknights.view.painters.wand import paint_wafts
from soapknights.view.painters.wheel import paint_chains
from soapknights.world.actor import Actor
from soapknights.world.company import is_ripe
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.enemies.grime import Grime
from soapknights.world.enemies.gull import Gull
from soapknights.world.enemies.slush import Slush
from soapknights.world.geometry import Point, distance
from soapknights.world.knight import tuning
from soapknights.world.knight.knight import Knight
from soapknights.world.knight.poses import GUN_CLIPS
from soapknights.world.projectiles import Water
from soapknights.world.thing import Thing
from soapknights.world.toys.gust import Gust
from soapknights.world.toys.hotplate import Hotplate
from soapknights.world.toys.piston import Piston
from soapknights.world.world import World

Portrayal = tuple[Actor | None, list[Blit]]  # pictures placed in the level, and whose they are

_IN_THE_BUBBLE = 16  # how far its middle is over his feet
_OVERHANG = 128  # how far a picture may stand out from its box
_SCATTER = 640  # and how far a gull, or half a slush, may be from it
_BEAD_SPACING = (2, 4)  # ticks of flight between a drop and the streaks that join it to the next
_TALL = 40
_BLINK_TICKS = 4
_UNSQUASH_TICKS = 4
# Out from under a piston, tick by tick: the share of the way that is left, and how flat he is.
_SQUIRT = (
    *((1, 0.45), (0.9, 0.6), (0.6, 0.6), (0.3, 0.55), (0.1, 0.5), (0, 0.4), (0, 0.2)),
    *((0, flat) for flat in (0, -0.25, -0.3, -0.25, -0.1, 0.1, 0.15, 0.1)),
)
_LONGEST_SQUIRT = 200  # any further, and he has been put back on safe ground
# For a hero who has no pictures of himself in water.
_ON_LAND = {"float": "idle", "paddle": "run", "plunge": "fall"} | dict.fromkeys(
    ("dart", "surge", "pop"), "rise"
)


def load_sheets(world: World) -> None:
    """Read every sheet now: a boss's would stall the frame in which it comes into view."""
    for thing in world.things:
        if thing.seen:
            images.sprites(thing.kind)
        if thing.placement.costume:
            clips_of(thing.placement.costume)
    if any(isinstance(toy, Hotplate | Piston) for toy in world.toys):
        load_billows()


class Cast:
    def __init__(self, world: World) -> None:
        self._world = world
        self.tints: dict[int, tuple[Tint, int]] = {}  # by a thing's number, until a tick
        self._squashes: dict[int, tuple[float, int]] = {}  # by seat
        self.popped: tuple[Point, int] | None = None  # where and when a knight's bubble last was
        self.plucks: dict[int, Pluck] = {}  # by seat
        self.bounces: dict[int, int] = {}  # by a toy's number, the tick of the last
        self._squirts: dict[Knight, tuple[Point, int]] = {}  # from where, and since when
        self.overtime = 0  # ticks since the world finished; its last clips play on
        self.slumps = [0, 0]  # by seat, how far one who ended in the air has dropped
        self.easing = Easing()
        self.flashes = True
        self.knight_shown = True
        self.hero: Mapping[str, Clip] | None = None  # pictures in place of the first knight's
        self.cheering = False  # whenever he stands still
        self.bob: Callable[[Knight], int] = lambda _knight: 0  # how far waves lower him
        self.shown: list[Portrayal] = []  # by the last call of `blits`

    def blits(self, world: World, view: Rect, tick: int) -> list[Blit]:
        things = _in_sight(world, view)
        tints = {n: tint for n, (tint, until) in self.tints.items() if tick < until}
        easel = Easel(
            world,
            view,
            tick,
            self.overtime,
            tints if self.flashes else {},
            self.plucks.values(),
            flashes=self.flashes,
            bounces=self.bounces,
        )
        blits = [*paint_fans(easel), *paint_mounts(easel)]
        shown = self.shown = [
            (None, [*paint_lamp_irons(easel), *paint_steam(easel), *paint_chains(easel)])
        ]
        shown += [(thing, _portrait(thing, easel)) for thing in sorted(things, key=_depth)]
        shown.append((None, [*paint_wafts(easel)]))
        shown += [(knight, [*self.knight(knight, tick)]) for knight in world.knights[::-1]]
        if self.popped and tick - self.popped[1] < (pop := _film("pop")).ticks:
            shown.append((None, [pop.frame(tick - self.popped[1]).at(*self.popped[0])]))
        shown += [(thing, front) for thing in things if (front := [*paint_in_front(thing, easel)])]
        for shot in world.shots:
            frame = images.sprites(shot.kind)[shot.clip].frame(shot.frame, shot.facing < 0)
            shown.append((shot, [frame.at(*(shot.feet if shot.grounded else shot.box.center))]))
        shown += [(drop, [*_jet(drop)]) for drop in world.drops]
        for actor, pictures in shown:
            if (lag := self.easing.lag(actor)) != (0, 0):
                pictures[:] = [(image, (x + lag[0], y + lag[1])) for image, (x, y) in pictures]
            blits += pictures
        left, top = view.topleft
        return [(image, (x - left, y - top)) for image, (x, y) in blits]

    def squash(self, at: Point, amount: float, until: int) -> None:
        """The knight whose feet are nearest. A negative amount stretches him."""
        gaps = [distance(knight.feet, at) for knight in self._world.knights]
        self._squashes[gaps.index(min(gaps))] = amount, until

    def squirt(self, knight: Knight, start: Point, tick: int) -> None:
        """Show him flattened there, and then shooting out to where he is."""
        near = distance(start, knight.feet) < _LONGEST_SQUIRT
        self._squirts[knight] = start if near else knight.feet, tick

    def knight(self, knight: Knight, tick: int) -> Iterator[Blit]:
        """His pictures, placed in the level."""
        if not self.knight_shown:
            return
        (x, y), seat = knight.feet, self._world.knights.index(knight)
        tint = self._tint_of(knight)
        clips = self.hero if self.hero and not seat else images.sprites(SHEETS[seat][0]).clips
        bob = self.bob(knight)
        if knight.bubbled:
            bob = round(2 * math.sin(tick / 14))
        clip = clips.get(knight.clip) or clips[_ON_LAND[knight.clip]]
        if self.cheering and knight.clip == "idle":
            clip = clips["cheer"]
        frame = clip.frame(knight.frame + self.overtime, knight.facing < 0, tint)
        amount, until = self._squashes.get(seat, (0, 0))
        (from_x, from_y), since = self._squirts.get(knight, ((x, y), -len(_SQUIRT)))
        if 0 <= tick - since < len(_SQUIRT):
            left, flat = _SQUIRT[tick - since]
            x, y = round(x + (from_x - x) * left), round(y + (from_y - y) * left)
            # Untinted: flat and white, he could not be told from suds.
            frame = squashed(clip.frame(knight.frame, knight.facing < 0), flat)
        elif knight.clip not in GUN_CLIPS and tick < until:
            frame = squashed(frame, amount * min((until - tick) / _UNSQUASH_TICKS, 1))
        yield frame.at(x, y + self.slumps[seat] + bob)
        if knight.bubbled:
            age = knight.bubbled + self.overtime
            state = "form" if age < _film("form").ticks else "ripe" if is_ripe(knight) else "unripe"
            yield _film(state).frame(age).at(x, y - _IN_THE_BUBBLE + bob)
        if knight.clip in GUN_CLIPS:
            gun = images.sprites(SHEETS[seat][1])[f"aim{ninth(knight.aim)}"]
            # He may fire behind him as he slides.
            leftward = knight.aim[0] < 0 if knight.sliding and knight.aim[0] else knight.facing < 0
            x, y = knight.shoulder
            yield gun.frame(knight.frame, leftward, tint).at(x, y + bob)

    def _tint_of(self, knight: Knight) -> Tint:
        """A blow whitens him, and then he blinks until he can be hurt again."""
        if not knight.invulnerable or self.overtime:
            return Tint.NONE
        if not self.flashes:
            return Tint.GHOST
        blinks = (tuning.INVULNERABLE_TICKS - knight.invulnerable) // _BLINK_TICKS
        if blinks == 0:
            return Tint.WHITE
        return Tint.GHOST if blinks > 1 and blinks % 2 else Tint.NONE


def _portrait(thing: Thing, easel: Easel) -> list[Blit]:
    if isinstance(thing, Enemy) and is_in_costume(thing):
        return [*paint_costume(thing, easel)]
    return [*paint(thing, easel)]


def _film(clip: str) -> Clip:
    return images.sprites("RescueBubble")[clip]


def _in_sight(world: World, view: Rect) -> list[Thing]:
    near = view.inflate(2 * _OVERHANG, 2 * _OVERHANG)
    around = world.things_in(view.inflate(2 * _SCATTER, 2 * _SCATTER))
    return [each for each in around if near.colliderect(each.box) or type(each) in (Gull, Slush)]


def _depth(thing: Thing) -> int:
    """Wind at the back, then doors and other tall things, small ones, dirt, and enemies."""
    if isinstance(thing, Gust):
        return -1
    if isinstance(thing, Enemy):
        return 3
    if isinstance(thing, Grime):
        return 2
    return 0 if thing.box.height >= _TALL else 1


def _jet(drop: Water) -> Iterator[Blit]:
    """A drop, and slimmer streaks behind it that join the drops into one jet."""
    sheet, way = images.sprites(drop.kind), ninth((drop.vx, drop.vy))
    x, y = drop.box.center
    for back in (*_BEAD_SPACING[::-1], 0):
        at: Point = round(x - drop.vx * back), round(y - drop.vy * back)
        # A streak's tail would lie across him until it has cleared the muzzle.
        if drop.frame - back >= 4:
            thin = back or drop.frame > tuning.WATER_TICKS - 4
            yield sheet[f"{'thin' if thin else 'dir'}{way}"].frame(drop.frame, drop.vx < 0).at(*at)
