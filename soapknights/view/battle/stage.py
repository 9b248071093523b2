"""A backdrop, the puppets on it, and the effects and numbers over them."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pygame import Surface
from pygame.math import lerp, smoothstep

from soapknights.devices import images
from soapknights.devices.audio import Audio
from soapknights.devices.images import Blit, Clip
from soapknights.storage.settings import Settings
from soapknights.ui import text
from soapknights.view.battle.backdrops import Backdrop
from soapknights.view.battle.numbers import Numbers
from soapknights.view.battle.puppet import Puppet
from soapknights.view.battle.scripts import Script, wait
from soapknights.view.particles import SPARKLES, SUDS, Particles
from soapknights.world.geometry import Point
from soapknights.world.tuning import SCREEN

HOP = 14  # pixels high
_DASH_TICKS, _LEAP_TICKS, _RETURN_TICKS = 18, 22, 16
_REACH, _WIDEST_FLANK = 30, 80  # from an attacker to its target's flank, and on to its feet
_SHAKE_DECAY = 0.85
_ADMIRING_TICKS = 16  # for which a place is seen clean
_LAST_SHADOW_TICK = 20  # before the end of a death


@dataclass
class _Effect:
    clip: Clip
    at: Point
    mirrored: bool
    ticks: int
    age: int = 0

    def blit(self) -> Blit:
        return self.clip.frame(self.age, self.mirrored).at(*self.at)


class BattleStage:
    def __init__(
        self,
        backdrop: Backdrop,
        audio: Audio,
        settings: Settings,
        rumble: Callable[[float, int], None],
    ) -> None:
        self.backdrop, self.audio, self.settings, self.rumble = backdrop, audio, settings, rumble
        self.puppets: list[Puppet] = []
        self.ringed: list[Puppet] = []
        self.particles = Particles()
        self.numbers = Numbers()
        self.tick = 0
        self._sheet = images.sheet("battle/effects")
        self._effects: list[_Effect] = []
        self._shake = 0.0

    def effect(self, name: str, at: Point, facing: int = 1, ticks: int = 0) -> None:
        clip = self._sheet[name]
        self._effects.append(_Effect(clip, at, facing < 0, ticks or clip.ticks))

    def number(self, words: str, style: text.Style, puppet: Puppet) -> None:
        self.numbers.add(words, style, puppet.crown)

    def sound(self, name: str, puppet: Puppet | None = None) -> None:
        self.audio.play(name, (puppet.at[0] / SCREEN[0] - 0.5) if puppet else 0)

    def shake(self, pixels: float) -> None:
        self._shake = max(self._shake, pixels * self.settings.screen_shake)

    def throw(self, clip: Clip, start: Point, end: Point, ticks: int, arc: int) -> Script:
        missile = _Effect(clip, start, mirrored=False, ticks=ticks + 1)
        self._effects.append(missile)
        for tick in range(1, ticks + 1):
            done = tick / ticks
            y = lerp(start[1], end[1], done) - arc * math.sin(done * math.pi)
            missile.at = round(lerp(start[0], end[0], done)), round(y)
            yield

    def walk(self, puppet: Puppet, to: Point, ticks: int, hop: int = 0) -> Script:
        from_x, from_y = puppet.at
        for tick in range(1, ticks + 1):
            done = tick / ticks
            puppet.at = smoothstep(from_x, to[0], done), smoothstep(from_y, to[1], done)
            puppet.lift = round(hop * math.sin(done * math.pi))
            yield

    def close_in(self, puppet: Puppet, target: Puppet, at: Point) -> Script:
        """Run up to a target that will be standing `at`. Something too large to run leaps."""
        if "dash" in puppet.clips:
            puppet.play("dash")
            self.particles.play("jump_dust", puppet.feet)
            flank, ticks, hop = min(target.box.width // 2, _WIDEST_FLANK), _DASH_TICKS, 0
        else:
            flank, ticks, hop = puppet.box.width // 2, _LEAP_TICKS, HOP
        spot = at[0] - puppet.facing * (flank + _REACH), at[1] + 1
        yield from self.walk(puppet, spot, ticks, hop)

    def go_home(self, puppet: Puppet) -> Script:
        if puppet.feet != puppet.home:
            yield from self.walk(puppet, puppet.home, _RETURN_TICKS, HOP)
            self.particles.play("land_dust", puppet.feet)

    def withdraw(self, puppet: Puppet) -> Script:
        """Follow a blow through, and go home."""
        while puppet.ticks_left and puppet.health:
            yield
        yield from self.go_home(puppet)

    def wash(self, source: Puppet) -> Script:
        """A wave of clean spreads from one who is beaten, if the place is grimy."""
        if not self.backdrop.grimy:
            return
        self.backdrop.wash(source.heart)
        self.sound("wave", source)
        dice = self.particles.random
        while self.backdrop.grimy:
            if front := self.backdrop.spray():
                self.particles.spray(dice.choice((SUDS, SPARKLES)), dice.choice(front), 2, 10)
            yield
        yield from wait(_ADMIRING_TICKS)

    def update(self) -> None:
        self.tick += 1
        self.backdrop.update()
        self._shake = self._shake * _SHAKE_DECAY if self._shake > 0.5 else 0
        self.particles.update()
        self.numbers.update()
        for puppet in self.puppets:
            puppet.update()
        for effect in self._effects:
            effect.age += 1
        self._effects = [each for each in self._effects if each.age < each.ticks]

    def draw(self, canvas: Surface) -> None:
        self.backdrop.draw(canvas, self.tick)
        self.draw_players(canvas)

    def draw_players(self, canvas: Surface) -> None:
        """All that is in front of the backdrop."""
        in_order = sorted(
            (puppet for puppet in self.puppets if not puppet.gone), key=lambda each: each.at[1]
        )
        canvas.fblits([blit for puppet in in_order for blit in self._underfoot(puppet)])
        canvas.fblits([blit for puppet in in_order for blit in self._figure(puppet)])
        canvas.fblits([effect.blit() for effect in self._effects])
        canvas.fblits(self.particles.blits((0, 0)))
        self.backdrop.draw_front(canvas, self.tick)
        if self._shake:
            across = self._shake * math.sin(self.tick * 1.9)
            down = self._shake * 0.6 * math.cos(self.tick * 2.6)
            canvas.scroll(round(across), round(down))

    def draw_marker(self, canvas: Surface, puppet: Puppet) -> None:
        x, y = puppet.crown
        canvas.blit(*self._looping("marker", (x, y - 6)))

    def _looping(self, name: str, at: Point) -> Blit:
        return self._sheet[name].frame(self.tick).at(*at)

    def _underfoot(self, puppet: Puppet) -> Iterator[Blit]:
        floor = puppet.feet[0], puppet.feet[1] - 1
        if puppet.clip != "death" or puppet.ticks_left > _LAST_SHADOW_TICK:
            size = puppet.size if puppet.health else "small"
            yield self._looping(f"shadow_{size}", floor)
        if puppet in self.ringed:
            yield self._looping("ring", floor)

    def _figure(self, puppet: Puppet) -> Iterator[Blit]:
        yield puppet.blit(self.settings.flashes)
        if puppet.guarding and puppet.size == "small":
            yield self._looping("shield", puppet.soles)
        if puppet.stunned and puppet.health:
            yield self._looping("stun", puppet.crown)
