"""What a piston's head does to a knight who is in its way."""

from collections.abc import Iterator

from pygame import Rect

from soapknights.world import footing
from soapknights.world.course import Course
from soapknights.world.knight import tuning
from soapknights.world.knight.slider import Slider
from soapknights.world.strokes import Stroke
from soapknights.world.terrain import TILE

_FURTHEST_SQUIRT = 12 * TILE


def make_way(knight: Slider, was: Rect, number: int, course: Course, tick: int) -> bool:
    """Move him out of a head by the side that he came from. Returns whether there was room."""
    stroke, box, terrain = course.stamps[number], knight.box, course.terrain
    head = stroke.head(tick)
    if was.right <= head.left or was.left >= head.right:
        aside = head.left - box.right if was.right <= head.left else head.right - box.left
        if knight.fits(terrain, aside):
            box.x += aside
            knight.vx = 0.0
    elif was.bottom <= stroke.position(tick - 1)[1]:
        if knight.fits(terrain, 0, head.top - box.bottom):
            box.bottom, knight.vy = head.top, 0.0
            knight.riding, knight.on_ground = number, True
    elif was.size == tuning.LOW_SIZE and box.bottom - head.bottom >= was.height:
        knight.low = True  # There is no room to stand up yet.
        knight.resize(tuning.LOW_SIZE)
    elif not knight.on_ground:
        knight.vy = max(knight.vy, 0.0)
        while box.top < head.bottom and not knight.move_y(terrain, 1):
            pass
    return not box.colliderect(head)


def way_out(box: Rect, stroke: Stroke, course: Course, tick: int) -> Rect | None:
    """Where he squirts to: a side with a floor if there is one, or else the head's top."""
    heads = [each.head(tick) for each in course.stamps.values()]
    places = sorted(
        _beside(box, heads, course),
        key=lambda place: (not footing.is_safe(place, course), abs(place.x - box.x)),
    )
    on_top = box.move_to(bottom=stroke.head(tick).top)
    if not course.terrain.blocks(*on_top.union(stroke.head(tick).clip(box.inflate(0, 8 * TILE)))):
        places.append(on_top)
    return next((place for place in places if place.collidelist(heads) < 0), None)


def _beside(box: Rect, heads: list[Rect], course: Course) -> Iterator[Rect]:
    for way in (-1, 1):
        for step in range(_FURTHEST_SQUIRT):
            place = box.move(way * step, 0)
            if course.terrain.blocks(*place):
                break
            if place.collidelist(heads) < 0:
                yield place
                break
