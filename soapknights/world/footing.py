"""Where it is safe to put someone down."""

from collections.abc import Iterator

from pygame import Rect

from soapknights.world.course import Course, stands_on
from soapknights.world.geometry import Point, box_on, distance
from soapknights.world.terrain import AIR, TILE


def is_safe(box: Rect, course: Course) -> bool:
    """Whether a box that is let go comes to rest on the terrain, and not in mud."""
    terrain = course.terrain
    for y in range(max(-(-box.bottom // TILE) * TILE, 0), terrain.height, TILE):
        if terrain.floor(box.x, box.width, y).strip(AIR):
            return box.union(box.move_to(bottom=y)).collidelist(course.pools) < 0
    return False


def is_exposed(box: Rect, course: Course) -> bool:
    """Whether a box that stayed there would be dropped, burnt or stamped on, sooner or later."""
    if course.brittle and stands_on(box, course.brittle):
        return True
    if course.plates and any(
        column.bottom == box.bottom for _, column in box.collidedictall(course.plates, True)
    ):
        return True
    return bool(course.stamps) and any(
        number in course.stamps and box.colliderect(course.stamps[number].sweep)
        for number, _ in box.collidedictall(course.sweeps, True)
    )


def water_round(box: Rect, course: Course) -> Rect | None:
    """The water, clean or foul, that the middle of a box's foot is in."""
    found = Rect(box.centerx, box.bottom - 1, 1, 1).collidedict(course.basins, True)
    return found[1] if found else None


def refuge(box: Rect, course: Course, tick: int, ride: int | None) -> tuple[Point, int | None]:
    """Where to stand instead of an unsafe spot, and the platform that is there, if it is one.

    The platform that he last rode comes first: the nearest bank may be the one that it leads to.
    """
    spots = [
        (feet, number)
        for feet, number in _standing_room(course, tick)
        if feet[1] < course.terrain.height
        and not course.terrain.blocks(*(there := box_on(feet, box.size)))
        and there.collidelist(course.pools) < 0
    ]
    ridden = [spot for spot in spots if ride is not None and spot[1] == ride]
    return min(
        ridden or spots,
        key=lambda spot: distance(box.midbottom, spot[0]),
        default=(box.midbottom, None),
    )


def _standing_room(course: Course, tick: int) -> Iterator[tuple[Point, int | None]]:
    for number, track in course.tracks.items():
        left, top = track.position(tick)
        yield (left + track.width // 2, top), number
    for row, cells in enumerate(course.terrain.rows):
        for column, cell in enumerate(cells):
            if cell != AIR:
                yield (column * TILE + TILE // 2, row * TILE), None
