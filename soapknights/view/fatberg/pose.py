"""How the Fatberg looks on any tick: where its body is, the face that it pulls, and its hands."""

import math
from typing import NamedTuple

from soapknights.world.bosses import fatberg_attacks as attacks
from soapknights.world.bosses.boss import State
from soapknights.world.bosses.fatberg import PAUSES, RISING, SPAT_OUT, SUCKING, TUG_TICKS, Fatberg
from soapknights.world.bosses.fatberg_anatomy import NOSE_HEIGHT, RISE
from soapknights.world.bosses.fatberg_phases import BODY, TIP
from soapknights.world.geometry import Point, Vector
from soapknights.world.toys.gust import Gust
from soapknights.world.world import World

SURFACING = range(56, 116)  # frames of its entrance
BOBBING_UP = range(SPAT_OUT + 26, SPAT_OUT + 96)  # and of its end, since soap floats
_ASLEEP = 138  # how much lower it lies then
_SLIDING_DOWN = range(RISING.stop, RISING.stop + 40)
_BLINK_EVERY, _BLINK_TICKS = 190, 7
_REACH_TICKS, _RETURN_TICKS = 22, 20
_SHOULDER, _FLANK, _AT_EASE = (158, 150), (156, 84), (200, 44)  # from its nose
_SWAT_BACK = (54, -46)  # from where a slap will land
_THROAT = 420  # over its heart, from where it reaches down


class Look(NamedTuple):
    eyes: str
    mouth: str
    wobble: float = 1  # pixels


# A clip's looks, each from a frame on.
_HURT = Look("screwed", "roar", 7)
_LOOKS: dict[str, dict[int, Look]] = {
    "dormant": {0: Look("shut", "glum")},
    "enter": {
        0: Look("shut", "glum"),
        14: Look("sly", "glum"),
        30: Look("wide", "glum"),
        SURFACING.start: Look("glare", "glum", 3),
        124: Look("fierce", "roar", 4),
        172: Look("sly", "grin"),
    },
    "glower": {0: Look("sly", "grin"), 90: Look("fierce", "roar", 4), 150: Look("glare", "grin")},
    "rear": {0: _HURT, 30: Look("fierce", "grit", 3), _SLIDING_DOWN.start: Look("sly", "grin", 2)},
    "gape": {0: _HURT, 24: Look("wide", "gape", 3), SUCKING.stop: Look("wide", "glum")},
    "slam_windup": {0: Look("fierce", "grin")},
    "slam": {0: Look("screwed", "grit", 4), 16: Look("glare", "glum")},
    "stuck": {
        0: Look("screwed", "grit", 5),
        18: Look("wide", "blow"),
        54: Look("worried", "grit", 2),
    },
    "dazed": {0: Look("wide", "roar", 8), 34: Look("dazed", "loll", 2)},
    "ouch": {0: _HURT, 40: Look("worried", "glum", 3)},
    "belch": {0: _HURT, 30: Look("wide", "glum"), 48: Look("screwed", "glum")},
    "sweep_windup": {0: Look("sly", "grin")},
    "sweep": {0: Look("fierce", "grin", 2)},
    "spit_windup": {0: Look("glare", "full", 2)},
    "spit": {
        at + later: Look("fierce", mouth, 2)
        for at in attacks.JUNK
        for later, mouth in ((-1, "blow"), (13, "full"))
    }
    | {62: Look("sly", "grin")},
    "gob_windup": {0: Look("screwed", "gape", 2)},
    "gob": {0: Look("wide", "blow", 4), 24: Look("sly", "grin")},
    "swat_windup": {0: Look("fierce", "grit")},
    "swat": {
        0: Look("fierce", "grit"),
        4: Look("screwed", "blow", 6),
        26: Look("worried", "glum", 2),
    },
    "shudder_windup": {0: Look("shut", "grit", 4)},
    "shudder": {0: Look("screwed", "loll", 9), 36: Look("sly", "grin", 3)},
    "prod_windup": {0: Look("fierce", "grit")},
    "heartburn_windup": {0: Look("worried", "glum")},
    "heartburn": {0: Look("wide", "glum")},
    "squirt_windup": {0: Look("screwed", "glum")},
    "death": {0: Look("wide", "glum"), 36: Look("dazed", "glum")},
}
# Where both hands go, from its nose, and in what shape.
_GESTURES = {
    "gob_windup": ((196, -70), "palm"),
    "spit_windup": ((128, 50), "palm"),
    "spit": ((124, 50), "palm"),
    "shudder_windup": ((150, -60), "fist"),
    "shudder": ((190, -50), "palm"),
    "ouch": ((150, -34), "palm"),
    "dazed": ((214, 130), "fist"),
    "gape": ((176, 20), "palm"),
}


class Hand(NamedTuple):
    side: int
    clip: str
    at: Point
    shoulder: Point
    busy: bool = False  # it is in the fight, and so in front of the toys


class Pose(NamedTuple):
    body: Point  # where its chins meet the sea, before it rears
    nose: Point
    look: Look
    hands: list[Hand]


def eased(frame: float, span: range) -> float:
    gone = max(0, min((frame - span.start) / len(span), 1))
    return gone * gone * (3 - 2 * gone)


def _between(start: Vector, end: Vector, share: float) -> Point:
    (x, y), (to_x, to_y) = start, end
    return round(x + (to_x - x) * share), round(y + (to_y - y) * share)


