"""A picture in palette indices, with shapes that return masks and brushes that paint them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Self

import numpy as np
from PIL import Image, ImageDraw

from assets.source.kit.masks import Mask, Points, grow, shift, spline
from assets.source.kit.palette import CLEAR, DARKER, INK, LETTERS, RGB, Pixels, Ramp

# Where light turns into the next tone, for ramps of each length.
_CUTS = {2: (0.45,), 3: (0.25, 0.75), 4: (0.12, 0.56, 0.86), 5: (0, 0.42, 0.76, 0.95)}


class Canvas:
    """`canvas[mask] = colour` paints. `x` and `y` hold every pixel's coordinates."""

    def __init__(self, width: int, height: int, fill: int = CLEAR) -> None:
        self.width, self.height = width, height
        self.pixels: Pixels = np.full((height, width), fill)
        self.x: Pixels = np.broadcast_to(np.arange(width), (height, width))
        self.y: Pixels = np.broadcast_to(np.arange(height)[:, None], (height, width))

    @classmethod
    def of(cls, pixels: Pixels) -> Self:
        canvas = cls(pixels.shape[1], pixels.shape[0])
        canvas.pixels[:] = pixels
        return canvas

    def __setitem__(self, mask: Mask, colour: int | Pixels) -> None:
        self.pixels[mask] = colour[mask] if isinstance(colour, np.ndarray) else colour

    @property
    def painted(self) -> Mask:
        return self.pixels != np.int_(CLEAR)  # type: ignore[no-any-return]

    def holds(self, *colours: int) -> Mask:
        return np.isin(self.pixels, colours)

    # Shapes

    def nothing(self) -> Mask:
        return np.zeros((self.height, self.width), bool)

    def rect(self, x: float, y: float, width: float, height: float) -> Mask:
        mask = self.nothing()
        mask[_span(y, y + height), _span(x, x + width)] = True
        return mask

    def ellipse(self, x: float, y: float, rx: float, ry: float | None = None) -> Mask:
        mask = self.nothing()
        self._add_ellipse(mask, x, y, rx, ry or rx)
        return mask

    def _add_ellipse(self, mask: Mask, x: float, y: float, rx: float, ry: float) -> None:
        box = _span(y - ry - 1, y + ry + 2), _span(x - rx - 1, x + rx + 2)
        across, down = (self.x[box] - x) / (rx + 0.3), (self.y[box] - y) / (ry + 0.3)
        mask[box] |= across**2 + down**2 <= 1

    def polygon(self, points: Points) -> Mask:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).polygon([(round(x), round(y)) for x, y in points], fill=1)
        return np.array(image)

    def blob(self, points: Points) -> Mask:
        """A smooth closed shape through the points."""
        return self.polygon(spline(points))

    def line(self, points: Points, smooth: bool = False) -> Mask:
        path = spline(points, closed=False, steps=3) if smooth else points
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).line([(round(x), round(y)) for x, y in path], fill=1)
        return np.array(image)

    def limb(self, points: Points) -> Mask:
        """A tapered stroke through (x, y, radius) points."""
        longest = np.abs(np.diff(np.array(points)[:, :2], axis=0)).max()
        mask = self.nothing()
        for x, y, radius in spline(points, closed=False, steps=int(max(12, 1.5 * longest))):
            self._add_ellipse(mask, x, y, max(radius, 0.35), max(radius, 0.35))
        return mask

    def arch(self, x: float, top: float, radius: float, bottom: float, point: float = 0) -> Mask:
        """A doorway centred on x. `point` sharpens a round arch toward a Gothic one."""
        reach = radius + point
        spring = top + math.sqrt(reach**2 - point**2)
        head = self.ellipse(x - point, spring, reach) & self.ellipse(x + point, spring, reach)
        jambs = self.rect(x - radius, spring, 2 * radius + 1, bottom - spring)
        return (head & (self.y <= spring) & (self.y < bottom)) | jambs

    # Brushes

    def dot(self, x: float, y: float, colour: int) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.pixels[int(y), int(x)] = colour

    def remap(self, mask: Mask, table: Pixels) -> None:
        """Pass the masked pixels through a lookup such as DARKER."""
        self.pixels[mask] = table[self.pixels[mask]]

    def put(self, picture: Canvas, x: float = 0, y: float = 0, wrap: bool = False) -> None:
        """Paste by the top-left corner. With `wrap`, what leaves one side enters the other."""
        left, top = math.floor(x), math.floor(y)
        for start in (left % self.width, left % self.width - self.width) if wrap else (left,):
            source = picture.pixels[
                _span(-top, self.height - top), _span(-start, self.width - start)
            ]
            rows, columns = source.shape
            target = self.pixels[max(top, 0) :, max(start, 0) :][:rows, :columns]
            np.copyto(target, source, where=source != CLEAR)

    def centre(self, picture: Canvas, x: float, y: float) -> None:
        """Paste by the middle pixel."""
        self.put(picture, x - picture.width // 2, y - picture.height // 2)

    def stand(self, picture: Canvas, x: float, y: float, wrap: bool = False) -> None:
        """Paste by the bottom centre of what is painted."""
        picture = picture.trimmed()
        self.put(picture, x - picture.width // 2, y - picture.height, wrap)

    def form(
        self,
        mask: Mask,
        ramp: Ramp,
        cuts: Sequence[float] | None = None,
        *,
        puff: int = 120,
        edge: int | None = None,
        cast: int = 0,
        bounce: int | None = None,
    ) -> Mask:
        """Inflate a mask like a balloon, light it from the upper left and cut it into tones.

        A low `puff` leaves a flat top with rounded edges. `edge` outlines it, `cast` drops a
        shadow on what is behind, and `bounce` lights its right rim.
        """
        if not mask.any():
            return mask
        box = _bounds(mask)
        tones = np.digitize(_light_on(mask[box], puff), cuts or _CUTS[len(ramp)])
        beside = _neighbours(tones)
        tones = np.where(
            (beside == tones).any(axis=0), tones, np.median(beside, axis=0).astype(int)
        )
        if cast:
            self.remap(shift(mask, cast // 2, cast) & ~mask, DARKER)
        if edge is not None:
            self[grow(mask) & ~mask] = edge
        np.copyto(self.pixels[box], np.array(ramp)[tones[1:-1, 1:-1]], where=mask[box])
        if bounce is not None:
            self[mask & ~shift(mask, -1, 0) & shift(mask, 3, 0)] = bounce
        return mask

    def bevel(self, mask: Mask, mid: int, light: int, dark: int, depth: int = 1) -> Mask:
        self[mask] = mid
        self[mask & ~(shift(mask, -depth, 0) & shift(mask, 0, -depth))] = dark
        self[mask & ~(shift(mask, 1, 0) & shift(mask, 0, 1))] = light
        return mask

    def outline(self, dark: int = INK[0], lit: int | None = None) -> Self:
        """Outline what is painted, in `lit` on the sides that face the light."""
        body = self.painted
        rim = grow(body) & ~body
        self[rim] = dark
        if lit is not None:
            self[rim & ~shift(body, 1, 0) & ~shift(body, 0, 1)] = lit
        return self

    def declump(self, within: Mask | None = None) -> None:
        """Replace each pixel that has no neighbour of its own colour."""
        beside = _neighbours(self.pixels)
        orphans = ~(beside == self.pixels).any(axis=0)
        self[orphans if within is None else orphans & within] = beside[0]

    # Copies

    def copy(self) -> Canvas:
        return Canvas.of(self.pixels)

    def flipped(self) -> Canvas:
        return Canvas.of(self.pixels[:, ::-1])

    def recoloured(self, table: Pixels) -> Canvas:
        return Canvas.of(table[self.pixels])

    def cropped(self, x: int, y: int, width: int, height: int) -> Canvas:
        part = Canvas(width, height)
        part.put(self, -x, -y)
        return part

    def outlined(self, dark: int = INK[0], lit: int | None = None) -> Canvas:
        """One pixel larger all round, to make room for the outline."""
        return self.cropped(-1, -1, self.width + 2, self.height + 2).outline(dark, lit)

    def trimmed(self) -> Canvas:
        return Canvas.of(self.pixels[_bounds(self.painted)])

    def image(self, zoom: int = 1) -> Image.Image:
        colours = np.array([(*rgb, 255) for rgb in RGB] + [(0, 0, 0, 0)], np.uint8)
        return Image.fromarray(colours[self.pixels.repeat(zoom, 0).repeat(zoom, 1)])


def grid(text: str, **colours: int) -> Canvas:
    """A picture typed as rows of palette letters, split at white space. Keywords add letters."""
    rows = text.split()
    letters = LETTERS | colours
    canvas = Canvas(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        canvas.pixels[y, : len(row)] = [letters[letter] for letter in row]
    return canvas


def _span(start: float, stop: float) -> slice:
    return slice(max(int(start), 0), max(int(stop), 0))


def _bounds(mask: Mask) -> tuple[slice, slice]:
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    return slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)


def _neighbours(pixels: Pixels) -> Pixels:
    return np.array([np.roll(pixels, step, axis) for step in (1, -1) for axis in (0, 1)])


def _light_on(mask: Mask, puff: int) -> np.ndarray:
    """How squarely each pixel of the inflated mask faces the light, with a one-pixel margin."""
    pressure = np.zeros((mask.shape[0] + 2, mask.shape[1] + 2))
    for _ in range(puff):
        around = pressure[2:, 1:-1] + pressure[:-2, 1:-1] + pressure[1:-1, 2:] + pressure[1:-1, :-2]
        pressure[1:-1, 1:-1] = (around / 4 + 1) * mask
    down, across = np.gradient(np.sqrt(pressure))
    return np.asarray((across * 0.56 + down * 0.64 + 0.52) / np.sqrt(across**2 + down**2 + 1))
