"""A hero who walks in the footsteps of the one ahead."""

from collections import deque
from collections.abc import Sequence

from soapknights.world.geometry import distance
from soapknights.world.recording import Pose
from soapknights.world.terrain import AIR, Terrain

_DELAY = 9  # ticks behind the one ahead
_SPACING = 22
_REJOINING_SPEED = 2  # at which he gets back into the footsteps
_TOE, _HEIGHT = 7, 26


class Follower:
    """`others` are those ahead of him, the leader first."""

    def __init__(self, others: Sequence[Pose], terrain: Terrain) -> None:
        self._terrain = terrain
        self._steps: deque[Pose] = deque()
        self._last_seen = self._trodden = others[-1]
        self._aside = 0  # how far he has stepped out of the footsteps, to make room
        self._walking = False
        for _ in range(_SPACING):
            self._make_room(others)
        self._walking = False

    @property
    def pose(self) -> Pose:
        x, y, facing, clip = self._trodden
        if clip in ("run", "idle"):
            clip = "run" if self._walking else "idle"
        elif clip == "glide" and not self._walking:
            clip = "prone" if self._terrain.blocks(x, y - _HEIGHT, 1, _HEIGHT) else "idle"
        return Pose(x + self._aside, y, facing, clip)

    def follow(self, others: Sequence[Pose]) -> None:
        ahead = others[-1]
        if _footstep(ahead) != _footstep(self._last_seen):
            self._steps.append(ahead)
        self._last_seen, self._walking = ahead, False
        lagging = len(self._steps) > _DELAY
        if self._steps and (lagging or _in_the_air(self._trodden)):
            self._trodden, self._walking = self._steps.popleft(), True
            self._aside -= max(-_REJOINING_SPEED, min(self._aside, _REJOINING_SPEED))
        else:
            self._make_room(others)

    def _make_room(self, others: Sequence[Pose]) -> None:
        x, y = self.pose[:2]
        if all(distance((x, y), (other.x, other.y)) >= _SPACING for other in others):
            return
        # He keeps to the side of the leader that the file is on.
        leader = others[0]
        offset = (others[-1].x if len(others) > 1 else x) - leader.x
        way = -leader.facing
        if abs(offset) > _TOE // 2:
            way = 1 if offset > 0 else -1
        if self._can_stand(x + _TOE * way, y):
            self._aside += way
            self._walking = True

    def _can_stand(self, x: int, y: int) -> bool:
        has_floor = self._terrain.floor(x, 1, y) not in ("", AIR)
        return has_floor and not self._terrain.blocks(x, y - _HEIGHT, 1, _HEIGHT)


def _footstep(pose: Pose) -> tuple[int, int, bool]:
    return pose.x, pose.y, _in_the_air(pose)


def _in_the_air(pose: Pose) -> bool:
    return pose.clip in ("rise", "apex", "fall", "zip", "slide_air")
