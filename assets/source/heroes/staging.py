"""Turns timed poses into layered clips, adding the lag of plumes, beards and cloth."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from assets.source.heroes.kins import KINS, Features, dressed
from assets.source.heroes.layers import Layers, added
from assets.source.heroes.rig import FEET, Body, Face, HeroPose, blank, inked
from assets.source.heroes.weapons import Weapon
from assets.source.kit.canvas import Canvas
from assets.source.kit.motion import Point
from assets.source.kit.output import Clip
from assets.source.kit.palette import CLEAR, WHITE
from assets.source.kit.paths import Place

Flourish = Callable[[Canvas, Body], None]

_RIPPLE_TICKS = 48
_MOST_LAG = 4
_SHIN_ROWS, _UPRIGHT = 4, 20  # An Elf has these rows twice, and a Dwarf not at all.
_REACH = 50  # of the longest weapon


class Beat:
    """One frame. Without `shown`, only its flourishes are drawn."""

    def __init__(
        self,
        ticks: int,
        pose: HeroPose,
        *front: Flourish,
        behind: Sequence[Flourish] = (),
        shown: bool = True,
    ) -> None:
        self.ticks, self.pose, self.shown = ticks, pose, shown
        self.front, self.behind = front, behind


def aloft(pose: HeroPose, height: float, ahead: float = 0) -> HeroPose:
    near, far = ((x + ahead, y - height, turn) for x, y, turn in pose.feet)
    return replace(pose, hips=(pose.hips[0] + ahead, pose.hips[1] - height), feet=(near, far))


def breathing(pose: HeroPose, frame: int, depth: float = 1) -> HeroPose:
    """One breath takes eight frames. The head and hands trail the chest."""

    def sunk(delay: int) -> int:
        return round(depth * (1 - math.cos((frame - delay) / 8 * math.tau)))

    return replace(
        pose,
        hips=(pose.hips[0], pose.hips[1] + sunk(0)),
        nod=(pose.nod[0], pose.nod[1] + sunk(1) - sunk(0)),
        near=(pose.near[0], pose.near[1] + sunk(1) - sunk(0), pose.near[2]),
        far=(pose.far[0], pose.far[1] + sunk(2) - sunk(0), pose.far[2]),
    )


@dataclass(frozen=True)
class Actor:
    draw: Callable[[Body], Canvas]  # all but his near arm, and with empty hands
    near_arm: Flourish
    neck: float  # from the hips to the middle of the head
    shins: int  # from his soles up to the rows that a kin stretches
    features: Features
    weapons: Mapping[str, Weapon]  # "" is his own, for where he has no inventory
    spares: Mapping[str, Weapon] = field(default_factory=dict)  # for the near hand

    def once(self, *beats: Beat) -> Layers:
        return self._clip(beats, 2 / _RIPPLE_TICKS, loop=False)

    def looping(self, *beats: Beat) -> Layers:
        length = sum(beat.ticks for beat in beats)
        return self._clip(beats, max(1, round(length / _RIPPLE_TICKS)) / length, loop=True)

    def trophy(self, ready: HeroPose) -> dict[str, Layers]:
        """He stoops, springs up with an empty hand held high, and keeps it there."""
        stoop = replace(ready, hips=(0, -12), far=(18, -4, 0), lean=14, tilt=10, armed=False)
        high = replace(stoop, hips=(0, -17), far=(24, -32, -90), lean=-4, tilt=-14, wind=0.8)
        glad = replace(high, face=Face.HAPPY)
        return {
            "lift": self.once(
                Beat(6, ready.toward(stoop, 0.6)),
                Beat(22, replace(stoop, face=Face.WIDE, tilt=-12)),
                Beat(4, stoop.toward(high, 0.6)),
                Beat(5, aloft(replace(high, face=Face.WIDE), 5)),
                Beat(4, aloft(glad, 2)),
            ),
            "hold": self.looping(*[Beat(8, glad)] * 6),
        }

    def _clip(self, beats: Sequence[Beat], ripples_a_tick: float, loop: bool) -> Layers:
        # A loop is run twice, so that its first frame trails its last.
        lags = self._lags([*beats] * (1 + loop))[-len(beats) :]
        frames, clock = [], 0
        for beat, lag in zip(beats, lags, strict=True):
            frames.append(
                self._frame(beat, Body(beat.pose, self.neck, lag, clock * ripples_a_tick))
            )
            clock += beat.ticks
        ticks, empty = [beat.ticks for beat in beats], blank()
        return {
            layer: Clip([frame.get(layer, empty) for frame in frames], ticks, loop)
            for layer in dict.fromkeys(layer for frame in frames for layer in frame)
        }

    def _lags(self, beats: Sequence[Beat]) -> list[Point]:
        """How far a weight on a spring trails the head, at each beat."""
        heads = [complex(*Body(beat.pose, self.neck).head.point(0, -12)) for beat in beats]
        weight, speed, lags = heads[0], 0j, []
        for head in heads:
            speed = speed * 0.45 + (head - weight) * 0.5
            weight += speed
            lag = (weight - head) * 1.3
            lag *= _MOST_LAG / max(abs(lag), _MOST_LAG)
            lags.append((lag.real, lag.imag))
        return lags

    def _frame(self, beat: Beat, body: Body) -> dict[str, Canvas]:
        layers = {"behind": blank(), "front": blank()}
        for layer, flourishes in zip(layers.values(), (beat.behind, beat.front), strict=True):
            for flourish in flourishes:
                flourish(layer, body)
        return layers | self._figure(body) | self._arms(body) if beat.shown else layers

    def _figure(self, body: Body) -> dict[str, Canvas]:
        bare, arm, band = self.draw(body), blank(), blank()
        self.near_arm(arm, body)
        figures = {f"kin/{kin}": dressed(bare, body, self.features, kin) for kin in KINS}
        for figure in (bare, *figures.values()):
            figure.put(arm)
            inked(figure)
        if abs(body.pose.spin) < _UPRIGHT and body.pose.lean < 3 * _UPRIGHT:
            soles = max(body.near_foot.y, body.far_foot.y)
            band[band.rect(FEET[0], soles - self.shins - _SHIN_ROWS, 1, _SHIN_ROWS)] = WHITE
        return {"": bare, "shins": band} | {
            name: added(bare, each) for name, each in figures.items()
        }

    def _arms(self, body: Body) -> dict[str, Canvas]:
        hands = (
            ("weapon", self.weapons if body.pose.armed else {}, body.far),
            ("over", {} if body.pose.drink else self.spares, body.near),
        )
        layers = {}
        for layer, weapons, hand in hands:
            for name, weapon in weapons.items():
                canvas = layers[f"{layer}/{name}".rstrip("/")] = blank()
                canvas.centre(_turned(weapon, hand.turn), hand.x, hand.y)
                canvas[canvas.y >= FEET[1]] = CLEAR
        return layers


@cache
def _turned(weapon: Weapon, turn: float) -> Canvas:
    canvas = Canvas(2 * _REACH + 1, 2 * _REACH + 1)
    weapon(canvas, Place(_REACH, _REACH, turn))
    return inked(canvas)
