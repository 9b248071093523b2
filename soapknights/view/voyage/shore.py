"""One land as it is seen from the river, in either mood: its sky, its landmarks and its water."""

import math
import random
import tomllib
from collections.abc import Container, Iterator
from functools import cache
from itertools import count
from typing import Any

import pygame
from pygame import Rect, Surface

from soapknights import paths
from soapknights.world.tuning import SCREEN

HORIZON, WATERLINE = 186, 250  # of the sea, and of the far bank
_FOOT = WATERLINE - 21  # of whatever stands on the bank
_FRAME_TICKS = 8
_MIRRORED = Rect(0, WATERLINE - 100, SCREEN[0], 100)
_MIRROR_ALPHA = 70
_DEEP = WATERLINE + 72


@cache
def _plans() -> dict[str, Any]:
    return tomllib.loads((paths.ASSETS / "ui/voyage/shores.toml").read_text(encoding="utf-8"))


class Shore:
    """It keeps its own pictures, a byte to a pixel, so that they go when it does."""

    def __init__(self, land: str, won: Container[str]) -> None:
        self._land, self._plan, self._won = land, _plans()[land], won
        self._frames: dict[tuple[str, bool], list[Surface]] = {}

    def load(self) -> Iterator[object]:
        names = [f"settings/{name}" for name, *_ in self._plan["backdrops"]]
        names += [_prop(name) for name, *_ in self._plan.get("props", ())]
        names += [self._bank] if "props" in self._plan else []
        for name in dict.fromkeys(names):
            for clean in (True, False):
                frames = self._frames[name, clean] = []
                for number in count():
                    stem = f"{name}{f'.{number}' if number else ''}{'' if clean else '.grimy'}"
                    if not (file := paths.ASSETS / f"{stem}.png").exists():
                        break
                    frames.append(pygame.image.load(paths.for_sdl(file)))
                    yield file

    def draw(self, canvas: Surface, clean: bool, scroll: float, tick: int) -> None:
        for name, top, parallax in self._plan["backdrops"]:
            passed = scroll * parallax + self._plan.get("turned", 0)
            _draw_row(canvas, self._frame(f"settings/{name}", clean, tick), passed, top)
        for name, x, *level in self._plan.get("props", ()):
            # A level's landmark stays as he left it.
            picture = self._frame(_prop(name), clean and all(e in self._won for e in level), tick)
            canvas.blit(picture, (x - int(scroll) - picture.width // 2, _FOOT - picture.height))
        if "props" in self._plan:
            bank = self._frame(self._bank, clean, tick)
            _draw_row(canvas, bank, scroll, WATERLINE - bank.height)
        _draw_river(canvas, self._plan["water" if clean else "foul"], scroll, tick, clean)

    @property
    def _bank(self) -> str:
        return f"ui/voyage/{self._land}_bank"

    def _frame(self, name: str, clean: bool, tick: int) -> Surface:
        frames = self._frames[name, clean] or self._frames[name, True]
        return frames[tick // _FRAME_TICKS % len(frames)]


def _prop(name: str) -> str:
    return "settings/" + name.replace("/", "/props/")


def _draw_row(canvas: Surface, picture: Surface, scroll: float, top: int) -> None:
    first = -(int(scroll) % picture.width)
    canvas.fblits([(picture, (x, top)) for x in range(first, SCREEN[0], picture.width)])


def _draw_river(canvas: Surface, tones: list[str], scroll: float, tick: int, clear: bool) -> None:
    body, deep, *glints = tones
    canvas.fill(body, (0, WATERLINE, SCREEN[0], _DEEP - WATERLINE))
    canvas.fill(deep, (0, _DEEP, SCREEN[0], SCREEN[1] - _DEEP))
    if clear:
        mirror = pygame.transform.flip(canvas.subsurface(_MIRRORED), False, True)
        for row in range(0, _MIRRORED.height, 2):
            sway = round(math.sin(row / 3 + tick / 14) * (1 + row / 30))
            mirror.set_alpha(_MIRROR_ALPHA * (2 - row // 34) // 2 + 24)
            canvas.blit(mirror, (sway, WATERLINE + row), (0, row, SCREEN[0], 2))
    for y in range(_DEEP - 9, _DEEP + 10, 3):
        start = -round(scroll * 1.5 + y * y * 7) % 230
        for x in range(start - 230, SCREEN[0], 230):
            canvas.fill(deep if y < _DEEP else body, _clipped(x, y, 170 - 13 * abs(y - _DEEP)))
    _draw_ripples(canvas, glints, scroll, tick)


def _draw_ripples(canvas: Surface, tones: list[str], scroll: float, tick: int) -> None:
    """Nearer ones are longer, and pass faster."""
    for number, (start, near, lead) in enumerate(_ripples()):
        reach = (4 + 14 * near) * math.sin((tick / 90 + lead) % 1 * math.pi)
        x = (start - scroll * (1 + near * 0.8)) % (SCREEN[0] + 40) - 20
        y = WATERLINE + 1 + round(near * (SCREEN[1] - WATERLINE))
        canvas.fill(tones[number % 4 == 0], _clipped(round(x - reach), y, round(2 * reach)))


def _clipped(x: int, y: int, width: int) -> Rect:
    """A fill that starts left of a surface would be moved, and not cut."""
    return Rect(x, y, width, 1).clip((0, 0), SCREEN)


@cache
def _ripples() -> list[tuple[int, float, float]]:
    dice = random.Random(8)
    return [
        (dice.randrange(SCREEN[0] + 40), dice.random() ** 1.5, dice.random()) for _ in range(130)
    ]
