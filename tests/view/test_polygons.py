import math
import random

from pygame import Rect

from soapknights.view import polygons

SQUARE = polygons.sides(polygons.corners(Rect(0, 0, 10, 10)))


def test_an_overlap_is_what_both_cover():
    other = polygons.corners(Rect(6, -5, 20, 9))
    assert polygons.bounds(polygons.overlap(other, SQUARE)) == Rect(6, 0, 4, 4)
    assert polygons.overlap(polygons.corners(Rect(20, 0, 5, 5)), SQUARE) == []


def test_a_walk_along_a_side_is_inside_or_outside_as_a_whole():
    assert polygons.steps_inside(SQUARE, (-4, 5), (3, 0), range(9)) == range(2, 5)
    assert not polygons.steps_inside(SQUARE, (-4, 11), (3, 0), range(9))


def test_the_steps_inside_are_those_that_the_polygon_contains():
    dice = random.Random(0)
    turns = [math.tau * side / 7 for side in range(7)]
    sides = polygons.sides([(30 * math.cos(turn), 30 * math.sin(turn)) for turn in turns])
    for _ in range(500):
        x, y, dx, dy = (dice.uniform(-reach, reach) for reach in (50, 50, 6, 6))
        steps = range(dice.randrange(5), 20)
        inside = [n for n in steps if polygons.contains(sides, (x + n * dx, y + n * dy))]
        assert list(polygons.steps_inside(sides, (x, y), (dx, dy), steps)) == inside
