"""The clean wave, and the bubbles that are let off like fireworks."""

import math

import pygame
from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.ui import colours
from soapknights.view.voyage.shore import WATERLINE
from soapknights.world.geometry import Point
from soapknights.world.tuning import SCREEN

TORN = 60  # the most pixels by which the wave's edge strays from its front
BREAKERS = "ui/voyage/water"
_STRIP = 2  # rows
_CRESTS = (WATERLINE + 14, WATERLINE + 48, WATERLINE + 82, WATERLINE + 116)
_BUBBLES = ("bubble_large", "sparkle", "bubble_medium", "petal", "bubble_small")
_BURST_TICKS, _BURST_GAP = 96, 22
_SPARKS = (colours.CREAM, colours.ROSE, colours.WATER, colours.GOLD, colours.LEAF)


def _edge(front: int, y: int, tick: int) -> int:
    """Torn cloud above the water, and leaning toward us on it."""
    if y >= WATERLINE:
        return front + (y - WATERLINE) // 3
    return round(
        front + 8 * math.sin(y * 1.3) + 6 * math.sin(y * 0.47) + 9 * math.sin(y / 23 + tick / 20)
    )


def draw_grime(canvas: Surface, grimy: Surface, front: int, tick: int) -> None:
    """All that the wave has not reached."""
    for y in range(0, SCREEN[1], _STRIP):
        strip = Rect(_edge(front, y, tick), y, SCREEN[0], _STRIP)
        canvas.blit(grimy, strip, strip)


def draw_wave(canvas: Surface, front: int, tick: int) -> None:
    effects = images.sheet("sprites/effects")
    for row, y in enumerate(range(WATERLINE, -8, -5)):
        edge, age = _edge(front, y, tick), (tick + row * 17) % 50
        canvas.blit(*effects[f"foam{row * row % 7 // 3 + (row < 20)}"].frame(tick + y).at(edge, y))
        canvas.blit(*effects[_BUBBLES[row % 5]].frame(age).at(edge - age * 2, y - age // 2))
    for number, y in enumerate(_CRESTS):
        surge = round(5 * math.sin(tick / 13 + number * 2))
        crest = images.sheet(BREAKERS)["breaker"].frame(tick + number * 11)
        canvas.blit(*crest.at(_edge(front, y, tick) + surge - 4, y))


def draw_fireworks(canvas: Surface, age: int) -> None:
    effects = images.sheet("sprites/effects")
    first = max((age - _BURST_TICKS) // _BURST_GAP + 1, 0)
    for burst in range(first, age // _BURST_GAP + 1):
        life = age - burst * _BURST_GAP
        x, y = 50 + burst * 233 % 540, 40 + burst * 37 % 80 + life * life // 420
        reach = (40 + burst % 3 * 12) * (1 - math.exp(-life / 14))
        for ray in range(14):
            across, down = math.cos(ray * math.tau / 14), math.sin(ray * math.tau / 14)
            tip = round(x + across * reach), round(y + down * reach)
            popping = life - _BURST_TICKS + effects["pop"].ticks + ray % 4 * 3
            if life < 44:
                tail = reach * (0.45 + life / 110)
                ends = (x + across * tail, y + down * tail), tip
                pygame.draw.line(canvas, _SPARKS[burst % 5], *ends, 3 - life // 18)
            if popping < 0:
                pygame.draw.circle(canvas, _SPARKS[(burst + ray % 2) % 5], tip, 5 - ray % 2 * 2)
            if popping < effects["pop"].ticks:
                clip = "pop" if popping >= 0 else _BUBBLES[ray % 2 * 2]
                canvas.blit(*effects[clip].frame(popping if popping >= 0 else life).at(*tip))


def draw_great_bubble(canvas: Surface, centre: Point, radius: int) -> None:
    box = Rect(0, 0, 2 * radius, 2 * radius).move_to(center=centre)
    pygame.draw.circle(canvas, colours.FOAM, centre, radius, 2)
    for inset, colour, start, stop, width in (
        (5, colours.PINK, 4.4, 6.4, 2),
        (10, colours.GOLD, 4.9, 5.9, 1),
        (16, colours.WHITE, 1.9, 2.7, 4),
        (16, colours.WHITE, 2.85, 2.95, 4),
    ):
        pygame.draw.arc(canvas, colour, box.inflate(-inset, -inset), start, stop, width)
