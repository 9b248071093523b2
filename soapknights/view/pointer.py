"""The arrow at the edge of the screen, which leads the way that the knight can go."""

import math

import pygame
from pygame import Rect, Surface

from soapknights.autopilot.chart import Chart, Distances, cell_at
from soapknights.autopilot.flight import undone
from soapknights.ui import colours, panels
from soapknights.world.fixtures.goals import Goal
from soapknights.world.geometry import Point, distance
from soapknights.world.terrain import TILE, Cell
from soapknights.world.thing import Thing
from soapknights.world.tuning import SCREEN
from soapknights.world.world import World

_TRACK = Rect((0, 0), SCREEN).inflate(-28, -72).move(0, 14)
_CELLS_A_TICK = 40  # of the search, so that it never holds up a frame
_LIFTS_A_TICK = 8
_CHOOSING_TICKS = 6
_SIGHT = range(22, 2, -3)  # how many cells along the way it may point at, the furthest first
_PLAIN_WAY = 44  # cells; something in view and no further off than this needs no arrow
_TURN = 0.2  # the share of the way to a new direction, each tick


class Pointer:
    def __init__(self, world: World) -> None:
        self.target: Thing | None = None
        self.angle = 0.0
        self._wanted_angle = 0.0
        self._chart, self._opened = Chart(world.course, world.toys), _opened_in(world)
        self._search(world)

    def prepare(self) -> None:
        """Do at once what would be spread over its first ticks."""
        self._chart.work_out_lifts()

    def update(self, world: World, view: Rect, tick: int) -> None:
        if world.done != self._done:
            self._search(world)
        if not (self._wanted and self._chart.work_out_lifts(_LIFTS_A_TICK)):
            return
        here = cell_at(world.leader.feet)
        known = self._distances.work_toward(here, _CELLS_A_TICK)
        if known and tick % _CHOOSING_TICKS == 0 and world.leader.supported:
            self._choose(self._distances.way_from(here), world, view)
        self.angle += math.remainder(self._wanted_angle - self.angle, math.tau) * _TURN

    def draw(self, canvas: Surface, knight: Point, view: Rect, tick: int) -> None:
        if self.target is None:
            return
        start = Rect(knight, (1, 1)).move(-view.x, -view.y).clamp(_TRACK).topleft
        across, down = math.cos(self.angle), math.sin(self.angle)
        beyond = sum(SCREEN)
        ray = _TRACK.clipline(start, (start[0] + across * beyond, start[1] + down * beyond))
        x, y = ray[1] if ray else start
        bob = 2 * math.sin(tick / 8)
        arrow = f"arrow{round(self.angle / math.tau * 16) % 16}"
        panels.draw_widget(canvas, arrow, round(x + across * bob), round(y + down * bob))
        # On a badge, or a small slime at the edge of the screen would pass for a real one.
        radius = 14 if self.target.icon == "crown" else 11
        centre = round(x - across * (radius + 7)), round(y - down * (radius + 7))
        for colour, inset in ((colours.INK, -1), (colours.BRASS, 0), (colours.NIGHT, 1)):
            pygame.draw.circle(canvas, colour, centre, radius - inset)
        panels.draw_widget(canvas, self.target.icon, *centre)

    def _search(self, world: World) -> None:
        goals: list[Thing] = [thing for thing in world.things if isinstance(thing, Goal)]
        wanted = undone(world) if world.grime else goals
        self._wanted = [(thing, thing.box.copy()) for thing in wanted]
        self._done, self.target = world.done, None
        if (opened := _opened_in(world)) != self._opened:
            self._chart, self._opened = Chart(world.course, world.toys), opened
        column, _row = cell_at(world.leader.feet)
        self._distances = Distances(self._chart, [box for _, box in self._wanted], column)

    def _choose(self, way: list[Cell], world: World, view: Rect) -> None:
        end, eye = _middle(way[-1]), world.leader.box.center
        target, was = min(self._wanted, key=lambda each: distance(each[1].center, end))
        if distance(was.center, target.box.center) > SCREEN[0]:
            self._search(world)  # It is somewhere else altogether.
        elif target.touches(view) and len(way) <= _PLAIN_WAY:
            self.target = None
        elif view.colliderect(was) and not target.touches(view):
            self._search(world)  # It has wandered off.
        else:
            ahead = [_middle(way[min(cells, len(way) - 1)]) for cells in _SIGHT]
            x, y = next((at for at in ahead if world.terrain.clear_line(eye, at)), ahead[-1])
            self._wanted_angle = math.atan2(y - eye[1], x - eye[0])
            if self.target is None:
                self.angle = self._wanted_angle
            self.target = target


def _opened_in(world: World) -> frozenset[int]:
    """What is done of all that changes the way about."""
    course = world.course
    return world.done.intersection((*world.links.keys_of, *course.bubbles, *course.tracks))


def _middle(cell: Cell) -> Point:
    return cell[0] * TILE + TILE // 2, cell[1] * TILE + TILE // 2
