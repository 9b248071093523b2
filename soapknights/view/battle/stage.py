"""A backdrop, the puppets on it, and the effects and numbers over them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

import pygame
from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.audio import Audio
from soapknights.devices.images import Blit, Clip
from soapknights.storage.settings import Settings
from soapknights.ui import colours, text
from soapknights.view.battle.puppet import Puppet
from soapknights.view.particles import Particles
from soapknights.world.geometry import Point
from soapknights.world.tuning import SCREEN

Script = Iterator[None]  # yields once a tick
_NUMBER_TICKS = 50
_HOP = 14


def wait(ticks: int) -> Script:
    for _ in range(ticks):
        yield


def together(scripts: Sequence[Script]) -> Script:
    for _ in zip_longest(*scripts):
        yield


def draw_backdrop(canvas: Surface, name: str, tick: int, front: bool = False) -> None:
    """The picture and what moves in it, or with `front`, what stands before the fighters."""
    if not front:
        canvas.blit(images.picture(f"battle/backdrops/{name}"))
    clips = images.sheet(f"battle/backdrops/{name}_life").clips
    canvas.fblits(
        [
            clip.frame(tick).at(0, 0)
            for key, clip in clips.items()
            if key.startswith("front") == front
        ]
    )


@dataclass
class _Effect:
    clip: Clip
    at: Point
    mirrored: bool
    ticks: int
    age: int = 0


@dataclass
class _Number:
    words: str
    style: text.Style
    at: Point
    age: int = 0


class BattleStage:
    def __init__(self, backdrop: str, audio: Audio, settings: Settings) -> None:
        self.backdrop, self.audio, self.settings = backdrop, audio, settings
        self.puppets: list[Puppet] = []
        self.ringed: Puppet | None = None
        self.particles = Particles()
        self.tick = 0
        self._sheet = images.sheet("battle/effects")
        self._effects: list[_Effect] = []
        self._numbers: list[_Number] = []
        self._shake = 0.0

    def effect(self, name: str, at: Point, facing: int = 1, ticks: int = 0) -> None:
        clip = self._sheet[name]
        self._effects.append(_Effect(clip, at, facing < 0, ticks or clip.ticks))

    def number(self, words: str, style: text.Style, puppet: Puppet) -> None:
        x, y = puppet.chest
        crowd = sum(abs(each.at[0] - x) < 30 and each.age < 30 for each in self._numbers)
        self._numbers.append(_Number(words, style, (x, y - 34 - 22 * crowd)))

    def sound(self, name: str, puppet: Puppet | None = None) -> None:
        self.audio.play(name, (puppet.at[0] / SCREEN[0] - 0.5) if puppet else 0)

    def shake(self, pixels: float) -> None:
        self._shake = max(self._shake, pixels * self.settings.screen_shake)

    def walk(self, puppet: Puppet, to: Point, ticks: int, hop: int = 0) -> Script:
        from_x, from_y = puppet.at
        for tick in range(1, ticks + 1):
            done = tick / ticks
            eased = done * done * (3 - 2 * done)
            lift = hop * math.sin(done * math.pi)
            puppet.at = from_x + (to[0] - from_x) * eased, from_y + (to[1] - from_y) * eased - lift
            yield
        puppet.at = to

    def close_in(self, puppet: Puppet, target: Puppet) -> Script:
        """Run up to a target. Something too large to run only leans in."""
        if "dash" in puppet.clips:
            puppet.play("dash")
            gap = min(target.box.width // 2, 80) + 30
            self.particles.play("jump_dust", puppet.feet)
            yield from self.walk(
                puppet, (target.feet[0] - puppet.facing * gap, target.feet[1] + 1), 18
            )
        else:
            gap = puppet.box.width // 2 + 30
            yield from self.walk(
                puppet, (target.feet[0] - puppet.facing * gap, target.feet[1] + 1), 22, hop=_HOP
            )

    def withdraw(self, puppet: Puppet) -> Script:
        yield from wait(puppet.ticks_left if puppet.health else 0)
        if puppet.feet != puppet.home:
            yield from self.walk(puppet, puppet.home, 16, hop=_HOP)
            self.particles.play("land_dust", puppet.feet)

    def update(self) -> None:
        self.tick += 1
        self._shake = self._shake * 0.85 if self._shake > 0.5 else 0
        self.particles.update()
        for puppet in self.puppets:
            puppet.update()
        for effect in self._effects:
            effect.age += 1
        for number in self._numbers:
            number.age += 1
        self._effects = [each for each in self._effects if each.age < each.ticks]
        self._numbers = [each for each in self._numbers if each.age < _NUMBER_TICKS]

    def draw(self, canvas: Surface) -> None:
        draw_backdrop(canvas, self.backdrop, self.tick)
        in_order = sorted(
            self.puppets, key=lambda puppet: (puppet.feet != puppet.home, puppet.at[1])
        )
        canvas.fblits([blit for puppet in in_order for blit in self._underfoot(puppet)])
        canvas.fblits([blit for puppet in in_order for blit in self._figure(puppet)])
        canvas.fblits(
            [each.clip.frame(each.age, each.mirrored).at(*each.at) for each in self._effects]
        )
        canvas.fblits(self.particles.blits((0, 0)))
        draw_backdrop(canvas, self.backdrop, self.tick, front=True)
        if self._shake:
            canvas.scroll(
                round(self._shake * math.sin(self.tick * 1.9)),
                round(self._shake * 0.6 * math.cos(self.tick * 2.6)),
            )

    def draw_numbers(self, canvas: Surface) -> None:
        for each in self._numbers:
            rise = 20 * (1 - max(1 - each.age / 16, 0) ** 2)
            x, y = each.at[0], each.at[1] - round(rise)
            # On a chip, since it has to be read against fire and foam.
            chip = Rect(0, y - 3, each.style.font.width(each.words) + 12, 21).move_to(centerx=x)
            pygame.draw.rect(canvas, colours.INK, chip.inflate(2, 2), border_radius=8)
            pygame.draw.rect(canvas, each.style.outline or colours.INK, chip, border_radius=7)
            each.style.draw(canvas, each.words, x, y, 0.5)

    def draw_marker(self, canvas: Surface, puppet: Puppet) -> None:
        x, y = puppet.chest[0], max(puppet.box.top - 6, puppet.chest[1] - 56)
        canvas.blit(*self._sheet["marker"].frame(self.tick).at(x, y))

    def _underfoot(self, puppet: Puppet) -> Iterator[Blit]:
        x, y = puppet.feet
        if puppet.health or puppet.clip != "death" or puppet.ticks_left > 20:
            size = "small" if puppet.box.width <= 80 else "medium"
            if puppet.huge:
                size = "large" if puppet.health else "small"
            floor = max(y, min(puppet.home[1], y + _HOP))  # The shadow stays down during a hop.
            yield self._sheet[f"shadow_{size}"].frame().at(x, floor - 1)
        if puppet is self.ringed:
            yield self._sheet["ring"].frame(self.tick).at(x, y - 1)

    def _figure(self, puppet: Puppet) -> Iterator[Blit]:
        yield puppet.blit(self.settings.flashes)
        if puppet.guarding and puppet.box.width < 80:
            yield self._sheet["shield"].frame(self.tick).at(*puppet.feet)
        if puppet.stunned and puppet.health:
            yield (
                self._sheet["stun"]
                .frame(self.tick)
                .at(puppet.chest[0], max(puppet.box.top, puppet.chest[1] - 60))
            )