def pose_of(berg: Fatberg, world: World, tick: int) -> Pose:
    (x, y), nose = berg.placement.feet, berg.nose
    bob = round(2 * math.sin(tick / 26))
    if berg.swallowed:
        nose = nose[0], nose[1] + bob
    elif berg.phase is TIP or berg.clip == "rear":
        x, y = nose[0], y + _sunk(berg) + bob
        slid = eased(berg.frame, _SLIDING_DOWN) if berg.clip == "rear" else 0
        nose = _between((x, y - NOSE_HEIGHT), nose, slid)
    else:
        y, nose = y - RISE, (nose[0], nose[1] + bob)
    return Pose((x, y), nose, _look(berg, world, tick), _hands(berg, nose, tick))


def _sunk(berg: Fatberg) -> int:
    if berg.clip == "rear":
        return -round(RISE * eased(berg.frame, RISING))
    if berg.clip == "enter":
        return round(_ASLEEP * (1 - eased(berg.frame, SURFACING)))
    return _ASLEEP * (berg.state is State.DORMANT)


def _look(berg: Fatberg, world: World, tick: int) -> Look:
    if looks := _LOOKS.get(berg.clip):
        return looks[max(frame for frame in looks if frame <= berg.frame)]
    if berg.blowing and berg.anatomy:
        breath = {gust.clip for gust in berg.anatomy.on_it(Gust, world)}
        if breath - {"calm"}:
            return Look("fierce", "blow" if "blow" in breath else "full", 2)
    eyes, mouth = (("glare", "grin"), ("fierce", "grin"), ("worried", "grit"))[berg.stage]
    return Look("shut" if tick % _BLINK_EVERY < _BLINK_TICKS else eyes, mouth)


def _hands(berg: Fatberg, nose: Point, tick: int) -> list[Hand]:
    if berg.swallowed:
        above = berg.goal_x, nose[1] - _THROAT // 2
        throat = (berg.anatomy.pit if berg.anatomy else nose)[0], nose[1] - _THROAT // 2
        busy = _busy(berg, Hand(berg.facing, "fist", above, throat), tick)
        return [busy] if busy else []
    # While he climbs it, they stay in the fat until they are wanted.
    hidden = berg.phase is BODY and (berg.clip != "rear" or berg.frame >= RISING.stop)
    joint, at_ease = (_FLANK, _FLANK) if hidden else (_SHOULDER, _AT_EASE)
    goal, clip = _GESTURES.get(berg.clip, (at_ease, "palm"))
    (across, down), hands = _between(at_ease, goal, _held(berg)), []
    for side in (-1, 1):
        at = nose[0] + side * across, nose[1] + down + round(5 * math.sin(tick / 17 + side))
        hand = Hand(side, clip, at, (nose[0] + side * joint[0], nose[1] + joint[1]))
        # A sweep comes from the far side.
        working = -berg.facing if berg.attack == attacks.SWEEP else berg.facing
        if side == working and (busy := _busy(berg, hand, tick)):
            hands.append(busy)
        elif not hidden or (across, down) != at_ease:
            hands.append(hand)
    return hands


def _held(berg: Fatberg) -> float:
    """How far into a gesture it is. One that follows its wind-up's is there already."""
    if berg.state is State.ATTACKING and berg.attack:
        return 1 - eased(berg.frame, range(berg.attack.ticks - _RETURN_TICKS, berg.attack.ticks))
    end = PAUSES.get(berg.clip, berg.scene_ticks)
    return eased(berg.frame, range(10)) - eased(berg.frame, range(end - _RETURN_TICKS, end))


def _busy(berg: Fatberg, hand: Hand, tick: int) -> Hand | None:
    attack, frame, (x, y) = berg.attack, berg.frame, (berg.goal_x, berg.goal_y)
    if berg.clip == "stuck":
        free = eased(frame, range(PAUSES["stuck"] - TUG_TICKS, PAUSES["stuck"]))
        clip = "frozen" if berg.stuck else "fist"
        return hand._replace(clip=clip, at=_between((x, y), hand.at, free), busy=True)
    if berg.clip == "dazed":
        wagged = hand.at[0] + round(8 * math.sin(tick / 3)), hand.at[1] - 150
        return hand._replace(clip="sore", at=_between((x, y), wagged, eased(frame, range(16))))
    if not isinstance(attack, attacks.Slam | attacks.Sweep | attacks.Swat):
        return None
    clip, ready, struck = _stroke(berg, attack)
    if berg.state is State.WINDING_UP:
        tremble = (frame > attack.follows) * (tick // 2 % 2 * 2 - 1)
        at = _between(hand.at, (ready[0] + tremble, ready[1]), eased(frame, range(_REACH_TICKS)))
    else:
        back = eased(frame, range(attack.ticks - _RETURN_TICKS, attack.ticks))
        at = _between(struck, hand.at, back)
    return hand._replace(clip=clip, at=at, busy=True)


def _stroke(berg: Fatberg, attack: attacks.Blow) -> tuple[str, Point, Point]:
    """The hand's shape, where it waits, and where the blow has taken it so far."""
    x, y = goal = berg.goal_x, berg.goal_y
    hurting = attack.hand(berg)
    if isinstance(attack, attacks.Slam):
        return "fist", (x, y - attacks.HOVER), hurting.midbottom if hurting else goal
    if isinstance(attack, attacks.Sweep):
        far = berg.facing * attacks.SWEEP_FROM
        return "edge", (x - far, y), hurting.midbottom if hurting else (x + far, y)
    ready = x + berg.facing * _SWAT_BACK[0], y + _SWAT_BACK[1]
    return "palm", ready, _between(ready, goal, min(berg.frame / attacks.SWAT_LIVE.start, 1))
