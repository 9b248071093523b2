"""Its head: a basket for a hat, two eyes in the dark, and an iron mangle for a jaw."""

from collections.abc import Callable
from dataclasses import dataclass

from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DEEP,
    FIRE,
    GRIME,
    INK,
    LEAF,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
    Ramp,
)
from assets.source.kit.posing import turn
from assets.source.mangle.cloth import FRESH, LINEN, ROSE, SKY, SPOTS, Cloth, points

Placer = Callable[[complex], complex]


@dataclass(frozen=True)
class Finish:
    hood: Ramp
    iron: Ramp
    wood: Ramp
    wicker: Ramp
    tongue: Ramp


RUSTY = Finish(
    LINEN,
    (GRIME[1], GRIME[2], GRIME[4], PEARL[1]),
    (MUD[2], MUD[3], MUD[4], BRASS[3]),
    (MUD[1], MUD[2], BRASS[1], MUD[4]),
    (*ROSE[1:], PINK[2]),
)
POLISHED = Finish(FRESH, (DEEP[1], *LEAF[1:]), (MUD[3], MUD[4], BRASS[3], WHITE), BRASS, SKY)
# For each face, how far each lid is down, and how it slants toward the nose.
_LIDS = {"glare": (0.3, 0.55), "fury": (0.36, 0.9), "wide": (-0.2, 0), "droop": (0.55, -0.35)}


def head(
    cloth: Cloth,
    at: complex,
    face: str,
    *,
    tilt: float = 0,
    gape: float = 3,
    crank: float = 0,
    hat: float = 0,
    tongue: complex = 2 + 24j,
    finish: Finish = RUSTY,
) -> None:
    """`at` is between the rollers, `crank` is in turns, and `hat` lifts the basket."""

    def place(point: complex) -> complex:
        return at + point * turn(tilt)

    hood = cloth.shape(map(place, points("-30,6 -33,-16 -22,-38 4,-43 26,-36 31,-16 26,4 0,12")))
    cloth.drape(hood, finish.hood, cast=5)
    if finish is RUSTY:
        cloth[cloth.shape(map(place, points("-17,-8 -18,-27 4,-36 27,-31 29,-8 6,-4")))] = INK[0]
    for centre, radius, nose in ((-3 - 21j, 8, 1), (18 - 20j, 5.5, -1)):
        if finish is RUSTY:
            _eye(cloth, place(centre), radius, face, nose, crank)
        else:
            _button(cloth, place(centre - 1j), face, nose)
    _basket(cloth, lambda point: place(-1 - 37j - hat * 1j + point * turn(-11 - hat)), tilt, finish)
    _jaw(cloth, place, gape, crank, tongue, finish)


def _eye(cloth: Cloth, at: complex, radius: float, face: str, nose: int, spin: float) -> None:
    if face in ("shut", "wince"):
        bend = (-1 - 0.6j, 0.7, -1 + 0.6j) if face == "wince" else (-1, 0.45j, 1)
        ends = [at + complex(each.real * nose, each.imag) * radius * 0.8 for each in bend]
        line = cloth.thread(*ends[:2]) | cloth.thread(*ends[1:])
        cloth[line | shift(line, 0, 1)] = BRASS[2]
        return
    across, down = cloth.seen_from(at)
    lowered, slant = _LIDS.get(face, _LIDS["wide"])
    ball = cloth.oval(at, radius) & (down > radius * (2 * lowered - 1) + slant * across * nose)
    cloth[grow(ball)] = FIRE[0] if face == "fury" else BRASS[0]
    cloth[ball] = FIRE[1] if face == "fury" else BRASS[2]
    cloth[ball & cloth.oval(at - 1j, radius - 1.6)] = BRASS[2] if face == "fury" else BRASS[3]
    look = turn(360 * spin * nose) * radius * 0.5 if face == "dizzy" else radius * (0.28 + 0.26j)
    cloth[ball & cloth.oval(at + look, 1.2, 1.2 if face in ("wide", "dizzy") else 2.6)] = INK[0]


def _button(cloth: Cloth, at: complex, face: str, nose: int) -> None:
    cloth[cloth.oval(at + 6j - 6 * nose, 4, 1.6)] = PINK[2]
    if face == "open":
        cloth[cloth.oval(at, 3.6, 4.4)] = INK[1]
        cloth[cloth.oval(at + 2j, 2, 1.4)] = WATER[1]
        cloth[cloth.oval(at - 1 - 2j, 1)] = WHITE
    else:
        cloth[cloth.stroke((at - 4 + 1j, 0.6), (at - 3j, 1), (at + 4 + 1j, 0.6))] = INK[1]


