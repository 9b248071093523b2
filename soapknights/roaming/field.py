"""The party on foot in one place."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from pygame import Rect

from soapknights.quest import castle
from soapknights.quest.quest import Quest
from soapknights.roaming.follower import Follower
from soapknights.roaming.prowler import Prowler
from soapknights.world.controls import Assists, Controls
from soapknights.world.events import Event
from soapknights.world.geometry import Point, box_on
from soapknights.world.level import Level
from soapknights.world.recording import Pose
from soapknights.world.world import World

_UNHARMED = Assists(invincible=True)  # Health is lost only in battle.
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
        self.followers: list[Follower] = []
        ahead = self._leaders_pose()
        for _ in quest.state.party.heroes[1:]:
            self.followers.append(Follower(ahead, level.terrain))
            ahead = self.followers[-1].pose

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
        ahead = self._leaders_pose()
        for follower in self.followers:
            follower.follow(ahead)
            ahead = follower.pose
        return events

    def _leaders_pose(self) -> Pose:
        """Without his swings, which the others do not copy."""
        leader = self.world.knight
        in_the_air = ("rise", "apex", "fall")[(leader.vy > -1.5) + (leader.vy > 1.5)]
        return Pose(*leader.feet, leader.facing, "run" if leader.on_ground else in_the_air)
