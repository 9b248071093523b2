"""What can be stood on in one of the castle's rooms, as its map has it."""

from itertools import groupby

from assets.source.kit.masks import Mask, shift
from assets.source.maps import LEVELS, Draft
from assets.source.maps.plan import PLATFORM, SOLID, UNSEEN_PLATFORM

Span = tuple[int, int, int]  # column, row, width
_FLOOR_DEPTH = 3  # rows


class Floor:
    """Everything is in cells, and listed from left to right."""

    def __init__(self, room: str) -> None:
        self.map = Draft.open(LEVELS / "quest" / f"{room}.tmx")
        self.solid = solid = self.map.holds(SOLID)
        self.ground = self.map.rows - _FLOOR_DEPTH
        self.roofed = bool(solid[0].all())
        self.ledges = _spans(self.map.holds(PLATFORM))
        # Platforms whose look is painted with the room.
        self.perches = _spans(self.map.holds(UNSEEN_PLATFORM))
        tops = solid & ~shift(solid, 0, 1, fill=True)
        self.tops = _spans(tops)
        # The thin slabs of stone that stand out from the wall.
        self.landings = _spans(tops & ~shift(solid, 0, -1, fill=True))


def _spans(mask: Mask) -> list[Span]:
    spans = []
    for row, line in enumerate(mask):
        for held, run in groupby(range(len(line)), key=line.__getitem__):
            columns = list(run)
            if held:
                spans.append((columns[0], row, len(columns)))
    return sorted(spans)
