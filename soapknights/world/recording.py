"""A run as it is played: all that is needed to play it again, and to show it if that fails."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from soapknights.world import tuning
from soapknights.world.controls import UNASSISTED, Controls
from soapknights.world.events import Event, KnightHurt
from soapknights.world.level import Level
from soapknights.world.world import Status, World


class Pose(NamedTuple):
    x: int
    y: int
    facing: int
    clip: str


@dataclass(frozen=True)
class Replay:
    level: str
    seed: int
    level_fingerprint: str
    rules_fingerprint: str
    controls: tuple[Controls, ...]  # one a tick
    track: tuple[Pose, ...]  # the knight after each tick
    result: dict[str, Any]  # the last snapshot

    @property
    def fingerprints(self) -> tuple[str, str]:
        return self.level_fingerprint, self.rules_fingerprint

    @property
    def assisted(self) -> bool:
        return any(controls.assists != UNASSISTED for controls in self.controls)

    def fits(self, level: Level) -> bool:
        return self.fingerprints == (fingerprint(level), RULES)

    def played_on(
        self, level: Level, visit: Callable[[World], None] = lambda world: None
    ) -> World | None:
        """The world at the run's end, or None if the level or the rules have changed since.

        `visit` sees the world after each tick.
        """
        if not self.fits(level):
            return None
        world = World(level, self.seed)
        # The fingerprint sees the tuning but not the code, so the play is compared as well.
        for tick, (controls, pose) in enumerate(zip(self.controls, self.track, strict=True), 1):
            world.step(controls)
            if (world.tick, world.knight.feet) != (tick, (pose.x, pose.y)):
                return None
            visit(world)
        snapshot = world.snapshot()
        same = all(snapshot[key] == self.result.get(key) for key in ("tick", "status", "knight"))
        return world if same else None


class Recorder:
    """Steps a new World and remembers how."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.unhurt = True
        self._controls: list[Controls] = []
        self._track: list[Pose] = []

    def step(self, controls: Controls) -> list[Event]:
        world = self.world
        if world.status is not Status.PLAYING and not (controls.revive and world.can_revive):
            return []
        # Noted first, so that a tick that crashes is in the crash report's replay.
        self._controls.append(
            self._controls[-1] if self._controls and self._controls[-1] == controls else controls
        )
        try:
            events = world.step(controls)
        finally:
            self._track.append(Pose(*world.knight.feet, world.knight.facing, world.knight.clip))
        self.unhurt &= not any(type(event) is KnightHurt for event in events)
        return events

    def replay(self) -> Replay:
        world = self.world
        return Replay(
            world.level.name,
            world.seed,
            fingerprint(world.level),
            RULES,
            tuple(self._controls),
            tuple(self._track),
            world.snapshot(),
        )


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
            each.size if each.kind in ("MudPool", "MovingPlatform") else None,
            sorted(each.properties.items()),
        )
        for each in level.placements
        if each.kind != "Sign"
    ]
    return _digest((level.terrain.rows, objects))


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


RULES = _digest(sorted(item for item in vars(tuning).items() if item[0].isupper()))
