"""A run as it is played: all that is needed to play it again, and to show it if that fails."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from soapknights.world.classes import PLACEABLE
from soapknights.world.controls import UNASSISTED, Controls
from soapknights.world.deeds import Deeds
from soapknights.world.events import Event, KnightHurt
from soapknights.world.knight.knight import Knight
from soapknights.world.level import Level
from soapknights.world.world import Status, World


class Pose(NamedTuple):
    x: int
    y: int
    facing: int
    clip: str

    @classmethod
    def of(cls, knight: Knight) -> "Pose":
        return cls(*knight.feet, knight.facing, knight.clip)


AWAY = Pose(0, 0, 1, "")  # the second knight's, while there is none


class StaleError(Exception):
    """The level or the rules have changed since a run, so it no longer plays as it did."""


@dataclass(frozen=True)
class Replay:
    level: str
    seed: int
    level_fingerprint: str
    controls: tuple[Controls, ...]  # one a tick
    track: Sequence[Pose]  # the knight after each tick
    result: dict[str, Any]  # the last snapshot
    second_track: Sequence[Pose] = ()  # the same, if there was ever a second knight

    @property
    def assisted(self) -> bool:
        both = (own for each in self.controls for own in (each, each.partner) if own)
        return any(own.assists is not UNASSISTED and own.assists != UNASSISTED for own in both)

    def fits(self, level: Level) -> bool:
        return self.level_fingerprint in fingerprints(level)

    def ticks_on(self, level: Level) -> Iterator[World]:
        """The world at the start, and again after each tick. Raises StaleError on the way."""
        if not self.fits(level):
            raise StaleError
        world = World(level, self.seed)
        yield world
        for tick, (controls, pose) in enumerate(zip(self.controls, self.track, strict=True), 1):
            world.step(controls)
            if (world.tick, world.knight.feet) != (tick, (pose.x, pose.y)):
                raise StaleError
            if self.second_track and _second_in(world)[:2] != self.second_track[tick - 1][:2]:
                raise StaleError
            yield world
        if outline(world.snapshot()) != outline(self.result):
            raise StaleError

    def played_on(
        self, level: Level, visit: Callable[[World], None] = lambda world: None
    ) -> World | None:
        """The world at the run's end, or None if it is stale. `visit` sees it after each tick."""
        ticks = self.ticks_on(level)
        try:
            world = next(ticks)
            for each in ticks:
                visit(each)
        except StaleError:
            return None
        return world

    def wins(self, level: Level) -> bool:
        world = self.played_on(level)
        return world is not None and world.status is Status.WON


class Recorder:
    """Steps a new World and remembers how."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.unhurt = True
        self.controls: list[Controls] = []
        self.deeds = Deeds()
        self._track: list[Pose] = []
        self._second_track: list[Pose] = []

    def step(self, controls: Controls) -> list[Event]:
        world = self.world
        if world.status is not Status.PLAYING and not (controls.revive and world.can_revive):
            return []
        # Noted first, so that a tick that crashes is in the crash report's replay.
        self.controls.append(
            self.controls[-1] if self.controls and self.controls[-1] == controls else controls
        )
        try:
            events = world.step(controls)
        finally:
            self._track.append(Pose.of(world.knight))
            self._second_track.append(_second_in(world))
        self.deeds.note(world, events)
        self.unhurt &= not any(type(event) is KnightHurt for event in events)
        return events

    def replay(self) -> Replay:
        world = self.world
        return Replay(
            world.level.name,
            world.seed,
            fingerprint(world.level),
            tuple(self.controls),
            tuple(self._track),
            world.snapshot(),
            tuple(self._second_track) if world.paired else (),
        )


def _second_in(world: World) -> Pose:
    return Pose.of(world.knights[1]) if len(world.knights) > 1 else AWAY


def record(level: Level, seed: int, controls: tuple[Controls, ...]) -> Replay:
    recorder = Recorder(World(level, seed))
    for each in controls:
        recorder.step(each)
    return recorder.replay()


def fingerprint(level: Level) -> str:
    """Of what bears on play, so redrawing the scenery or rewording a sign spoils no replay."""
    objects = [
        (
            each.kind,
            each.feet,
            each.size if PLACEABLE[each.kind].stretches else None,
            sorted(each.properties.items()),
            *each.path,
        )
        for each in level.placements
        if each.kind != "Sign"
    ]
    return digest((level.terrain.rows, objects))


def fingerprints(level: Level) -> set[str]:
    """Tiled lists objects as they were made, unless they have since been raised or lowered."""
    as_made = tuple(sorted(level.placements, key=lambda each: each.id))
    return {fingerprint(level), fingerprint(replace(level, placements=as_made))}


def outline(snapshot: dict[str, Any]) -> str:
    """Of how things stand. Signs, animations and keys that are added later have no part in it."""
    knights, entities = (
        listed if isinstance(listed := snapshot.get(key), list) else []
        for key in ("knights", "entities")
    )
    cast = [snapshot.get("knight"), *knights[1:], *entities]
    figures = sorted(
        repr([each.get("class"), each.get("feet"), each.get("health")])
        for each in cast
        if isinstance(each, dict) and each.get("class") != "Sign"
    )
    return digest((snapshot.get("tick"), snapshot.get("status"), figures))


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]
