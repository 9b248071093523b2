"""The painting, the knight on it, and the camera that follows him or the wave."""

from functools import cache

from pygame import Surface

from soapknights.devices import images
from soapknights.devices.audio import Audio
from soapknights.ui import colours
from soapknights.view.river.chart import Chart, Way
from soapknights.view.river.painting import Painting
from soapknights.view.river.tide import Tide
from soapknights.view.river.walker import Walker
from soapknights.world.tuning import SCREEN

_EASE = 0.1  # the share of the way that the camera moves in a tick
_STEP_TICKS = 12
_AROUND = ((-1, 0), (1, 0), (0, -1), (0, 1))


class RiverView:
    def __init__(self, chart: Chart, tide: Tide, start: Way, audio: Audio) -> None:
        self.tide, self.walker = tide, Walker(start)
        self._painting, self._width, self._audio = Painting(chart), chart.width, audio
        self._tick = 0
        self._watching = tide.front is not None  # the wave, until the player has other plans
        self._camera = float(self._wanted_camera())

    @property
    def camera(self) -> int:
        return round(self._camera)

    def head_for(self, way: Way, after_the_wave: bool = False) -> None:
        self._watching &= after_the_wave
        self.walker.head_for(way)

    def update(self) -> None:
        self._tick += 1
        was_rolling = self.tide.rolling
        self.tide.update()
        if self.tide.rolling and not was_rolling:
            self._audio.play("river_washed")
        self._watching &= self.tide.front is not None
        if not self._watching:
            self.walker.update()
            if self.walker.steps_left and self._tick % _STEP_TICKS == 0:
                self._audio.play("step")
        self._camera += (self._wanted_camera() - self._camera) * _EASE

    def draw_painting(self, canvas: Surface) -> None:
        self._painting.draw(canvas, self.tide, self.camera, self._tick)

    def draw_knight(self, canvas: Surface) -> None:
        x, y = self.walker.at
        image, (left, top) = self.walker.frame(self._tick, self._watching).at(x - self.camera, y)
        # A second outline, or he is lost among the roofs.
        rim = _rim_of(image)
        canvas.fblits([(rim, (left + dx, top + dy)) for dx, dy in _AROUND])
        canvas.blit(image, (left, top))

    def _wanted_camera(self) -> int:
        front = self.tide.front if self._watching else None
        x = self.walker.at[0] if front is None else front
        return min(max(x - SCREEN[0] // 2, 0), self._width - SCREEN[0])


@images.derived
@cache
def _rim_of(image: Surface) -> Surface:
    return images.silhouette(image, colours.INK)
