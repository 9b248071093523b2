"""What is behind clean water, as it looks through it: blue, wavering, and darker further down."""

import math
from functools import cache, lru_cache
from itertools import groupby

import pygame
from pygame import Color, Rect, Surface

from soapknights.devices import images
from soapknights.ui import colours
from soapknights.world.geometry import Point
from soapknights.world.tuning import SCREEN

# Nothing under water is paler than the first or darker than the second. The water's own colours
# lie between them, so an actor can be tinted with no mask.
PALEST, DARKEST = (198, 240, 255), (14, 26, 58)
_RAMP = (DARKEST, colours.NAVY, colours.BLUE, colours.WATER, colours.FOAM)
_TONES = 4  # from one colour of the ramp to the next
_BLACK_TONE, _CONTRAST = 4.2, 9.0  # of what is just under the surface
_HUE_KEPT = 0.36
_BANDS = (14, 36, 68, 112, 176)  # the depths at which it gets a tone darker
_SLICE = 2
_SHAFT_GAP, _SHAFT_DEPTH = 96, 124
_SHAFT_TONES = 2  # by which it is lighter, until it begins to fade
_WAVER = [round(1.2 * math.sin(step * math.tau / 24)) for step in range(24)]

_Part = tuple[Surface, Point, tuple[int, int, int, int]]


class Lens:
    """SDL cuts the picture to 256 colours, and each depth shows those with its own palette."""

    def __init__(self) -> None:
        pixels = bytearray(SCREEN[0] * SCREEN[1])
        # Backwards: given them in its own order, SDL 2 repeats the first pixel of each row.
        plain = [colour_of(index) for index in reversed(range(256))]

        def seen_with(palette: list[Color]) -> Surface:
            surface = pygame.image.frombuffer(pixels, SCREEN, "P")
            surface.set_palette(palette)
            return surface

        # SDL matches colours afresh whenever a surface is drawn on another, as the canvas often is.
        self._copy = images.opaque(SCREEN)
        self._intake = seen_with(plain)
        # The first few are for shafts of light in the shallows.
        self._shades = [
            seen_with([_sunk(colour, band) for colour in plain])
            for band in range(-_SHAFT_TONES, len(_BANDS) + 1)
        ]

    def look(self, canvas: Surface, area: Rect) -> None:
        """Take in an area of the screen."""
        area = area.inflate(4, 0).clip(canvas.get_rect())
        self._copy.blit(canvas, area, area)
        self._intake.blit(self._copy, area, area)

    def show(self, target: Surface, area: Rect, view: Rect, daylight: int, tick: int) -> None:
        """Draw part of what it took in, as if the surface were at that height in the level."""
        level, (left, _, width, _) = daylight - view.y, area
        top = area.top - (area.top - level) % _SLICE
        phase = ((top + view.y) // _SLICE + tick // 4) % len(_WAVER)
        strips = _strips(top - level, -((top - area.bottom) // _SLICE), phase)
        shades = self._shades
        parts: list[_Part] = [
            (shades[shade], (left, top + y), (left + slip, top + y, width, height))
            for shade, slip, y, height in strips
        ]
        if not 0 < left < area.right < SCREEN[0]:
            for shade, slip, y, height in strips:
                if slip:  # Nothing slips in from beyond the screen's edge.
                    edge = 0 if slip < 0 else SCREEN[0] - 1
                    parts.append((shades[shade], (edge, top + y), (edge, top + y, 1, height)))
        target.blits(parts + self._shafts(area, view, level, tick), False)

    def _shafts(self, area: Rect, view: Rect, level: int, tick: int) -> list[_Part]:
        """They slant from the upper left, and each swells and fades in its own time."""
        parts: list[_Part] = []
        if area.top - level > _SHAFT_DEPTH:
            return parts
        first, last = max(area.top - level, 0) // _SLICE, max(area.bottom - level, 0) // _SLICE + 1
        left, shades = view.x + area.left - _SHAFT_DEPTH // 2 - _SHAFT_GAP, self._shades
        for number in range(left // _SHAFT_GAP, (view.x + area.right) // _SHAFT_GAP + 1):
            beat = math.sin(tick / 70 + number * 2.4)
            sway = 5 * math.sin(tick / 95 + number)
            x = int(number * _SHAFT_GAP + number * 37 % 41 - view.x + sway)
            length = round(_SHAFT_DEPTH * (0.72 + 0.28 * beat) / _SLICE) * _SLICE
            widest = round(10 + number % 3 * 5 + 5 * beat)
            if area.left - length // 2 - widest < x < area.right + widest:
                parts += [
                    (shades[shade], at := (x + across, level + depth), (*at, width, _SLICE))
                    for shade, across, depth, width in _shaft(length, widest)[first:last]
                ]
        return parts


@lru_cache(maxsize=128)
def _strips(depth: int, slices: int, phase: int) -> list[tuple[int, int, int, int]]:
    """Runs of slices that look alike, from a depth down: each one's shade, slip, top and height."""
    looks = (
        (_band_at(depth + step * _SLICE) + _SHAFT_TONES, _WAVER[(phase + step) % len(_WAVER)])
        for step in range(slices)
    )
    strips, y = [], 0
    for (shade, slip), run in groupby(looks):
        height = len([*run]) * _SLICE
        strips.append((shade, slip, y, height))
        y += height
    return strips


@lru_cache(maxsize=128)
def _shaft(length: int, widest: int) -> list[tuple[int, int, int, int]]:
    """Each slice's shade, its place across and down, and its width."""
    slices = []
    for depth in range(0, length, _SLICE):
        width = round(widest * min(2.2 * (1 - depth / length), 1))
        slices.append(
            (_band_at(depth) + (depth > length * 0.6), (depth - width) // 2, depth, width)
        )
    return slices


@cache
def lens() -> Lens:
    """One serves every view, since it keeps nothing from one picture to the next."""
    return Lens()


def _band_at(depth: int) -> int:
    return _BAND_BY_SLICE[max(depth, 0) // _SLICE] if depth <= _BANDS[-1] else len(_BANDS)


# Two bands meet in a stripe of each.
_BAND_BY_SLICE = [
    sum(depth >= edge + _SLICE or depth == edge - _SLICE for edge in _BANDS)
    for depth in range(0, _BANDS[-1] + 2 * _SLICE, _SLICE)
]


def colour_of(index: int) -> Color:
    """The palette of 3, 3 and 2 bits through which SDL converts to any other."""
    red, green, blue = index >> 5, index >> 2 & 7, index & 3
    return Color(red * 73 >> 1, green * 73 >> 1, blue * 85)


def _sunk(colour: Color, band: int) -> Color:
    light = colour.grayscale().r
    tone = max(round(_BLACK_TONE + _CONTRAST * light / 255) - band, 1)
    low, high = _RAMP[tone // _TONES : tone // _TONES + 2]
    blue = Color(low).lerp(high, tone % _TONES / _TONES)
    parts = (blue[n] + (colour[n] - light) * _HUE_KEPT for n in range(3))
    return Color([sorted(each)[1] for each in zip(DARKEST, map(round, parts), PALEST, strict=True)])
