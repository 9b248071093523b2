"""A replay being shown: by the rules if they still agree with it, or else from its track."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice

from pygame import Surface

from soapknights.devices import images
from soapknights.devices.audio import Audio
from soapknights.devices.images import Blit, Tint
from soapknights.language import N_, _
from soapknights.ui.notices import draw_notice
from soapknights.view.easing import lag
from soapknights.view.knights import SHEETS
from soapknights.view.scenery import Scenery
from soapknights.view.world_view import WorldView, scenery_of
from soapknights.world.events import Event
from soapknights.world.geometry import Point
from soapknights.world.knight.poses import CLIPS, GUN_CLIPS, LOW_CLIPS
from soapknights.world.knight.tuning import LOW_SHOULDER_HEIGHT, SHOULDER_HEIGHT
from soapknights.world.level import Level
from soapknights.world.recording import AWAY, Pose, Replay, StaleError
from soapknights.world.world import World

STALE_NOTICE = N_("The level or the rules have changed since this run, so it plays as a ghost.")
_BOOKMARK_TICKS = 300
_MOST_BOOKMARKS = 200  # a longer run has them farther apart


class Ghost:
    """The knights as a replay's tracks remember them."""

    def __init__(self, replay: Replay) -> None:
        tracks = replay.track, replay.second_track
        self._shades = [_Shade(*each) for each in zip(tracks, SHEETS, strict=True) if each[0]]

    def blits(self, tick: int, camera: Point, share: float = 1) -> Iterator[Blit]:
        for shade in self._shades:
            yield from shade.blits(tick, camera, share)


class _Shade:
    def __init__(self, track: Sequence[Pose], sheets: tuple[str, str]) -> None:
        self._track, (self._body, self._gun) = track, sheets
        self._last = 0, 0  # the index and the frame that were last drawn

    def _frame(self, index: int) -> int:
        """How long he has been in that clip. Drawn tick after tick, it looks back by one."""
        known, frame = self._last
        start, clip = index, self._track[index].clip
        while start not in (0, known) and self._track[start - 1].clip == clip:
            start -= 1
        self._last = index, index - start + (frame if start == known else 0)
        return self._last[1]

    def blits(self, tick: int, camera: Point, share: float) -> Iterator[Blit]:
        index = max(min(tick, len(self._track)) - 1, 0)
        x, y, facing, clip = self._track[index]
        if clip == AWAY.clip:
            return
        was = self._track[max(min(tick - 1, len(self._track)) - 1, 0)]
        across, down = lag((was.x, was.y), (x, y), share)
        x, y = x + across - camera[0], y + down - camera[1]
        frame = self._frame(index) + max(tick - len(self._track), 0)
        # A run from another version may name a clip that this one lacks.
        body = images.sprites(self._body)[clip if clip in CLIPS else "idle"]
        yield body.frame(frame, facing < 0, Tint.GHOST).at(x, y)
        if clip in GUN_CLIPS:
            gun = images.sprites(self._gun)["aim8" if clip == "hover" else "aim4"]
            height = LOW_SHOULDER_HEIGHT if clip in LOW_CLIPS else SHOULDER_HEIGHT
            yield gun.frame(frame, facing < 0, Tint.GHOST).at(x, y - height)


class Playback:
    """A second world runs ahead, to learn whether the run is stale and to leave bookmarks.

    It runs to the end at once, or else `ahead` ticks, and then as far as `check` is asked to.
    """

    def __init__(self, replay: Replay, level: Level, ahead: int | None = None) -> None:
        self.replay, self.level = replay, level
        self.length = len(replay.controls)
        self.world = World(level, replay.seed)
        self.stale = False
        self.checked = 0  # the last tick that it is quick to seek to
        self._bookmarks = [self.world.copy()]
        self._spacing = max(_BOOKMARK_TICKS, self.length // _MOST_BOOKMARKS)
        self._scout = replay.ticks_on(level)
        self._ghost = Ghost(replay)
        self.check(ahead)

    def check(self, ticks: int | None = None) -> None:
        """Look so much farther ahead. If the run proves stale, there is a new `world`."""
        try:
            for world in islice(self._scout, ticks):
                self.checked = world.tick
                if world.tick == len(self._bookmarks) * self._spacing:
                    self._bookmarks.append(world.copy())
        except StaleError:
            self.stale, self.checked = True, self.length
            del self._bookmarks[1:]
            self.seek(self.world.tick)

    @cached_property
    def _scenery(self) -> Scenery:
        return scenery_of(self.level)

    def new_view(self, audio: Audio | None = None) -> WorldView:
        view = WorldView(self.world, self._scenery, audio)
        view.cast.knight_shown = not self.stale
        return view

    def draw(self, canvas: Surface, view: WorldView, keys: Mapping[str, str]) -> None:
        ghost = self._ghost.blits(self.world.tick, view.camera.view.topleft) if self.stale else ()
        view.draw(canvas, keys, list(ghost))
        if self.stale:
            draw_notice(canvas, _(STALE_NOTICE), 44)

    @property
    def finished(self) -> bool:
        return self.world.tick >= self.length

    def step(self) -> list[Event]:
        world = self.world
        if self.finished:
            return []
        if self.stale:
            self._pose(world.tick + 1)
            return []
        return world.step(self.replay.controls[world.tick])

    def seek(self, tick: int) -> None:
        """Put a new `world` at that tick."""
        tick = max(0, min(tick, self.length))
        self.world = self._bookmarks[min(tick // self._spacing, len(self._bookmarks) - 1)].copy()
        if self.stale and tick:
            self._pose(tick)
        for _tick in range(tick - self.world.tick):
            self.step()

    def _pose(self, tick: int) -> None:
        """No rules run: the unseen knight is only carried along, for the camera to follow."""
        world, pose = self.world, self.replay.track[tick - 1]
        knight = world.knight
        knight.vx, knight.on_ground = pose.x - knight.feet[0], pose.y == knight.feet[1]
        knight.box.midbottom = pose.x, pose.y
        world.tick = tick
        world.place_platforms()
        for thing in world.things:
            thing.frame = tick
