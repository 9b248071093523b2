"""Walls, windows and lights that many rooms share."""

from itertools import pairwise

from assets.source.kit.canvas import Canvas
from assets.source.kit.halls import leaded_glass, pillar
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.palette import CLEAR, INK, Ramp
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.settings.castle.room import CEILING, Room
from assets.source.settings.castle.shapes import brickwork, panel, ring, slab
from assets.source.settings.castle.tones import DARK_WOOD, GOLD, VELVET


def stone_wall(room: Room, brick: tuple[int, int] = (18, 9), amount: float = 0.55) -> None:
    masonry(room, ~room.nothing(), room.tones[1:4], room.width, brick, amount)


def vault(room: Room, *piers: int, rise: int = 70, columns: bool = True) -> None:
    """Ribs that spring from pier to pier, with shadow above them."""
    for left, right in pairwise(piers):
        middle, reach = (left + right) / 2, (right - left) / 2 - 6
        spring = CEILING + rise + 8
        head = (room.y < spring) & (room.x >= left) & (room.x < right)
        bay = room.ellipse(middle, spring, reach, rise)
        room.darken(head & ~bay)
        room.darken(head & bay & ~shift(bay, 2, 7))
        rib = head & room.ellipse(middle, spring, reach + 7, rise + 7) & ~bay
        room.bevel(rib, room.tones[3], room.tones[4], room.tones[0])
        room[rib & ((room.x - int(middle)) % 14 == 0)] = room.tones[1]
    for x in piers if columns else ():
        pillar(room, x, CEILING + rise + 4, room.ground, room.tones)


def recess(room: Room, x: int, top: int, radius: int, bottom: int, point: int = 0) -> Mask:
    hollow = room.arch(x, top, radius, bottom, point)
    room.darken(hollow)
    room.darken(hollow & ~shift(hollow, 6, 5))
    rim = 5 + radius // 16
    reach = radius + rim + 1
    stones = Canvas(2 * reach + 1, bottom - top + rim + 1)
    stone_arch(
        stones, reach, rim + 1, radius, stones.height, rim, room.dressed, point, 7 + radius // 5
    )
    room.put(stones, x - reach, top - rim - 1)
    return hollow


def opening(room: Room, x: int, top: int, radius: int, bottom: int, point: int = 0) -> Mask:
    """An arch right through the wall."""
    hollow = recess(room, x, top, radius, bottom, point)
    room[hollow] = room.tones[1]
    room[hollow & (room.x > x)] = room.tones[4]
    hole = hollow & shift(hollow, 2, 3) & shift(hollow, -2, 0)
    room[hole] = CLEAR
    _sill(room, x, radius, bottom)
    return hole


