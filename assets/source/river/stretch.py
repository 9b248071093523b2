"""One stretch of the map while it is painted, and how it is saved."""

import random
import tomllib
from collections.abc import Callable, Sequence

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, Points
from assets.source.kit.motion import phases
from assets.source.kit.output import ASSETS, Clip, save, save_sheet
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    DEEP,
    GRIME,
    INK,
    LEAF,
    MUD,
    PINK,
    STONE,
    TO_SOOT,
    WATER,
    WHITE,
    WIND,
    Pixels,
    Ramp,
    lookup,
)

HEIGHT = 272
FRAMES, _TICKS = 8, 8
PANE = DEEP[0]  # of a window, which is lit in the grime

Mover = Callable[[Canvas, float], object]


def _blight(*swaps: tuple[Ramp, Ramp]) -> Pixels:
    """Olive, but for some ramps that get tones of their own."""
    olive = {colour: int(sooty) for colour, sooty in enumerate(TO_SOOT[:-1])}
    return lookup(olive | {a: b for old, new in swaps for a, b in zip(old, new, strict=True)})


_FOUL_GROUND = _blight((LEAF, GRIME[1:5]), (WIND, GRIME[3:5]))
FOUL_LEAVES = _blight((LEAF, (DEEP[0], DEEP[1], DEEP[2], DEEP[3])), (PINK, (*INK, *STONE[:2])))
FOUL_WALLS = _blight(
    (PINK, (INK[1], STONE[0], STONE[1], STONE[2])), (WATER, DEEP), ((PANE,), (BRASS[2],))
)


class Stretch:
    """Flat `ground`, then what flows over it, then what stands on it, from far to near."""

    def __init__(self, name: str, grimy: bool) -> None:
        plan = tomllib.loads((ASSETS / f"ui/river/{name}.toml").read_text(encoding="utf-8"))
        self.width: int = plan["width"]
        self.grimy = grimy
        self.sky, self.ground = Canvas(self.width, HEIGHT), Canvas(self.width, HEIGHT)
        self.water: Ramp = MUD if grimy else (*WATER, WHITE)
        self.wet = self.ground.nothing()
        self.taken = self.ground.nothing()  # where nothing may be planted
        self.flowing: list[Mover] = []
        self.flying: list[Mover] = []
        self._standing: list[tuple[float, float, Sequence[Canvas]]] = []
        self.road: Points = plan["road"]
        self.lanes: list[Points] = [
            [*stop["lane"], stop["at"]] for stop in plan["stops"].values() if "lane" in stop
        ]

    def stand(
        self,
        picture: Canvas | Sequence[Canvas],
        x: float,
        y: float,
        foul: Pixels | None = FOUL_WALLS,
        shadow: float = 0.5,
    ) -> None:
        """A picture, or a loop's frames, by its bottom centre. `foul` recolours it when grimy."""
        frames = [picture] if isinstance(picture, Canvas) else picture
        if self.grimy and foul is not None:
            frames = [frame.recoloured(foul) for frame in frames]
        self._standing.append((y, x, frames))
        if shadow:
            reach = frames[0].width * shadow
            shade = self.ground.ellipse(x + 3, y - 1, reach, min(reach / 3, 4))
            self.ground[shade & self.ground.holds(*LEAF[2:])] = LEAF[1]
            self.ground.remap(shade & ~self.ground.holds(*LEAF), DARKER)

    def in_mood(self, picture: Canvas) -> Canvas:
        return picture.recoloured(FOUL_WALLS) if self.grimy else picture

    def inland(self, margin: int) -> Mask:
        """All but the columns near the joins."""
        return (self.ground.x > margin) & (self.ground.x < self.width - margin)

    def spots(self, within: Mask, gap: int, seed: int) -> list[tuple[int, int]]:
        """Free places about `gap` apart, in staggered rows."""
        rng = random.Random(seed)
        free = within & ~self.taken
        places = [
            (x + rng.randint(-gap // 4, gap // 4), y + rng.randint(-1, 1))
            for row, y in enumerate(range(1, HEIGHT + gap, gap * 2 // 3))
            for x in range(row % 2 * gap // 2, self.width, gap)
        ]
        return [(x, y) for x, y in places if 0 <= x < self.width and free[min(y, HEIGHT - 1), x]]

    def frame(self, number: int, phase: float) -> Canvas:
        canvas = self.sky.copy()
        canvas.put(self.ground.recoloured(_FOUL_GROUND) if self.grimy else self.ground)
        for mover in self.flowing:
            mover(canvas, phase)
        for y, x, frames in sorted(self._standing, key=lambda each: each[:2]):
            picture = frames[number * len(frames) // FRAMES]
            canvas.put(picture, x - picture.width // 2, y - picture.height)
        for mover in self.flying:
            mover(canvas, phase)
        return canvas


def save_stretch(name: str, paint: Callable[[Stretch], None]) -> None:
    """The first frame in each mood, and a sheet of the pixels in which later frames differ."""
    stills, clips = [], {}
    for mood in ("clean", "grimy"):
        stretch = Stretch(name, mood == "grimy")
        paint(stretch)
        frames = [stretch.frame(*each) for each in enumerate(phases(FRAMES))]
        stills.append(frames[0].copy())
        for frame in frames:
            frame[frame.pixels == stills[-1].pixels] = CLEAR
        clips[mood] = Clip(frames, _TICKS)
    save(stills[0], f"ui/river/{name}", stills[1])
    save_sheet(f"ui/river/{name}_life", clips)
