"""Turns timed poses into clips, adding the lag of plumes, beards and cloth."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from assets.source.heroes.rig import Body, HeroPose, blank
from assets.source.kit.canvas import Canvas
from assets.source.kit.motion import Point
from assets.source.kit.output import Clip

Flourish = Callable[[Canvas, Body], None]

_RIPPLE_TICKS = 48
_MOST_LAG = 4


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
    draw: Callable[[Body], Canvas]
    neck: float  # from the hips to the middle of the head

    def once(self, *beats: Beat) -> Clip:
        return self._clip(beats, 2 / _RIPPLE_TICKS, loop=False)

    def looping(self, *beats: Beat) -> Clip:
        length = sum(beat.ticks for beat in beats)
        return self._clip(beats, max(1, round(length / _RIPPLE_TICKS)) / length, loop=True)

    def _clip(self, beats: Sequence[Beat], ripples_a_tick: float, loop: bool) -> Clip:
        # A loop is run twice, so that its first frame trails its last.
        lags = self._lags([*beats] * (1 + loop))[-len(beats) :]
        frames, clock = [], 0
        for beat, lag in zip(beats, lags, strict=True):
            frames.append(
                self._frame(beat, Body(beat.pose, self.neck, lag, clock * ripples_a_tick))
            )
            clock += beat.ticks
        return Clip(frames, [beat.ticks for beat in beats], loop)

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

    def _frame(self, beat: Beat, body: Body) -> Canvas:
        canvas = blank()
        for flourish in beat.behind:
            flourish(canvas, body)
        if beat.shown:
            canvas.put(self.draw(body))
        for flourish in beat.front:
            flourish(canvas, body)
        return canvas
