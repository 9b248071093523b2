"""Draws every pool, around the actors: clean water behind them and over them, and scum in front."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.images import Blit, Frame
from soapknights.view.painters.easel import cropped
from soapknights.view.water import fittings, streams
from soapknights.view.water.bodies import Bodies, Body
from soapknights.view.water.clearing import Clearing
from soapknights.view.water.lens import DARKEST, PALEST, lens
from soapknights.view.water.ripples import STEP, TALLEST, Ripples
from soapknights.view.water.streams import clip_of
from soapknights.world.geometry import Point
from soapknights.world.knight.knight import Knight
from soapknights.world.toys.lily_pad import LilyPad
from soapknights.world.toys.mud_pool import MudPool
from soapknights.world.toys.pool import Pool
from soapknights.world.tuning import SCREEN
from soapknights.world.world import World

_MARGIN = 32  # how far from its water a pool draws
_LILY_GAP, _BLISTER_GAP, _BOIL_GAP, _WHIRL_GAP = 72, 37, 26, 90
_BLOOMED = 999
_SEEP = 2


class _Shown(NamedTuple):
    """What is in view of a body, measured on the screen."""

    body: Body
    area: Rect
    boxes: list[Rect]  # all of its water
    crests: list[Rect]  # those that reach up to the surface, each as far as its wave
    foul: bool
    clearing: Clearing | None


class Waters:
    def __init__(self, world: World) -> None:
        self.tick = 0
        self.flashes = True
        self.lag: Callable[[LilyPad], Point] = lambda _pad: (0, 0)
        self.bodies = Bodies(world)
        self.ripples = Ripples()
        self.clearings: dict[int, Clearing] = {}  # by a pool's number
        self._world = world
        self._pools = {toy.number: toy for toy in world.toys if isinstance(toy, Pool)}
        self.pads = [toy for toy in world.toys if isinstance(toy, LilyPad)]
        self.plumbing = [*fittings.plumbing_of(world)]
        if any(isinstance(toy, Pool | MudPool) for toy in world.toys):
            # Or the first sight of water would stall a frame.
            lens()
            images.sprites("Current")
            images.sprites("Splashes")

    @cached_property
    def _layer(self) -> Surface:
        return images.blank(SCREEN)

    def dip(self, at: Point) -> int:
        """How far under its level the surface there is, if there is one."""
        reach = self.bodies.reach_at(at)
        return self.ripples.dips(reach, at[0], at[0] + STEP, self.tick)[0] if reach else 0

    def bob(self, knight: Knight) -> int:
        """How far the waves lower him, afloat or on a pad."""
        for pad in self.pads:
            if knight.riding == pad.number:
                return self._bob_of(pad)
        return 0 if knight.afloat is None else round(self.dip(knight.feet) * 0.6)

    def _bob_of(self, pad: LilyPad) -> int:
        return round(self.dip(pad.box.center) * 0.6) if pad.floating else 0

    def draw(
        self, canvas: Surface, view: Rect, actors: Sequence[Blit], spray: Sequence[Blit] = ()
    ) -> None:
        """The actors, and the spray behind them, are placed on the screen. It keeps to the clip."""
        around = canvas.get_clip().move(view.topleft).inflate(2 * _MARGIN, 2 * _MARGIN)
        shown = [self._shown(body, canvas.get_clip(), view) for body in self.bodies.within(around)]
        clean = [each for each in shown if each.boxes and not each.foul]
        if clean:
            lens().look(canvas, clean[0].area.unionall([each.area for each in clean]))
        for each in clean:
            self._draw_depths(canvas, each, view)
        _place(canvas, self._behind(shown, view), view)
        canvas.fblits(spray)
        canvas.fblits(actors)
        for each in clean:
            self._tint(canvas, each, actors)
            self._draw_skin(canvas, each, view, clip_of("Pool", "surface", False).frame(self.tick))
        for each in shown:
            if each.boxes and (each.foul or each.clearing):
                self._draw_scum(canvas, each, view)
        _place(canvas, self._in_front(shown, around), view)

    def _shown(self, body: Body, clip: Rect, view: Rect) -> _Shown:
        boxes, crests = [], []
        seen = clip.move(view.topleft)
        for whole, open_ in body.pieces:
            box = whole.clip(seen.inflate(2 * STEP, 4 * _MARGIN))
            reach = self.bodies.reach_at(whole.topleft) if open_ and box.top == whole.top else None
            if box and reach:
                x = box.left // STEP * STEP
                for dip, steps in groupby(self.ripples.dips(reach, x, box.right, self.tick)):
                    width = len([*steps]) * STEP
                    # The last of the water lies flat.
                    top = box.top + max(-whole.height, min(dip, whole.height - 1))
                    left, right = max(x, box.left), min(x + width, box.right)
                    crests.append(Rect(left - view.x, top - view.y, right - left, box.bottom - top))
                    x += width
            elif box:
                boxes.append(box.move(-view.x, -view.y))
        area = body.box.inflate(2 * _SEEP, 2 * TALLEST + 2).move(-view.x, -view.y).clip(clip)
        clearing = self.clearings.get(body.number)
        if clearing and clearing.has_left(body.box, self.tick):
            clearing = None
        foul = body.number not in self._world.course.waters
        return _Shown(body, area, boxes + crests if area else [], crests, foul, clearing)

    def _draw_depths(self, canvas: Surface, shown: _Shown, view: Rect) -> None:
        layer = self._layer
        layer.set_clip(shown.area)
        lens().show(layer, shown.area, view, shown.body.daylight, self.tick)
        self._draw_currents(shown, view, foul=False)
        if shown.clearing:
            shown.clearing.shine(layer, view, self.tick, self.flashes)
        self._pour(canvas, [*shown.boxes, *_seeps(shown.body, view)])

    def _draw_scum(self, canvas: Surface, shown: _Shown, view: Rect) -> None:
        layer, murk = self._layer, images.sprites("Pool")["murk"].frame(self.tick).image
        layer.set_clip(shown.area)
        streams.tile(layer, murk, shown.area, (-view.x, shown.body.daylight - view.y))
        self._draw_currents(shown, view, foul=True)
        self._draw_skin(layer, shown, view, clip_of("Pool", "surface", True).frame(self.tick))
        if shown.clearing:
            shown.clearing.dissolve(layer, shown.area, view, self.tick)
        outlines = [Rect(box.x, box.y - 1, box.width, 1) for box in shown.crests]
        self._pour(canvas, shown.boxes + outlines)

    def _pour(self, canvas: Surface, boxes: list[Rect]) -> None:
        """From the layer, but only where there is water."""
        drawn = self._layer.get_clip()
        canvas.blits([(self._layer, box, box) for box in map(drawn.clip, boxes) if box], False)

    def _draw_currents(self, shown: _Shown, view: Rect, foul: bool) -> None:
        course = self._world.course
        for box, flow in zip(course.currents, course.flows, strict=True):
            if any(flow) and (area := box.move(-view.x, -view.y).clip(shown.area)):
                streams.draw_streaks(self._layer, area, view, flow, foul, self.tick)

    @staticmethod
    def _tint(canvas: Surface, shown: _Shown, actors: Sequence[Blit]) -> None:
        for image, at in actors:
            if shown.area.colliderect(actor := Rect(at, image.size)):
                for box in map(actor.clip, actor.collideobjectsall(shown.boxes)):
                    if box := box.clip(shown.area):
                        canvas.fill(PALEST, box, pygame.BLEND_RGB_MIN)
                        canvas.fill(DARKEST, box, pygame.BLEND_RGB_MAX)

    @staticmethod
    def _draw_skin(target: Surface, shown: _Shown, view: Rect, strip: Frame) -> None:
        """The strip that lies along the surface, cut to follow the waves."""
        image, _, over = strip
        for box in shown.crests:
            for x in range(box.x - (box.x + view.x) % image.width, box.right, image.width):
                left = max(x, box.left)
                part = left - x, 0, box.right - left, box.height + over
                target.blit(image, (left, box.top - over), part)

    def _behind(self, shown: list[_Shown], view: Rect) -> Iterator[Blit]:
        for each in view.collideobjectsall(self.plumbing, key=lambda pipe: pipe.box):
            yield from fittings.paint_plumbing(each, view, self.tick)
        for each_shown in shown:
            for spill in each_shown.body.spills:
                yield from streams.paint_spill(spill, each_shown.foul, view, self.tick)
            pool = self._pools.get(each_shown.body.number)
            if pool and pool.opened:
                yield from self._lilies(each_shown.body, view)

    def _lilies(self, body: Body, view: Rect) -> Iterator[Blit]:
        """They open as the ring passes, and stay."""
        lily, clearing = images.sprites("Pool")["lily"], self.clearings.get(body.number)
        for x, y in _spots(body, view, _LILY_GAP):
            age = clearing.since_passing((x, y), self.tick) - 6 if clearing else _BLOOMED
            if age >= 0 and not any(self._world.course.flow_at(Rect(x, y, 1, 1))):
                yield lily.frame(age, x % 2 == 0).at(x, y + self.dip((x, y)) - 1)

    def _in_front(self, shown: list[_Shown], around: Rect) -> Iterator[Blit]:
        tick = self.tick
        for body, _area, _boxes, _crests, foul, clearing in shown:
            for x, _top, foot, way in body.spills:
                yield clip_of("Current", "boil", foul).frame(tick + x).at(x + 4 * way, foot - 1)
            yield from self._foam(body, foul, around)
            for x, y in _spots(body, around, _BLISTER_GAP) if foul or clearing else ():
                if not clearing or clearing.since_passing((x, y), tick) < -8:
                    blister = images.sprites("Pool")["blister"].frame(tick + x * 7)
                    yield blister.at(x, y + self.dip((x, y)))
        for pipe in self.plumbing:
            yield from self._churn(pipe, around)
        for pad in self.pads:
            if around.colliderect(pad.box):
                across, down = self.lag(pad)
                for image, (x, y) in fittings.paint_pad(pad, self._world, self._bob_of(pad), tick):
                    yield image, (x + across, y + down)

    def _churn(self, pipe: fittings.Plumbing, around: Rect) -> Iterator[Blit]:
        """A rising surface boils all along. A sinking one whirls, where it is deep enough."""
        number, tick = pipe.pool.number, self.tick
        for body in self.bodies.within(around) if pipe.flow else ():
            foul = number not in self._world.course.waters
            gap = _BOIL_GAP if pipe.flow > 0 else _WHIRL_GAP
            for x, y in _spots(body, around, gap) if body.number == number else ():
                if pipe.flow > 0 or foul:
                    boil = clip_of("Current", "boil", foul).frame(tick + x)
                    yield boil.at(x, y + self.dip((x, y)))
                else:
                    whirl = images.sprites("Splashes")["whirl"].frame(tick + x).at(x, y)
                    yield cropped(whirl, next(b for b, _ in body.pieces if b.collidepoint(x, y)))

    def _foam(self, body: Body, foul: bool, around: Rect) -> Iterator[Blit]:
        """Where a current meets the surface, it races along, wells up or whirls down."""
        course, tick = self._world.course, self.tick
        surfaces = [Rect(box.topleft, (box.width, 9)) for box, open_ in body.pieces if open_]
        for current, (across, down) in zip(course.currents, course.flows, strict=True):
            for whole in map(current.clip, current.collideobjectsall(surfaces)):
                y, part = body.box.top, whole.clip(around)
                if part and abs(across) > abs(down):
                    cap = clip_of("Current", "whitecap", foul)
                    for x, number in streams.whitecaps(part.left, part.right, across, tick):
                        yield cap.frame(tick + 5 * number, across < 0).at(x, y + self.dip((x, y)))
                elif part and down < 0:
                    for x in range(whole.left + 8, whole.right, 16):
                        yield clip_of("Current", "boil", foul).frame(tick + x // 3).at(x, y)
                elif part and down > 0 and not foul:
                    yield images.sprites("Splashes")["whirl"].frame(tick).at(whole.centerx, y)


def _seeps(body: Body, view: Rect) -> Iterator[Rect]:
    """Walls and roofs have ragged edges, through which the dry backdrop must not show."""
    for box, open_ in body.pieces:
        top = box.top + TALLEST if open_ else box.top - _SEEP
        if top < box.bottom and view.colliderect(box):
            for x in (box.left - _SEEP, box.right):
                yield Rect(x - view.x, top - view.y, _SEEP, box.bottom - top)
            if not open_:
                yield Rect(box.x - view.x, top - view.y, box.width, _SEEP)


def _spots(body: Body, area: Rect, gap: int) -> Iterator[Point]:
    """Fixed places along its surface, unevenly spaced and clear of the banks."""
    for number in range(area.left // gap - 1, area.right // gap + 1):
        x, y = number * gap + number * number * 29 % (gap * 2 // 3), body.box.top
        if any(open_ and box.left + 10 < x < box.right - 10 for box, open_ in body.pieces):
            yield x, y


def _place(canvas: Surface, blits: Iterator[Blit], view: Rect) -> None:
    canvas.fblits([(image, (x - view.x, y - view.y)) for image, (x, y) in blits])
