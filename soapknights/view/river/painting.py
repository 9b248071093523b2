"""Draws the painting, clean where the tide has been and grimy elsewhere, with foam between."""

import math

from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.view.river.chart import Chart
from soapknights.view.river.tide import Tide
from soapknights.world.tuning import SCREEN

HEIGHT = 272
_SKY = 64  # above this row a border is torn cloud, and below it foam
_STRIP = 2  # rows
_FLOCK = ((0, 0), (-9, -5), (-11, 6), (-21, -9), (-24, 3))
_FLOCK_GAP, _FLIGHT = 470, 0.3  # pixels, and pixels a tick


class Painting:
    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self._clean = images.opaque((SCREEN[0], HEIGHT))

    def draw(self, canvas: Surface, tide: Tide, camera: int, tick: int) -> None:
        self._draw_mood(canvas, "grimy", camera, tick)
        self._draw_mood(self._clean, "clean", camera, tick)
        for span in tide.clean:
            for y in range(0, HEIGHT, _STRIP):
                left, right = (self._border(x, y, tick) - camera for x in (span.start, span.stop))
                strip = Rect(left, y, right - left, _STRIP).clip(self._clean.get_rect())
                canvas.blit(self._clean, strip, strip)
        for x in (x for span in tide.clean for x in (span.start, span.stop)):
            if 0 < x < self._chart.width:
                self._draw_foam(canvas, x, camera, tick, tide.swell * (x == tide.front))

    def _draw_mood(self, canvas: Surface, mood: str, camera: int, tick: int) -> None:
        ends = [*(stretch.left for stretch in self._chart.stretches[1:]), self._chart.width]
        for stretch, end in zip(self._chart.stretches, ends, strict=True):
            x = stretch.left - camera
            if x < SCREEN[0] and end > camera:
                twin = ".grimy" if mood == "grimy" else ""
                canvas.blit(images.picture(stretch.picture + twin), (x, 0))
                canvas.blit(*images.sheet(f"{stretch.picture}_life")[mood].frame(tick).at(x, 0))
        bird = images.sheet("ui/river/marks")[f"bird_{mood}"]
        first = round(tick * _FLIGHT + 230 - camera) % _FLOCK_GAP
        for leader in range(first - _FLOCK_GAP, SCREEN[0] + _FLOCK_GAP, _FLOCK_GAP):
            for x, y in _FLOCK:
                height = 70 + y + 26 * math.sin((leader + camera + x) / 130)
                canvas.blit(*bird.frame(tick + x * 3).at(leader + x, round(height)))

    def _border(self, x: int, y: int, tick: int) -> int:
        if not 0 < x < self._chart.width:
            return x
        torn = 9 * math.sin(y * 1.3) + 7 * math.sin(y * 0.47) if y < _SKY else 0
        return round(x + torn + 5 * math.sin(y / 19) + 1.5 * math.sin(y / 7 + tick / 30))

    def _draw_foam(self, canvas: Surface, x: int, camera: int, tick: int, swell: float) -> None:
        effects = images.sheet("sprites/effects")
        for row, y in enumerate(range(_SKY + 2, HEIGHT + 8, 5)):
            edge = self._border(x, y, tick) - camera + row % 2
            surge = round(4 * swell * math.sin(tick / 5 + row * 1.7))
            size = row * row % 7 // 4 + round(2 * swell)
            if swell:
                wake = edge - round(10 * swell) - surge
                canvas.blit(*effects["foam0"].frame(tick + y).at(wake, y + 3))
                age = (tick + row * 11) % 36
                spray = effects[("sparkle", "bubble_small", "bubble_medium")[row % 3]]
                if age < 36 * swell:
                    canvas.blit(*spray.frame(age).at(wake - age * 2, y - age // 2))
            canvas.blit(*effects[f"foam{size}"].frame(tick // 2 + y).at(edge + surge, y))
