"""The party on foot in one place."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from pygame import Rect

from soapknights.battle import choices
from soapknights.quest import caches, castle
from soapknights.quest.quest import Quest
from soapknights.roaming.chest import Chest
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
BAND_SPACING = 26  # between guards or monsters who stand abreast
_APEX_SPEED = 1.5
_BULK = {"guards": (24, 38), "warden": (56, 84), "dragon": (170, 130)}


@dataclass(frozen=True)
class Ground:
    """A place's map, and the feet of each thing that the rules put in it."""

    level: Level
    marks: Mapping[str, Point]
    spots: Mapping[caches.Cache, Point]


def marks_needed(place: str) -> list[str]:
    room = castle.ROOMS.get(place)
    if room is None:
        return ["monster", "merchant", "road"]
    marks = [*room.sides, *room.furniture]
    if room.challenge:
        marks.append("challenge")
    if room.merchant:
        marks.append("merchant")
    if room is castle.ENTRANCE:
        marks.append("hostess")  # the washed Queen; a point named "queen" would be the boss
    return marks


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
        self.chests = [
            Chest(cache, feet, caches.is_found(quest.state, cache))
            for cache, feet in ground.spots.items()
        ]
        self.finds: list[choices.Event] = []  # of the last step
        self.followers: list[Follower] = []
        for _ in quest.state.party.heroes[1:]:
            self.followers.append(Follower(self._file(), level.terrain))

    @property
    def foe(self) -> Rect | None:
        """What starts a battle when it is touched or struck."""
        challenge = self.quest.challenge
        if challenge and challenge.kind in _BULK:
            box = box_on(self.marks["challenge"], _BULK[challenge.kind])
            band = len(challenge.guards)
        elif self.prowler and self.quest.state.monsters:
            box, band = self.prowler.box, len(self.species)
        else:
            return None
        return box.inflate(BAND_SPACING * max(band - 1, 0), 0)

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
        self.finds = []
        for chest in self.chests:
            chest.act(self.world)
            if not chest.shut:
                self.finds += caches.claim(self.quest.state, chest.cache)
        for place, follower in enumerate(self.followers, 1):
            follower.follow(self._file()[:place])
        return events

    def _file(self) -> list[Pose]:
        """The leader first, but without his swings, which the others do not copy."""
        leader = self.world.knight
        if leader.low:
            clip = "glide" if leader.on_ground else "slide_air"
        elif leader.line is not None:
            clip = "zip"
        elif leader.on_ground or leader.afloat is not None:
            clip = "run"
        elif abs(leader.vy) <= _APEX_SPEED:
            clip = "apex"
        else:
            clip = "rise" if leader.vy < 0 else "fall"
        return [Pose(*leader.feet, leader.facing, clip), *(each.pose for each in self.followers)]