def window(room: Room, x: int, top: int, radius: int, height: int) -> Mask:
    """A pointed window with a sill, and the light that falls from it."""
    bottom = top + height
    _shaft(room, x, top, radius, bottom)
    hole = opening(room, x, top, radius, bottom, radius // 2)
    if radius > 12:
        half = radius // 2
        lights = room.arch(x - half, top + radius + 4, half - 2, bottom, 5)
        lights |= room.arch(x + half, top + radius + 4, half - 2, bottom, 5)
        lights |= room.ellipse(x, top + radius * 0.72, radius * 0.36)
        room.bevel(hole & ~lights, room.tones[2], room.tones[3], room.tones[1])
        room[hole & lights & ((bottom - room.y) % 22 == 0)] = room.tones[1]
    return hole


def stained_window(room: Room, x: int, top: int, radius: int, height: int, panes: Ramp) -> None:
    _shaft(room, x, top, radius, top + height)
    glass = recess(room, x, top, radius, top + height, radius // 2)
    leaded_glass(room.vivid, glass, x, panes)
    _sill(room, x, radius, top + height)


def _shaft(room: Room, x: int, top: int, radius: int, bottom: int) -> None:
    fall = min(room.ground - top, 300)
    edges = [(x - radius, bottom), (x + radius, top + radius)]
    ends = [(left + (top + fall - y) * 0.45, top + fall) for left, y in edges]
    beam = room.polygon([*edges, *ends[::-1]])
    # It thins into scanlines as it goes.
    room.lighten(beam & ((room.y < bottom + 40) | (room.y % 2 == 0)))


def _sill(room: Room, x: int, radius: int, y: int) -> None:
    room.darken(room.rect(x - radius - 5, y + 4, 2 * radius + 15, 4))
    room.bevel(room.rect(x - radius - 7, y, 2 * radius + 15, 4), *room.moulding)


def wainscot(room: Room, height: int, ramp: Ramp = DARK_WOOD) -> None:
    """Panelling along the floor, dark so that the party shows against it."""
    top = room.ground - height
    band = Canvas(room.width, height, ramp[1])
    for x in range(4, room.width, 26):
        panel(band, (x, 9, 20, height - 18), ramp)
    for y in (0, height - 5):
        band.bevel(band.rect(-1, y, room.width + 2, 5), ramp[1], ramp[2], ramp[0])
    room.things.put(band, 0, top)


def dado(room: Room, height: int) -> None:
    """A band of little blind arches along the floor."""
    band = Canvas(room.width, height, room.tones[1 if room.clean else 2])
    for x in range(9, room.width, 18):
        niche = band.arch(x, 9, 5, height - 6, 3)
        band[shift(niche, 1, 1)] = room.tones[2 if room.clean else 3]
        band[niche] = room.tones[0]
    band.bevel(band.rect(-1, 0, room.width + 2, 4), *room.moulding)
    room.put(band, 0, room.ground - height)


def rafters(room: Room, spacing: int = 112) -> None:
    """Hammer beams under the ceiling."""
    things = room.things
    room.darken(room.y < CEILING + 26 + wave(room.x[:1] // 9, 1, (7, 4)))
    for x in range(spacing // 2, room.width, spacing):
        brace = ring(things, x - 30, CEILING + 38, 30, 5) & (things.x > x - 30)
        brace |= ring(things, x + 30, CEILING + 38, 30, 5) & (things.x < x + 30)
        brace &= things.y < CEILING + 38
        things[grow(brace)] = INK[0]
        things.bevel(brace, DARK_WOOD[1], DARK_WOOD[2], DARK_WOOD[0])
        slab(things, (x - 3, CEILING, 7, 44), DARK_WOOD)
    slab(things, (0, CEILING, room.width, 9), DARK_WOOD)


def curtains(room: Room, x: int, top: int, half: int, height: int, cloth: Ramp = VELVET) -> None:
    """A pair, tied back, under a scalloped pelmet."""
    side = Canvas(half + 2, height + 2)
    tie = height * 0.62
    edge = side.blob([(-half, -20), (half * 0.7, 0), (half * 0.5, tie * 0.55), (7, tie), (-9, tie)])
    drape = (edge | side.polygon([(0, tie), (7, tie), (14, height), (0, height)])) & (side.x > 0)
    if not room.clean:
        drape &= side.y < height - 14 + wave(side.x, x, (7, 9), (3, 4))
    width = drape.sum(axis=1, keepdims=True) + 1
    pleat = side.x / width * 3.2 % 1
    for start, colour in ((0, cloth[2]), (0.25, cloth[3]), (0.4, cloth[2]), (0.65, cloth[1])):
        side[drape & (pleat >= start)] = colour
    slab(side, (1, tie - 2, 9, 3), GOLD)
    side.outline()
    room.things.put(side, x - half, top)
    room.things.put(side.flipped(), x - 1, top)
    pelmet(room.things, x - half - 2, top - 4, 2 * half + 5, cloth)


def pelmet(canvas: Canvas, left: int, top: int, width: int, cloth: Ramp) -> None:
    strip = Canvas(width + 2, 18)
    scallop = width / max(round(width / 18), 1)
    hem = 14 - ((strip.x - 1) % scallop / scallop * 2 - 1) ** 2 * 6
    inside = (strip.x > 0) & (strip.x <= width)
    for rise, colour in ((0, GOLD[2]), (2, cloth[1]), (4, cloth[2]), (7, cloth[1])):
        strip[inside & (strip.y < hem - rise)] = colour
    canvas.put(strip.outline(), left - 1, top)


def fireplace(room: Room, x: int, half: int, height: int) -> None:
    """A hearth on the floor, under a chimney breast that tapers up to the ceiling."""
    top = room.ground - height
    side = ((half + 8, top), (half * 0.6, top - 70), (half * 0.6, 0))
    breast = room.polygon([(x - dx, y) for dx, y in side] + [(x + dx, y) for dx, y in side[::-1]])
    breast |= room.rect(x - half - 8, top, 2 * half + 17, height)
    room.darken(shift(breast, 8, 0) & ~breast)
    brickwork(room, breast, room.tones[2:], (16, 8))
    room[grow(breast) & ~breast] = room.tones[0]
    mouth = room.ellipse(x, top + 56, half - 8, 38) | room.rect(
        x - half + 8, top + 56, 2 * half - 15, height
    )
    room.bevel(grow(mouth, 6) & ~mouth, room.tones[3], room.tones[4], room.tones[0])
    brickwork(room.vivid, mouth, (INK[0], DARK_WOOD[0], DARK_WOOD[0]), (12, 6))
    embers = mouth & room.ellipse(x, room.ground, half * 0.62, height * 0.55)
    brickwork(room.vivid, embers, DARK_WOOD[:3], (12, 6))
    room.things[mouth] = CLEAR