def _basket(cloth: Cloth, place: Placer, tilt: float, finish: Finish) -> None:
    dome = cloth.shape(map(place, points("-25,2 -23,-8 -18,-17 0,-19 18,-17 23,-8 26,2 0,3")))
    cloth.drape(dome, finish.wicker, cast=0)
    across, down = cloth.seen_from(place(0), tilt - 11)
    row = (down + across**2 / 220) // 4
    weave = ((down + across**2 / 220) % 4 < 1) | ((across + row % 2 * 4) % 8 < 1)
    cloth.remap(dome & weave, DARKER)
    brim = [(place(point), 3.4) for point in points("-29,1 0,4 32,1")]
    cloth.rope(brim, [finish.wicker], pitch=1.4)


def _jaw(
    cloth: Cloth, place: Placer, gape: float, crank: float, tongue: complex, finish: Finish
) -> None:
    low = 7 + gape
    cloth[cloth.facet(map(place, (-18 - 6j, 32 - 6j, 34 + low * 1j, -18 + low * 1j)))] = INK[0]
    if gape > 8 or finish is POLISHED:
        cloth[cloth.oval(place(8 + low * 0.55j), 15, 1 + gape * 0.27)] = PINK[0]
    _iron(
        cloth,
        cloth.stroke((place(33 - 11j), 3), (place(36), 3.4), (place(35 + (low + 5) * 1j), 3)),
        finish,
    )
    chin = (-18 + (low + 4) * 1j, 8 + (low + 11) * 1j, 35 + (low + 5) * 1j)
    _iron(cloth, cloth.stroke(*((place(point), 3.2) for point in chin)), finish)
    smile = 0 if finish is RUSTY else 4
    for y, reach in ((-6, 29), (low, 31)):
        axle = (
            complex(-16, y - smile / 2),
            complex(7, y + smile * (0.4 + (y > 0) * 0.6)),
            complex(reach, y - smile / 2),
        )
        roller = cloth.stroke(*((place(point), 4.8) for point in axle))
        cloth.drape(roller, finish.wood, puff=30, cast=0)
        for grain in range(2):
            start = complex(-8 + 20 * grain, y - 3 + (crank * 12 + grain * 3) % 6)
            cloth.remap(cloth.thread(place(start), place(start + 11)) & roller, DARKER)
    _tongue(cloth, place(complex(11, low - 4)), tongue, finish)
    if finish is RUSTY:
        for x, y, length in (
            (-4, -3, 6),
            (7, -3, 5),
            (18, -3, 7),
            (-9, low - 2, -9),
            (27, low - 2, -12),
        ):
            root = complex(x, y)
            fang = cloth.facet(map(place, (root - 2, root + 2, root + 1 + length * 1j)))
            cloth[grow(fang)] = INK[0]
            cloth.bevel(fang, PEARL[1], WHITE, PEARL[0])
    _iron(
        cloth,
        cloth.stroke((place(-19 - 12j), 4), (place(-21), 5), (place(-19 + (low + 4) * 1j), 4.4)),
        finish,
    )
    _gear(cloth, place(-23 - 1j), crank, finish)


def _tongue(cloth: Cloth, root: complex, hang: complex, finish: Finish) -> None:
    """A towel, half way through the rollers."""
    if abs(hang) < 4:
        return
    mid, tip = root + 4 + hang * 0.45, root + 2 + hang
    towel = cloth.facet((root - 8, root + 8, mid + 8, tip + 8 - 2j, tip - 7 + 1j, mid - 8))
    cloth.drape(towel, finish.tongue, puff=14)
    below = cloth.seen_from(tip, -11)[1]
    cloth.dye(
        towel & (((below > -5) & (below < -3)) | ((below > -9) & (below < -7))),
        finish.tongue,
        SPOTS,
    )
    cloth.remap(cloth.thread(root + 1j, mid) & towel, DARKER)
    for fringe in range(-6, 9, 3):
        start = tip + fringe * turn(-11) + 1j
        cloth[cloth.thread(start, start + 2j)] = finish.tongue[2]


def _iron(cloth: Cloth, mask: Mask, finish: Finish) -> None:
    cloth.form(mask, finish.iron, (0.05, 0.5, 0.84), puff=14, edge=INK[0], cast=2)


def _gear(cloth: Cloth, hub: complex, crank: float, finish: Finish) -> None:
    gear = cloth.oval(hub, 11)
    for tooth in range(8):
        gear |= cloth.oval(hub + turn(360 * crank + 45 * tooth) * 12, 2.2)
    _iron(cloth, gear, finish)
    cloth[cloth.oval(hub, 7.6)] = finish.iron[2]
    cloth[cloth.oval(hub - 0.5 - 0.5j, 7)] = INK[0]
    for spoke in range(4):
        end = hub + turn(360 * crank + 90 * spoke) * 8
        cloth[cloth.stroke((hub, 1), (end, 1))] = finish.iron[2]
    grip = hub + turn(360 * crank + 135) * 17
    cloth.form(cloth.stroke((hub, 2.8), (grip, 1.6)), BRASS, puff=8, edge=INK[0])
    cloth.form(cloth.oval(grip, 3.4), finish.wood, puff=8, edge=INK[0])
    cloth.dot(*cloth.xy(hub), STONE[0])
