"""What can be stood on in each of the castle's rooms, in cells."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

Span = tuple[int, int, int]  # column, row, width
Block = tuple[int, int, int, int]  # column, row, width, height
_FLOOR_DEPTH = 3


@dataclass(frozen=True)
class Floor:
    columns: int
    rows: int
    marks: Mapping[str, tuple[int, int]]  # column, and the row stood on; the first is the way in
    stone: Sequence[Block] = ()
    pits: Sequence[Block] = ()  # dug before the stone is laid
    mud: Sequence[Block] = ()
    ledges: Sequence[Span] = ()
    perches: Sequence[Span] = ()  # platforms whose look is painted with the room
    bubbles: Sequence[tuple[int, int]] = ()
    rafts: Sequence[tuple[int, int, int, int]] = ()  # column, row, travel across, travel down
    roofed: bool = True

    @property
    def ground(self) -> int:
        return self.rows - _FLOOR_DEPTH

    @property
    def landings(self) -> list[Span]:
        """The thin slabs of stone that stand out from the wall."""
        aloft = (block for block in self.stone if block[1] < self.ground - 2)
        return [(column, row, width) for column, row, width, height in aloft if height == 1]


FLOORS = {
    "gatehouse": Floor(
        60,
        23,
        {"west": (4, 20), "challenge": (45, 18), "east": (55, 18), "chest": (44, 11)},
        stone=[(38, 18, 22, 2), (35, 11, 11, 1)],
        pits=[(12, 20, 12, 3)],
        ledges=[(28, 17, 3), (31, 14, 3)],
        perches=[(14, 20, 3), (19, 20, 3)],
    ),
    "great_hall": Floor(
        80,
        28,
        {"west": (4, 25), "merchant": (13, 25), "challenge": (52, 25), "south": (62, 25)}
        | {"east": (75, 25), "north": (66, 7), "drawer": (12, 14)},
        stone=[(62, 7, 9, 1)],
        ledges=[(21, 20, 4), (8, 14, 10), (58, 10, 3), (64, 19, 4), (70, 13, 4), (72, 10, 4)],
        perches=[(26, 23, 20), (27, 17, 4), (20, 15, 4), (34, 15, 4), (41, 13, 4)],
        bubbles=[(69, 24), (69, 18)],
        rafts=[(47, 12, 7, 0)],
    ),
    "armoury": Floor(
        56,
        26,
        {"west": (4, 23), "east": (51, 23), "challenge": (42, 23), "north": (9, 7)}
        | {"shelf": (40, 13), "chest": (52, 10)},
        stone=[(5, 7, 9, 1), (15, 21, 4, 2), (47, 10, 8, 1)],
        ledges=[(37, 13, 8)],
        perches=[(20, 18, 6), (28, 15, 6), (21, 12, 6), (14, 10, 6)],
    ),
    "kitchen": Floor(
        56,
        23,
        {"west": (4, 20), "challenge": (41, 20), "south": (50, 20)}
        | {"shelf": (52, 8), "drawer": (4, 9)},
        stone=[(47, 8, 8, 1), (32, 18, 4, 2)],
        ledges=[(1, 9, 7), (10, 10, 3)],
        perches=[(9, 18, 5), (21, 17, 4), (15, 11, 16), (34, 10, 4), (41, 9, 4)],
        bubbles=[(26, 16)],
    ),
    "cellar": Floor(
        64,
        26,
        {"north": (32, 7), "west": (4, 23), "east": (59, 23), "challenge": (30, 23)}
        | {"shelf": (59, 11)},
        stone=[(28, 7, 9, 1), (54, 11, 9, 1)],
        ledges=[(23, 12, 3), (24, 9, 3), (50, 12, 2)],
        perches=[(9, 20, 12), (12, 17, 9), (15, 14, 6), (45, 14, 4)],
        rafts=[(38, 21, 0, -12)],
    ),
    "dungeon": Floor(
        64,
        23,
        {"east": (59, 20), "challenge": (19, 20), "chest": (3, 14)},
        stone=[(1, 14, 6, 1), (1, 2, 24, 4), (53, 2, 10, 7), (25, 2, 2, 2), (51, 2, 2, 3)],
        pits=[(28, 20, 24, 1)],
        mud=[(28, 21, 24, 1)],
        ledges=[(8, 17, 3)],
        perches=[(45, 18, 4), (38, 16, 3), (31, 18, 3)],
    ),
    "baths": Floor(
        64,
        24,
        {"west": (4, 21), "challenge": (46, 21), "chest": (61, 12)},
        stone=[(17, 19, 2, 4), (33, 19, 2, 4)],
        pits=[(11, 21, 26, 2)],
        ledges=[(55, 15, 3), (59, 12, 4)],
        bubbles=[(14, 21), (54, 20)],
        rafts=[(20, 19, 9, 0)],
    ),
    "furnace": Floor(
        44,
        36,
        {"north": (7, 7), "challenge": (31, 33), "chest": (40, 30)},
        stone=[(3, 7, 9, 1), (37, 30, 6, 3)],
        perches=[
            *((13, 10, 4), (20, 12, 5), (28, 15, 4), (34, 18, 5), (39, 21, 4), (35, 24, 3)),
            *((39, 27, 4), (5, 27, 3), (5, 21, 3), (5, 15, 3), (9, 13, 3)),
        ],
        bubbles=[(3, 32), (3, 26), (3, 20)],
    ),
    "gallery": Floor(
        90,
        23,
        {"south": (43, 20), "west": (4, 20), "east": (85, 20), "north": (65, 7)}
        | {"challenge": (33, 20), "drawer": (10, 10)},
        stone=[(61, 7, 9, 1), (14, 19, 12, 1), (64, 19, 14, 1)],
        ledges=[(7, 10, 7)],
        perches=[
            *((49, 17, 3), (53, 14, 3), (49, 11, 3), (55, 9, 4), (40, 9, 6), (33, 10, 4)),
            *((26, 9, 3), (18, 11, 5), (72, 10, 5), (79, 12, 3)),
        ],
    ),
    "library": Floor(
        48,
        40,
        {"west": (4, 37), "south": (13, 37), "east": (43, 37), "challenge": (34, 37)}
        | {"north": (24, 7), "shelf": (44, 28), "shelf_high": (44, 10)},
        stone=[(20, 7, 9, 1)],
        ledges=[(32, 28, 15), (1, 22, 11), (38, 22, 4), (38, 16, 4), (38, 10, 9), (4, 19, 3)],
        perches=[
            *((19, 35, 2), (22, 33, 2), (26, 30, 3), (26, 25, 3), (9, 16, 3), (14, 13, 3)),
            *((16, 10, 3), (33, 13, 3), (31, 10, 3)),
        ],
        bubbles=[(36, 27), (43, 21)],
        rafts=[(13, 24, 8, 0)],
    ),
    "conservatory": Floor(
        64,
        26,
        {"west": (4, 23), "challenge": (42, 23), "chest": (58, 11)},
        stone=[(11, 21, 6, 2), (17, 19, 4, 4), (29, 20, 4, 3)],
        perches=[(23, 18, 4), (51, 20, 4), (56, 17, 4), (51, 14, 4), (56, 11, 5)],
        roofed=False,
    ),
    "bedchamber": Floor(
        48,
        24,
        {"east": (43, 21), "drawer": (35, 21), "chest": (25, 12), "shelf": (3, 8)},
        ledges=[(1, 8, 6)],
        perches=[(16, 18, 12), (15, 12, 14), (9, 10, 3)],
        bubbles=[(20, 17)],
    ),
    "observatory": Floor(
        48,
        32,
        {"south": (6, 29), "east": (43, 14), "challenge": (34, 14), "shelf": (3, 15)},
        stone=[(30, 14, 17, 1), (17, 26, 8, 3)],
        ledges=[(1, 15, 7), (13, 27, 3)],
        perches=[(26, 23, 3), (30, 20, 3), (25, 17, 3)],
        rafts=[(9, 16, 11, 0)],
    ),
    "antechamber": Floor(
        70,
        23,
        {"west": (4, 20), "merchant": (13, 20), "challenge": (51, 17), "east": (63, 17)}
        | {"drawer": (10, 11)},
        stone=[(22, 19, 2, 4), (27, 18, 2, 5), (32, 17, 2, 6), (37, 17, 2, 6), (42, 17, 28, 3)],
        pits=[(19, 20, 23, 3)],
        ledges=[(7, 11, 7), (17, 17, 3), (15, 14, 3)],
    ),
    "throne": Floor(
        64,
        24,
        {"west": (4, 21), "challenge": (50, 21)},
        stone=[(10, 19, 3, 2), (21, 18, 2, 3), (23, 20, 2, 1)],
        pits=[(13, 21, 8, 3)],
        perches=[(16, 17, 2)],
    ),
    "battlements": Floor(
        80,
        26,
        {"south": (74, 22), "west": (5, 21), "challenge": (18, 21), "chest": (49, 9)},
        stone=[(66, 22, 14, 4), (55, 20, 7, 6), (36, 17, 6, 9), (0, 21, 31, 5)],
        pits=[(0, 0, 80, 26)],
        ledges=[(33, 19, 3), (38, 14, 3), (42, 11, 3), (47, 9, 5)],
        rafts=[(43, 19, 8, 0)],
        roofed=False,
    ),
    "aviary": Floor(
        48,
        34,
        {"east": (43, 31), "challenge": (25, 13), "chest": (43, 11)},
        stone=[(15, 13, 19, 1)],
        ledges=[(2, 17, 5), (40, 11, 7)],
        perches=[(34, 28, 3), (28, 26, 3), (21, 24, 3), (14, 22, 3), (9, 15, 3), (36, 12, 2)],
        bubbles=[(9, 22)],
        roofed=False,
    ),
}
