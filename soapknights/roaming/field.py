"""The party on foot in one place."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, replace

from pygame import Rect

from soapknights.quest import castle
from soapknights.quest.quest import Quest
from soapknights.roaming.prowler import Prowler
from soapknights.world.controls import Assists, Controls
from soapknights.world.events import Event
from soapknights.world.geometry import Point, box_on
from soapknights.world.level import Level
from soapknights.world.recording import Pose
from soapknights.world.world import World

_UNHARMED = Assists(invincible=True)  # Health is lost only in battle.
_FOLLOW_TICKS = 9
_REACH = (44, 44)
_WIDE = {"merchant": (96, 52)}
_BULK = {"guards": (28, 38), "warden": (56, 84), "dragon": (170, 130)}


@dataclass(frozen=True)
class Ground:
    """A place's map, and the feet of each thing that the rules put in it."""

    level: Level
    marks: Mapping[str, Point]


def marks_needed(place: str) -> list[str]:
    room = castle.ROOMS.get(place)
    if room is None:
        return ["monster", "merchant", "road"]
    return [
        *room.sides,
        *room.furniture,
        *["challenge"] * bool(room.challenge),
        *["merchant"] * room.merchant,
    ]


def reach_of(mark: str, feet: Point) -> Rect:
    """Where the leader must be to use something."""
    return box_on(feet, _WIDE.get(mark, _REACH))


class Field:
    def __init__(self, ground: Ground, quest: Quest) -> None:
        self.marks, self.quest = ground.marks, quest
        level = ground.level
        if start := self.marks.get(quest.state.came_by):
            others = (each for each in level.placements if each is not level.entrance)
            level = replace(level, placements=(replace(level.entrance, feet=start), *others))
        self.world = World(level)
        leader = self.world.knight
        leader.facing = 1 if leader.feet[0] < level.terrain.width / 2 else -1
        self.prowler = Prowler(self.marks["monster"]) if quest.state.monsters else None
        self.species = list(quest.state.monsters)
        self._moved = False
        standing = [
            Pose(leader.feet[0] - leader.facing * 2 * step, leader.feet[1], leader.facing, "idle")
            for step in range(2 * _FOLLOW_TICKS + 1)
        ]
        self._trail = deque(
            (pose for pose in standing if leader.fits(level.terrain, pose.x - leader.feet[0])),
            len(standing),
        )

    @property
    def foe(self) -> Rect | None:
        """What starts a battle when it is touched or struck."""
        challenge = self.quest.challenge
        if challenge and challenge.kind in _BULK:
            width, height = _BULK[challenge.kind]
            return box_on(self.marks["challenge"], (width * max(len(challenge.guards), 1), height))
        return self.prowler.box if self.prowler and self.quest.state.monsters else None

    @property
    def struck_foe(self) -> bool:
        foe, blade = self.foe, self.world.knight.blade
        return bool(foe and blade and blade.colliderect(foe))

    @property
    def met_foe(self) -> bool:
        foe = self.foe
        return self.struck_foe or bool(foe and foe.colliderect(self.world.knight.box))

    def marks_in_reach(self) -> list[str]:
        """The nearest first."""
        leader = self.world.knight.box
        near = [
            mark for mark, feet in self.marks.items() if reach_of(mark, feet).colliderect(leader)
        ]
        return sorted(near, key=lambda mark: abs(self.marks[mark][0] - leader.centerx))

    def follower(self, place: int) -> Pose:
        """Where the hero at that place in the party is: in the leader's footsteps."""
        pose = self._trail[min(place * _FOLLOW_TICKS, len(self._trail) - 1)]
        resting = self._trail[0][:2] == self.world.knight.feet and not self._moved
        return (
            pose._replace(clip="idle") if resting and pose.clip in ("run", "land", "idle") else pose
        )

    def step(self, controls: Controls) -> list[Event]:
        """There is no water gun here, so its button swings as well."""
        swing = controls.slash or controls.shoot
        events = self.world.step(
            replace(controls, slash=swing, shoot=False, interact=False, assists=_UNHARMED)
        )
        if self.prowler:
            if not self.quest.state.monsters:
                self.prowler.play("villager")
            self.prowler.act(self.world)
        self._lead()
        return events

    def _lead(self) -> None:
        leader, trail = self.world.knight, self._trail
        airborne = ("rise", "apex", "fall")
        clip = "run" if leader.on_ground else airborne[(leader.vy > -1.5) + (leader.vy > 1.5)]
        # The trail stands still when he does, unless that would leave someone hanging in the air.
        hanging = any(self.follower(place).clip in airborne for place in (1, 2))
        self._moved = trail[0][:2] != leader.feet or hanging
        if self._moved:
            trail.appendleft(Pose(*leader.feet, leader.facing, clip))
