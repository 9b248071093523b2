"""Turns a room's floor into a map's cells and objects."""

from assets.source.maps import Draft
from assets.source.maps.plan import UNSEEN_PLATFORM
from assets.source.settings.castle.floors import FLOORS, Floor
from soapknights.quest.castle import ROOMS

_RAFT_WIDTH = 3
_RAFT_SPEED = 5.0  # brisk, since every room is crossed more than once


def draft_of(name: str) -> Draft:
    floor = FLOORS[name]
    draft = Draft("castle", floor.columns, floor.rows, ROOMS[name].title)
    _build(draft, floor)
    _furnish(draft, floor)
    return draft


def _build(draft: Draft, floor: Floor) -> None:
    draft.fill(0, floor.ground, floor.columns, floor.rows - floor.ground)
    if floor.roofed:
        draft.fill(0, 0, floor.columns, 2)
        for column in (0, floor.columns - 1):
            draft.fill(column, 0, 1, floor.rows)
        draft.bare(0, 0, floor.columns, floor.rows)
    for pit in floor.pits:
        draft.clear(*pit)
    for block in floor.stone:
        draft.fill(*block)
    for pool in floor.mud:
        draft.mud_pool(*pool)
    for ledge in floor.ledges:
        draft.platform(*ledge)
    for perch in floor.perches:
        draft.fill(*perch, cell=UNSEEN_PLATFORM)


def _furnish(draft: Draft, floor: Floor) -> None:
    column, row = next(iter(floor.marks.values()))
    draft.place("Entrance", column, row - 1)
    for mark, (column, row) in floor.marks.items():
        draft.mark(mark, column, row - 1)
    for bubble in floor.bubbles:
        draft.place("Bubble", *bubble)
    for column, row, dx, dy in floor.rafts:
        draft.moving_platform(
            column, row, _RAFT_WIDTH, dx=float(dx), dy=float(dy), speed=_RAFT_SPEED
        )
