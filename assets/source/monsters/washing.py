"""Suds that swallow a beaten figure, and suds that give a villager back."""

from dataclasses import replace
from functools import cache

from assets.source.kit.canvas import Canvas
from assets.source.kit.lather import lather
from assets.source.kit.liquids import sparkle
from assets.source.kit.motion import Burst, ages, blow_bubbles, fling, froth, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import MUD, STONE
from assets.source.kit.posing import keyed
from assets.source.monsters.moves import reeling
from assets.source.monsters.rig import FEET, Character

_ROW = 8
_BUBBLES = Burst(9, 44, 4.5, (-170, -10), sink=-14, seed=4)


@cache
def _heap(height: float, churn: float) -> Canvas:
    """A column of lather that narrows to a dollop."""
    balls = []
    for row in range(int(height // _ROW) + 1):
        rise = height - row * _ROW
        width = min(14, 6 + row * 4)
        for side in (1, -1, 0):
            wobble = swing(churn + row * 0.37 + side * 0.29)
            radius = 7 + 1.5 * wobble if side else min(12, 8 + 2 * row)
            balls.append(
                (FEET[0] + side * (width + 2 * wobble), FEET[1] - rise + 3 * abs(side), radius)
            )
    suds = Canvas(2 * FEET[0], FEET[1])
    lather(suds, balls, edge=STONE[1])
    return suds


def washed_away(who: Character) -> Clip:
    """It reels, flails as the lather climbs, and goes down with the heap."""
    struck = reeling(who.rest)
    flailing = replace(struck, hip=-1, lean=-4, nod=-12, far_foot=7, near_hand=-0.7 - 0.7j, hat=0)
    stance_at = keyed(
        {
            0: struck,
            4: replace(struck, hip=-7 - 3j, hat=8),
            8: replace(flailing, hip=4j, lean=10, nod=12, far_hand=0.7 + 0.5j),
            12: flailing,
            16: replace(flailing, lean=8, nod=6, far_hand=0.9, near_hand=-0.9, aim=-100),
            20: replace(flailing, far_hand=0.5 - 0.9j, hat=5),
            24: replace(flailing, hip=6j, near_hand=-0.2 - 0.9j, far_hand=-0.8j, aim=-90, hat=12),
        }
    )
    frames = []
    for index, height in enumerate((0, 0, 2, 9, 18, 30, 46)):
        frame = who.draw(stance_at(4 * index), stance_at(4 * index - 4), 0)
        if height:
            frame.put(_heap(height, index * 0.3))
            mud = Burst(7, 56, 3, (-200, 20), sink=16, seed=2)
            fling(frame, mud, (FEET[0], FEET[1] - 36), (index - 1) / 6, MUD[2:])
        frames.append(frame)
    for age, height in zip(ages(6), (58, 46, 30, 16, 6, 1), strict=True):
        frame = who.floor().canvas
        frame.put(_heap(height, age))
        blow_bubbles(frame, _BUBBLES, (FEET[0], FEET[1] - 34), age * 0.85)
        frames.append(frame)
    return Clip([*frames, who.floor().canvas], [4] * 7 + [3] * 6 + [2], loop=False)


def restored(who: Character) -> Clip:
    """The lather wells up and bursts, and the villager hops out of it."""
    rest = who.rest
    crouched = replace(rest, hip=5j, nod=12, far_hand=0.3 + 0.5j, face="hurt")
    leaping = replace(
        rest, hip=-8j, nod=-12, near_foot=-7 - 8j, far_foot=5 - 11j, far_hand=0.7 - 0.8j, hat=2
    )
    stance_at = keyed(
        {0: crouched, 2: leaping, 3: replace(leaping, hat=5), 5: replace(rest, hip=3j), 7: rest}
    )
    frames = [_heap(height, height / 40) for height in (8, 26, 46, 56)]
    middle = (FEET[0], FEET[1] - 30)
    for index, age in enumerate(ages(8)):
        frame = who.draw(stance_at(index), stance_at(index - 1), 0)
        if index < 4:
            frame.put(_heap(30 - 9 * index, age))
        froth(frame, Burst(9, 42, 7, (-200, 20), sink=14), middle, 0.25 + age)
        blow_bubbles(frame, _BUBBLES, middle, 0.2 + age)
        if 2 < index < 7:
            sparkle(frame, FEET[0] + (19 if index % 2 else -19), FEET[1] - 30 - 5 * index)
        frames.append(frame)
    return Clip(frames, 3, loop=False)
