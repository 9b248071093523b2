"""A wall of soot that is up and about: a bank of billows as high as the screen, with a face."""

import math
from collections.abc import Iterator

from pygame import Rect, Surface, Vector2
from pygame.math import clamp, smoothstep

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.ui import colours
from soapknights.view.painters.soot_wall import FACE_HEIGHT
from soapknights.world.geometry import Point
from soapknights.world.toys.pursuer import WARNING_TICKS, Stage
from soapknights.world.toys.soot_wall import CRASH_TICKS, SootWall
from soapknights.world.tuning import SCREEN
from soapknights.world.world import World

# Each column of billows, from the front: its look, how far back it is, and how fast it sinks.
_COLUMNS = (
    ("front", 20, 1.0),
    ("middle", 52, 0.55),
    ("middle", 92, 0.2),
    *(("back", 136 + 46 * column, -0.2 - 0.1 * (column % 3)) for column in range(12)),
)
_GAPS = {"front": 27, "middle": 38, "back": 46}
_SOLID_FROM, _BULGE = 24, 20  # behind the front, and the most that it is drawn beyond it
_FACE_BACK, _FACE_OVER = 46, 34  # from the front, and above the knight whom it is after
_GRIP, _SWALLOW = 22, 30  # ticks for which it holds out against the fan, and takes to go in
_RECOIL = 56
_EMPTIED = 0.7  # the share of the sucking after which only its face is left
_WISPS = 60


class SootBank:
    def __init__(self, wall: SootWall, world: World) -> None:
        self.wall, self._world = wall, world
        self._sheet = images.sprites(wall.kind)
        self._roll = 0.0  # how far its billows have turned
        self._doomed = 0  # ticks since it met the fan
        self._height = float(wall.feet[1] - FACE_HEIGHT)  # of its face
        self._risen = float(wall.chasing)  # from 0 while it sleeps, to 1 when it fills the screen

    @property
    def face(self) -> Point:
        return self._front - _FACE_BACK * self.wall.facing, round(self._height)

    @property
    def _front(self) -> int:
        """It starts back at the sight of the fan."""
        recoil = _RECOIL * (1 - max(1 - self._doomed / _GRIP, 0) ** 3)
        return self.wall.front - round(recoil) * self.wall.facing

    def update(self, view: Rect) -> None:
        wall = self.wall
        self._roll += 0.5 + 0.6 * wall.speed
        self._risen = clamp(
            self._risen + (-1 if wall.stage is Stage.IDLE else 1) / WARNING_TICKS, 0, 1
        )
        if wall.stage is Stage.IDLE:
            self._height = wall.feet[1] - FACE_HEIGHT
        elif wall.chasing:
            level = self._world.quarry(wall.box).box.centery - _FACE_OVER
            self._height += (clamp(level, view.top + 80, view.bottom - 70) - self._height) * 0.05

    def draw(self, canvas: Surface, view: Rect, overtime: int) -> Rect | None:
        """Returns the part of the screen that it may have covered."""
        wall = self.wall
        if wall.stage is Stage.CRASH:
            self._doomed = self._world.tick + overtime - wall.since
        if not self._risen or self._doomed >= CRASH_TICKS:
            return None
        drawn_in = max(self._doomed - _GRIP, 0) / (CRASH_TICKS - _GRIP)
        extent = self._extent(drawn_in)
        for row in self._solid(view, extent):
            canvas.fill(colours.INK, row.move(-view.x, -view.y).clip(canvas.get_clip()))
        blits = [*self._billows(view, extent), *self._wisps(drawn_in), *self._faces(overtime)]
        canvas.fblits([(image, (x - view.x, y - view.y)) for image, (x, y) in blits])
        edge = wall.front + _BULGE * wall.facing - view.x
        left, right = (0, edge) if wall.facing > 0 else (edge, SCREEN[0])
        return Rect(left, 0, max(right - left, 0), SCREEN[1])

    def _extent(self, drawn_in: float) -> float:
        """How far from its face it reaches: it swells as it wakes, and dwindles into the fan."""
        if self._risen == 1 and not drawn_in:
            return math.inf
        share = min(self._risen**2, max(1 - drawn_in / _EMPTIED, 0))
        return 40 + 0.6 * SCREEN[0] * share if share else 0

    def _solid(self, view: Rect, extent: float) -> Iterator[Rect]:
        """What is too deep to see through, in bands."""
        (x, y), way = self.face, self.wall.facing
        near = self._front - _SOLID_FROM * way
        band = view.height if extent == math.inf else 12
        for top in range(view.top, view.bottom, band):
            room = max(extent - 24, 0) ** 2 - (top + band / 2 - y) ** 2
            if room > 0:
                far = x - round(min(math.sqrt(room), abs(x - view.centerx) + view.width)) * way
                yield Rect(min(near, far), top, abs(far - near), band)

    def _billows(self, view: Rect, extent: float) -> Iterator[Blit]:
        front, way, face = self._front, self.wall.facing, self.face
        for number, (look, back, sinks) in reversed([*enumerate(_COLUMNS)]):
            if abs(front - back * way - view.centerx) > view.width / 2 + 50:
                continue
            gap, sunk = _GAPS[look], round(self._roll * sinks) + 17 * number
            for row in range((view.top - sunk) // gap - 1, (view.bottom - sunk) // gap + 2):
                y = row * gap + sunk
                heave = 6 * math.sin(y / 37 + number) + 4 * math.sin(row * 2.4)
                x = front - round(back + heave) * way
                if math.dist((x, y), face) < extent:
                    clip = self._sheet[f"{look}{(row * row + row // 3 + number) % 3}"]
                    yield clip.frame(int(self._roll / 5) + 3 * row, way < 0).at(x, y)

    def _wisps(self, drawn_in: float) -> Iterator[Blit]:
        """They are torn from its front, and wind into the fan."""
        fan, (x, y), way = Vector2(self.wall.fan), self.face, self.wall.facing
        for number in range(_WISPS) if drawn_in else ():
            start = _EMPTIED * number / _WISPS
            if 0 < (gone := (drawn_in - start) / (1 - _EMPTIED)) < 1:
                source = Vector2(x, y + math.sin(number * 2.4) * min(self._extent(start), 240))
                at = fan + ((source - fan) * (1 - gone)).rotate(220 * way * gone**2)
                clip = self._sheet[f"wisp{min(int(5.5 * (1 - gone)), 4)}"]
                yield clip.frame(int(self._roll) + number).at(round(at.x), round(at.y))

    def _faces(self, overtime: int) -> Iterator[Blit]:
        wall, at = self.wall, Vector2(self.face)
        clip, frame = wall.clip, wall.frame + overtime
        if (going := self._doomed - CRASH_TICKS + _SWALLOW) >= 0:
            clip, frame = "swallowed", going
            at = at.lerp(wall.fan, smoothstep(0, 1, going / (0.7 * _SWALLOW)))
        elif self._doomed > _GRIP:
            at.x += self._doomed // 2 % 2 * 2  # It trembles.
        if wall.stage is not Stage.IDLE:
            yield self._sheet[clip].frame(frame, wall.facing < 0).at(round(at.x), round(at.y))
