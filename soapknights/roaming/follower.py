"""A hero who walks in the footsteps of the one ahead."""

from collections import deque

from soapknights.world.geometry import distance
from soapknights.world.recording import Pose
from soapknights.world.terrain import AIR, Terrain

_DELAY = 9  # ticks behind the one ahead
_SPACING = 22


class Follower:
    def __init__(self, ahead: Pose, terrain: Terrain) -> None:
        self._terrain = terrain
        self._steps: deque[Pose] = deque()
        self._last_seen = self._trodden = ahead
        self._aside = 0  # how far he has stepped out of the footsteps, to make room
        self._walking = False
        for _ in range(_SPACING):
            self._make_room(ahead)
        self._walking = False

    @property
    def pose(self) -> Pose:
        x, y, facing, clip = self._trodden
        if clip in ("run", "idle"):
            clip = "run" if self._walking else "idle"
        return Pose(x + self._aside, y, facing, clip)

    def follow(self, ahead: Pose) -> None:
        if (ahead.x, ahead.y, _in_the_air(ahead)) != (
            *self._last_seen[:2],
            _in_the_air(self._last_seen),
        ):
            self._steps.append(ahead)
        self._last_seen, self._walking = ahead, False
        lagging = len(self._steps) > _DELAY
        if self._steps and (lagging or _in_the_air(self._trodden)):
            self._trodden, self._walking = self._steps.popleft(), True
            self._aside -= max(-2, min(self._aside, 2))
        else:
            self._make_room(ahead)

    def _make_room(self, ahead: Pose) -> None:
        x, y = self.pose[:2]
        if distance((x, y), (ahead.x, ahead.y)) >= _SPACING:
            return
        way = -ahead.facing if abs(x - ahead.x) < 4 else (1 if x > ahead.x else -1)
        toe = x + 7 * way
        if self._terrain.floor(toe, 1, y) not in ("", AIR) and not self._terrain.blocks(
            toe, y - 26, 1, 26
        ):
            self._aside += way
            self._walking = True


def _in_the_air(pose: Pose) -> bool:
    return pose.clip in ("rise", "apex", "fall")
