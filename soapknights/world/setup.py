"""Turns a Level's placements into things, and into the course that they first make."""

from soapknights.world.classes import PLACEABLE
from soapknights.world.course import Course, CourseState, Surveyor
from soapknights.world.level import Level
from soapknights.world.links import Links
from soapknights.world.thing import Openable, Thing, Toy, Windable


def things_of(level: Level) -> list[Thing]:
    links = Links(level.placements)
    things = [PLACEABLE[each.kind](each, number) for number, each in enumerate(level.placements)]
    for thing in things:
        thing.linked = links.others[thing.number]
        if thing.number in links.keys_of and isinstance(thing, Openable):
            thing.lock()
        if isinstance(thing, Windable):
            thing.wound = thing.number in links.wound_by.values()
    return things


def surveyor_of(level: Level) -> Surveyor:
    """It has toys of its own, which never play."""
    things = things_of(level)
    toys = [thing for thing in things if isinstance(thing, Toy)]
    toys.sort(key=lambda toy: toy.shapes_last)
    return Surveyor(level.terrain, level.stains, [*toys, *(t for t in things if t.shapes)])


def first_course(level: Level) -> Course:
    return surveyor_of(level).course(CourseState())
