"""Effects and music. With no sound device, everything here quietly does nothing."""

import random
from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import cycle
from operator import call
from pathlib import Path

import pygame

from soapknights import paths
from soapknights.devices.beat import BARS, Beat
from soapknights.devices.hush import hushed
from soapknights.world.geometry import approach

# The water gun's sounds come ten times a second, so they keep to channels of their own.
_STREAM_SOUNDS = ("shoot", "splash", "hit_water")
_STREAM_CHANNELS, _CHANNELS = 6, 24
_PLAYED_ONCE = ("ending", "voyage", "game_over", "victory")
_SOUNDS_KEPT = 64  # about 6 MB
_FADE_TICKS = 12
_DUCKED, _DUCK_STEP = 0.4, 0.04  # the share of the volume, and how much it moves in a tick


@cache
def sound_files() -> dict[str, list[Path]]:
    """Each effect's files: NAME.ogg, or NAME.1.ogg and so on at different pitches."""
    files = defaultdict(list)
    for path in sorted((paths.ASSETS / "sounds").glob("*.ogg")):
        files[path.name.partition(".")[0]].append(path)
    return dict(files)


@cache
def tunes() -> dict[str, Path]:
    return {path.stem: path for path in (paths.ASSETS / "music").glob("*.ogg")}


def _decoded(path: Path) -> pygame.Sound:
    return pygame.Sound(file=paths.for_sdl(path))


class Audio:
    def __init__(self, soon: Callable[[Callable[[], None]], None] = call) -> None:
        """`soon` starts each effect. One that must be decoded can take half a frame."""
        self._soon = soon
        self.effects_volume = self.music_volume = 1.0
        self.ducked = False  # the music is quieter behind a menu or a flourish
        self._duck = 1.0
        self.tune: str | None = None
        self._playing: str | None = None
        self._fade = 0
        self.beat = Beat()
        self._world_tick: int | None = None
        self._started_at = 0.0  # seconds into the tune
        self._wound: dict[str | None, float] = {}  # the seconds at which the next tune starts
        self._random = random.Random(0)
        self._load = lru_cache(_SOUNDS_KEPT)(_decoded)
        self._last: dict[str, Path] = {}
        self._this_tick: set[str] = set()
        self._stream = cycle(range(_STREAM_CHANNELS))
        self._others = cycle(range(_STREAM_CHANNELS, _CHANNELS))
        try:
            with hushed():
                # Stereo whatever the device is: in any other mix, setting two volumes sets none.
                pygame.mixer.init(
                    44100, buffer=512, allowedchanges=pygame.AUDIO_ALLOW_FREQUENCY_CHANGE
                )
            pygame.mixer.set_num_channels(_CHANNELS)
        except (pygame.error, NotImplementedError):
            self.available = False
        else:
            self.available = True

    def play(self, name: str, pan: float = 0, gain: float = 1) -> None:
        """Play an effect, at most once a tick. `pan` runs from -1 (left) to 1 (right)."""
        files = sound_files()[name]
        if not self.available or name in self._this_tick:
            return
        self._this_tick.add(name)
        path = self._random.choice([f for f in files if f != self._last.get(name)] or files)
        self._last[name] = path
        self._soon(partial(self._start_effect, name, path, self.effects_volume * gain, pan))

    def play_music(self, tune: str | None, tick: int | None = None) -> None:
        """Fade out what is playing, and then start this.

        A world that would keep its `beat` gives its `tick`, before each update.
        """
        self.tune = tune
        self._world_tick = tick if tune in BARS else None

    def wind_to(self, seconds: float) -> None:
        """Fade out the tune, and take it up again from here."""
        self._playing, self._wound = "", {self.tune: seconds}

    def update(self) -> None:
        """Once a tick."""
        self._this_tick.clear()
        if not self.available:
            return
        tick, self._world_tick = self._world_tick, None
        if tick is None or self.tune != self._playing:
            self.beat.rest()
        else:
            self.beat.compare(tick, self._position())
        if self.tune == self._playing and not self.beat.lost:
            self._fade = min(self._fade + 1, _FADE_TICKS)
        elif self._fade and pygame.mixer.music.get_busy():
            self._fade -= 1
        else:
            self._start_music(tick)
        level = self.music_volume * self._fade / _FADE_TICKS
        self._duck = approach(self._duck, _DUCKED if self.ducked else 1, _DUCK_STEP)
        pygame.mixer.music.set_volume(level * self._duck)

    def _start_effect(self, name: str, path: Path, volume: float, pan: float) -> None:
        sound, channel = self._load(path), self._channel_for(name)
        channel.play(sound)
        channel.set_volume(volume * min(1, 1 - pan), volume * min(1, 1 + pan))

    def _channel_for(self, name: str) -> pygame.Channel:
        if name in _STREAM_SOUNDS:
            return pygame.Channel(next(self._stream))
        for _ in range(_CHANNELS):
            channel = pygame.Channel(next(self._others))
            if not channel.get_busy():
                break
        return channel

    def _position(self) -> float:
        """Seconds into the tune, counting on through its repeats."""
        return self._started_at + pygame.mixer.music.get_pos() / 1000

    def _start_music(self, tick: int | None) -> None:
        reached = self._position() if self.tune == self._playing else None
        start = self.beat.join(self.tune, tick, reached) if self.tune and tick is not None else 0
        start, self._wound = self._wound.get(self.tune, start), {}
        self._playing, self._started_at = self.tune, start
        self._fade = 0 if start else _FADE_TICKS  # To come in on the middle of a note would click.
        pygame.mixer.music.stop()
        if self.tune:
            try:
                pygame.mixer.music.load(paths.for_sdl(tunes().get(self.tune) or Path(self.tune)))
            except pygame.error:  # A maker's own file may be damaged, or have gone.
                return
            pygame.mixer.music.play(0 if self.tune in _PLAYED_ONCE else -1, start)
