"""The Fatberg's bulk, behind the toys that are stuck in it, and what its moves throw about."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace

from pygame import Color, Rect, Surface

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.fatberg import parts
from soapknights.view.fatberg.parts import SHEET
from soapknights.view.fatberg.pose import BOBBING_UP, SURFACING, eased, pose_of
from soapknights.view.harbour import BLOCKS, SPLINTERS
from soapknights.view.particles import DROPS, FIZZ, SMUTS, SPARKLES, SUDS
from soapknights.view.reactions import Reactions
from soapknights.world.bosses import fatberg_attacks as attacks
from soapknights.world.bosses.fatberg import BELCH_FRAME, RISING, SPAT_OUT, SUCKING, Fatberg
from soapknights.world.bosses.fatberg_anatomy import RISE
from soapknights.world.geometry import Point
from soapknights.world.terrain import PLATFORM, TILE
from soapknights.world.toys.hotplate import Hotplate
from soapknights.world.tuning import SCREEN
from soapknights.world.world import World

_CROWN = (-8, -266)  # where its hat sits
_HAT_HOP, _HAT_TICKS = 30, 26
_BLINK_EVERY, _BLINK_TICKS = 200, 8
_BITE = range(SUCKING.stop - 12, SUCKING.stop), range(SUCKING.stop + 10, SUCKING.stop + 30)
_LATHER = range(SPAT_OUT - 50, SPAT_OUT - 4), range(SPAT_OUT + 4, SPAT_OUT + 44)
_WASH = replace(DROPS, speed=3.0, lift=3.4, ticks=40)
_HALF_WIDTH = 230  # at the waterline


class Berg:
    def __init__(self, berg: Fatberg, world: World, reactions: Reactions) -> None:
        self._berg, self._world, self._reactions = berg, world, reactions
        stove = images.sheet(SHEET)["stove"].frame()
        plates = [toy for toy in world.things_in(berg.room) if isinstance(toy, Hotplate)]
        self._planks = [*(stove.at(*plate.feet) for plate in plates), *_planks_in(world)]
        self._seen = berg.clip, berg.frame
        # Cut now, or each would stall a frame.
        self._body = images.sheet(f"{SHEET}_body")["idle"].frame()
        self._soap = images.sheet(SHEET)["washed"].frame()
        for frame in (self._body, self._soap):
            parts.strips_of(frame)

    def draw_behind(self, canvas: Surface, view: Rect, tick: int) -> None:
        berg, clip = self._berg, canvas.get_clip()
        if berg.swallowed:
            _place(canvas, self._wreckage(view, 0), view)
        elif view.colliderect(berg.room):
            canvas.set_clip(clip.clip(0, 0, view.width, max(berg.placement.feet[1] - view.y, 0)))
            _place(
                canvas, self._dirty(view, tick) if berg.health else self._clean(view, tick), view
            )
            canvas.set_clip(clip)

    def draw_curtains(self, canvas: Surface) -> None:
        """Its jaws hide the cut as he goes in, and lather hides it as he comes out."""
        berg, sheet, (width, height) = self._berg, images.sheet(SHEET), SCREEN
        if berg.clip == "gape" and (shut := _drawn(berg.frame, _BITE)):
            gap = round((1 - shut) * (height // 2 + 20))
            for name, way in (("upper_jaw", -1), ("lower_jaw", 1)):
                jaw, y = sheet[name].frame(), height // 2 + way * gap
                gum = jaw.image.get_at((0, 0 if way < 0 else jaw.image.height - 1))
                _fill(canvas, gum, y + way * 60, 0 if way < 0 else height)
                canvas.fblits([jaw.at(x, y) for x in range(0, width, jaw.image.width)])
        elif berg.clip == "death" and (risen := _drawn(berg.frame, _LATHER)):
            foam = sheet["foam"].frame()
            step = foam.image.width
            y = height + foam.image.height - round(risen * (height + 70))
            _fill(canvas, foam.image.get_at((0, foam.image.height - 1)), y, height)
            for row, top in enumerate(range(y, height + foam.image.height, 70)):
                left = (row * 53 + berg.frame * (row % 2 * 2 - 1)) % step - step
                canvas.fblits([foam.at(x, top) for x in range(left, width, step)])

    def update(self) -> None:
        """Once a tick."""
        berg = self._berg
        if self._seen == (berg.clip, berg.frame):
            return
        self._seen = berg.clip, berg.frame
        self._to_attacks()
        self._to_scenes()

    def _to_attacks(self) -> None:
        berg, goal = self._berg, (self._berg.goal_x, self._berg.goal_y)
        particles, jolt = self._reactions.particles, self._reactions.jolt
        match self._seen:
            case ("stuck", 0) | ("slam" | "prod", attacks.FALL_TICKS):
                particles.spray(_WASH if berg.swallowed else SPLINTERS, goal, 14, spread=30)
                jolt(5, 3)
            case ("dazed", 0):
                particles.spray(BLOCKS, (goal[0], goal[1] - 26), 26, spread=30)
            case ("swat", attacks.SWAT_LIVE.start):
                particles.play("ring", goal)
                jolt(4, 2)
            case ("sweep", _) if hand := attacks.SWEEP.hand(berg):
                particles.spray(SPLINTERS, hand.midbottom, berg.frame % 2, spread=12)
            case ("shudder", 0):
                particles.spray(SMUTS, berg.nose, 30, spread=170)
                jolt(3, 0)

    def _to_scenes(self) -> None:
        berg, particles, jolt = self._berg, self._reactions.particles, self._reactions.jolt
        match self._seen:
            case ("enter", frame) if frame in SURFACING:
                self._churn(1.5)
            case ("rear", frame) if frame in RISING:
                self._churn(4)
            case ("gape", SUCKING.stop):
                jolt(6, 0)
            case ("belch", frame) if frame == BELCH_FRAME:
                particles.spray(SMUTS, berg.nose, 36, spread=260)
                jolt(5, 0)
            case ("ouch" | "belch" | "rear" | "gape", 1):
                particles.spray(SUDS, berg.box.center, 28, spread=40)
            case ("death", frame):
                self._saponify(frame)

    def _churn(self, shake: float) -> None:
        particles, (x, y) = self._reactions.particles, self._berg.placement.feet
        particles.spray(_WASH, (x + particles.random.randint(-_HALF_WIDTH, _HALF_WIDTH), y), 3)
        self._reactions.camera.shake(shake)

    def _saponify(self, frame: int) -> None:
        berg, particles = self._berg, self._reactions.particles
        if frame == 12:
            self._reactions.washing.rinse_round(Rect((0, 0), SCREEN).move_to(center=berg.nose))
        if frame < SPAT_OUT - 30:
            particles.spray(SUDS, berg.nose, 2, spread=30 + 3 * frame)
            self._reactions.camera.shake(2)
        elif frame in BOBBING_UP:
            self._churn(1)
        elif frame > BOBBING_UP.stop:
            particles.spray(FIZZ if frame % 2 else SPARKLES, berg.nose, 1, spread=170)

    def _dirty(self, view: Rect, tick: int) -> Iterator[Blit]:
        berg, sheet = self._berg, images.sheet(SHEET)
        pose = pose_of(berg, self._world, tick)
        x, y = pose.body
        yield from parts.jelly(self._body, pose.body, pose.look.wobble, view, tick)
        aloft = min(berg.frame / _HAT_TICKS, 1) * (berg.clip in ("stuck", "dazed", "ouch", "gape"))
        hop = round(4 * _HAT_HOP * aloft * (1 - aloft))
        yield sheet["hat"].frame().at(x + _CROWN[0], y + _CROWN[1] - hop)
        yield sheet[f"mouth_{pose.look.mouth}"].frame(tick).at(*pose.nose)
        watched = (berg.goal_x, berg.goal_y) if berg.stuck else self._world.quarry(berg.box).feet
        yield from parts.eyes(pose, watched, tick)
        for hand in pose.hands:
            yield from parts.arm(hand)
            if not hand.busy:
                yield parts.hand_of(hand, tick)
        yield from self._wreckage(view, max(y - berg.placement.feet[1] + RISE, 0))

    def _clean(self, view: Rect, tick: int) -> Iterator[Blit]:
        berg, (x, y) = self._berg, self._berg.placement.feet
        up = 1 if berg.cleaned else eased(berg.frame, BOBBING_UP)
        y += round(self._soap.anchor_y * (1 - up) + 2 * math.sin(tick / 26)) + 2
        yield from parts.jelly(self._soap, (x, y), 0 if up == 1 else 4 * (1 - up), view, tick)
        if up == 1 and tick % _BLINK_EVERY < _BLINK_TICKS:
            yield images.sheet(SHEET)["washed_blink"].frame().at(x, y)

    def _wreckage(self, view: Rect, sunk: int) -> Iterator[Blit]:
        """The platforms on it and in it. Those on it come up out of the sea with it."""
        sea = self._berg.placement.feet[1] + TILE
        for image, (x, y) in self._planks:
            if (not sunk or y + RISE > sea) and view.colliderect(x, y + sunk, *image.size):
                yield image, (x, y + sunk)


def _planks_in(world: World) -> Iterator[Blit]:
    sheet = images.sheet(SHEET)
    rooms = [room for thing in world.things if (room := thing.room)]
    for row, cells in enumerate(world.level.terrain.rows):
        for run in re.finditer(f"{PLATFORM}+", cells):
            at: Point = run.start() * TILE, row * TILE - 1
            if Rect(at, (1, 1)).collidelist(rooms) < 0:
                continue
            names = ["left", *["middle"] * (len(run[0]) - 2), "right"][: len(run[0])]
            image = images.blank((len(names) * TILE, TILE))
            for number, name in enumerate(names):
                image.blit(*sheet[f"plank_{name}"].frame(number).at(number * TILE, 1))
            yield images.finished(image), at


def _drawn(frame: int, spans: tuple[range, range]) -> float:
    """How far across a curtain is, that closes in one span and opens in the other."""
    return eased(frame, spans[0]) - eased(frame, spans[1])


def _fill(canvas: Surface, colour: Color, one: int, other: int) -> None:
    canvas.fill(
        colour, Rect(0, min(one, other), SCREEN[0], abs(one - other)).clip(canvas.get_rect())
    )


def _place(canvas: Surface, blits: Iterator[Blit], view: Rect) -> None:
    canvas.fblits([(image, (x - view.x, y - view.y)) for image, (x, y) in blits])
