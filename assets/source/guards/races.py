"""One suit of armour on three builds. The race chooses the head, the weapon and the shield."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from assets.source.guards import arms, heads
from assets.source.guards.arms import STEEL
from assets.source.guards.liveries import Livery
from assets.source.kit.masks import Mask
from assets.source.kit.motion import swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, MUD, PEARL
from assets.source.monsters import moves
from assets.source.monsters.pen import Pen
from assets.source.monsters.rig import Build, Character, Figure, Stance

_LEATHER = MUD[1:4]


@dataclass(frozen=True)
class Race:
    build: Build
    rest: Stance
    girth: float  # the radius of a limb
    head: Callable[[Figure], None]
    weapon: Callable[[Pen, Livery], None]
    shield: Callable[[Pen], Mask]
    attack: Callable[[Character], Clip]
    room_scale: float

    @property
    def radii(self) -> tuple[float, float, float]:
        return self.girth + 0.4, self.girth, self.girth - 0.3

    def guard(self, livery: Livery) -> Character:
        return Character(self.build, self.rest, partial(_paint, self, livery))


def _cloak(figure: Figure, build: Build, livery: Livery) -> None:
    pen, top = figure.body, -1j * build.torso
    flutter = figure.drag * 1.4 + swing(figure.phase - 0.3) * (1.2 - 0.8j)
    hem = complex(-build.shoulders - 9, build.leg * 0.45) + flutter
    cloth = pen.polygon(top + 3, top - build.shoulders, hem, hem + 4 + 1j, hem + 6 + 4j, 3 + 5j)
    pen.shade(pen.slim(cloth, livery.cloth))


def _tabard(figure: Figure, build: Build, livery: Livery) -> None:
    pen, top, chest = figure.body, -1j * build.torso, build.shoulders
    waist, sway = build.hips + 2, figure.drag.real / 2
    hem = build.leg * 0.25j + sway
    skirt = pen.polygon(-waist - 3j, waist - 3j, waist + 2 + hem, -waist - 2 + hem)
    pen.shape(skirt, livery.cloth)
    pen.canvas[skirt & pen.line(waist + 2 + hem, -waist - 2 + hem)] = BRASS[2]
    bulge = chest + 1 + top / 2
    pen.shape(pen.blob(top - chest, top + chest, bulge, waist - 2j, -waist - 2j), livery.cloth)
    pen.canvas[pen.box(-waist - 3j, waist - 2j)] = MUD[1]
    pen.stamp(2 - 2j, "dcc cnb cbb", "c")


def _head(race: Race, livery: Livery, figure: Figure) -> None:
    livery.crest(figure.hat.moved(-11j), figure.drag, figure.phase)
    race.head(figure)
    if figure.stance.far_hand.real > 0:
        _shield(race, livery, figure)


def _shield(race: Race, livery: Livery, figure: Figure) -> None:
    grip = figure.floor.moved(figure.far_arm.tip + 1)
    arms.shield(grip, race.shield(grip), livery)


def _near_arm(race: Race, livery: Livery, figure: Figure) -> None:
    shoulder = figure.floor.moved(figure.near_arm.root)
    race.weapon(figure.weapon, livery)
    figure.limb(figure.near_arm, race.radii, STEEL)
    shoulder.shape(shoulder.ellipse(-1, race.girth + 1.6, race.girth + 0.8), PEARL)
    figure.hand(figure.near_arm, race.girth / 2 + 1.4, _LEATHER)


def _paint(race: Race, livery: Livery, figure: Figure) -> None:
    floor = figure.floor
    _cloak(figure, race.build, livery)
    figure.limb(figure.far_arm, race.radii, STEEL)
    if figure.stance.far_hand.real <= 0:
        _shield(race, livery, figure)
    for leg in (figure.far_leg, figure.near_leg):
        figure.limb(leg, race.radii, STEEL)
        floor.slim(floor.ellipse(leg.middle + 0.5, race.girth + 0.3), PEARL)
        figure.foot(leg, 7, _LEATHER)
    _tabard(figure, race.build, livery)
    figure.top(partial(_head, race, livery), partial(_near_arm, race, livery))


RACES = {
    "elf": Race(
        Build(leg=21, torso=16, arm=19, shoulders=5, hips=2, neck=1 - 8j, reach=41),
        Stance(
            hip=1j, lean=4, near_hand=-0.7 + 0.5j, far_hand=0.55 + 0.45j, near_foot=-9, aim=-100
        ),
        1.8,
        heads.elf,
        arms.spear,
        arms.kite,
        moves.thrust,
        0.58,
    ),
    "human": Race(
        Build(leg=17, torso=16, arm=18, shoulders=7, hips=3, neck=1 - 8j, reach=28),
        Stance(hip=1j, lean=7, near_hand=-0.65 + 0.45j, far_hand=0.4 + 0.45j, aim=-112),
        2.3,
        heads.human,
        arms.sword,
        arms.heater,
        moves.chop,
        0.6,
    ),
    "dwarf": Race(
        Build(leg=11, torso=16, arm=17, shoulders=10, hips=6, neck=1 - 5j, reach=26),
        Stance(
            hip=1j,
            lean=5,
            near_hand=-0.6 + 0.45j,
            far_hand=0.55 + 0.45j,
            near_foot=-9,
            far_foot=8,
            aim=-120,
        ),
        3,
        heads.dwarf,
        arms.hammer,
        arms.roundel,
        moves.chop,
        0.62,
    ),
}
