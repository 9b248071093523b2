"""The castle's layout and contents. The rooms' maps only say where each of these stands.

Saves name rooms and furniture by the ids here, so an id must never change or be used again.
"""

from dataclasses import dataclass, field
from enum import StrEnum

from soapknights.battle.elements import Element
from soapknights.battle.heroes import Kin
from soapknights.language import N_, NP_, pgettext


class Side(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @property
    def label(self) -> str:
        return pgettext("direction", SIDE_LABELS[self])

    @property
    def step(self) -> tuple[int, int]:
        return {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}[self]

    @property
    def opposite(self) -> "Side":
        return list(Side)[(list(Side).index(self) + 2) % 4]


NORTH, EAST, SOUTH, WEST = Side
SIDE_LABELS = {
    # Translators: goes into "Go {direction}", so give it its preposition: "to the north".
    NORTH: NP_("direction", "north"),
    EAST: NP_("direction", "east"),
    SOUTH: NP_("direction", "south"),
    WEST: NP_("direction", "west"),
}
PIECES = {
    "chest": N_("Search the chest"),
    "drawer": N_("Search the drawer"),
    "shelf": N_("Search the shelf"),
    "shelf_high": N_("Search the high shelf"),
}
IRON_KEY = "iron_key"


@dataclass(frozen=True)
class Challenge:
    """Guards, a Warden, a riddle or the Dragon."""

    kind: str
    guards: tuple[tuple[Kin, Element], ...] = ()
    element: Element | None = None
    prize: tuple[str, ...] = ()

    @property
    def keeper(self) -> str:
        """An id for whoever sets it."""
        return self.element or ("guard" if len(self.guards) == 1 else self.kind)


@dataclass(frozen=True)
class Room:
    id: str
    title: str
    at: tuple[int, int]
    sides: tuple[Side, ...]
    challenge: Challenge | None = None
    bars: tuple[Side, ...] = ()  # until the challenge is met
    # The ids of what each of its PIECES holds. A piece's id begins with its kind.
    furniture: dict[str, tuple[str, ...]] = field(default_factory=dict)
    merchant: bool = False

    def beyond(self, side: Side) -> "Room | None":
        """The next room that way. Past the gatehouse there is none: the road leads to the wilds."""
        at = self.at[0] + side.step[0], self.at[1] + side.step[1]
        return GRID.get(at)

    def door(self, side: Side) -> str:
        """The id of the way between two rooms, the same from both sides."""
        other = self.beyond(side)
        return "|".join(sorted((self.id, other.id if other else "road")))


def _guards(*guards: tuple[Kin, Element], prize: tuple[str, ...] = ()) -> Challenge:
    return Challenge("guards", guards, prize=prize)


def _riddle(*prize: str) -> Challenge:
    return Challenge("riddle", prize=prize)


def _warden(element: Element) -> Challenge:
    return Challenge("warden", element=element)


ELF, HUMAN, DWARF = Kin
FIRE, EARTH, WIND, WATER = Element

ROOMS = {
    room.id: room
    for room in (
        Room(
            "aviary",
            N_("The Aviary"),
            (0, 0),
            (EAST,),
            _warden(WIND),
            furniture={"chest": (IRON_KEY, "coins")},
        ),
        Room(
            "battlements",
            N_("The Battlements"),
            (1, 0),
            (WEST, SOUTH),
            _guards((ELF, WIND), (ELF, FIRE)),
            (WEST,),
            {"chest": ("whetstone",)},
        ),
        Room(
            "observatory",
            N_("The Observatory"),
            (2, 0),
            (EAST, SOUTH),
            _riddle("mana_tonic"),
            (EAST,),
            {"shelf": ("mana_flask", "bath_bomb")},
        ),
        Room(
            "antechamber",
            N_("The Antechamber"),
            (3, 0),
            (WEST, EAST),
            _guards((HUMAN, FIRE), (ELF, WATER), (DWARF, EARTH)),
            (EAST,),
            {"drawer": ("coins",)},
            merchant=True,
        ),
        Room("throne", N_("The End"), (4, 0), (WEST,), Challenge("dragon")),
        Room(
            "bedchamber",
            N_("The Royal Bedchamber"),
            (0, 1),
            (EAST,),
            furniture={"drawer": (IRON_KEY,), "chest": ("coins",), "shelf": ("health_tonic",)},
        ),
        Room(
            "gallery",
            N_("The Long Gallery"),
            (1, 1),
            (WEST, EAST, NORTH, SOUTH),
            _riddle("coins"),
            (WEST, EAST, NORTH),
            {"drawer": ("mana_flask",)},
        ),
        Room(
            "library",
            N_("The Library"),
            (2, 1),
            (WEST, EAST, NORTH, SOUTH),
            _riddle("whetstone"),
            (EAST, NORTH),
            {"shelf": ("bath_salts",), "shelf_high": ("coins",)},
        ),
        Room(
            "conservatory",
            N_("The Conservatory"),
            (3, 1),
            (WEST,),
            _warden(EARTH),
            furniture={"chest": ("health_tonic", "coins")},
        ),
        Room(
            "gatehouse",
            N_("The Gatehouse"),
            (0, 2),
            (WEST, EAST),
            _guards((HUMAN, WATER)),
            (EAST,),
            {"chest": ("flask",)},
        ),
        Room(
            "great_hall",
            N_("The Great Hall"),
            (1, 2),
            (WEST, EAST, NORTH, SOUTH),
            _guards((DWARF, FIRE)),
            (EAST, NORTH, SOUTH),
            {"drawer": ("coins",)},
            merchant=True,
        ),
        Room(
            "armoury",
            N_("The Armoury"),
            (2, 2),
            (WEST, EAST, NORTH),
            _guards((DWARF, EARTH), (HUMAN, WIND), prize=(IRON_KEY,)),
            (EAST,),
            {"chest": ("whetstone",), "shelf": ("bath_bomb",)},
        ),
        Room(
            "kitchen",
            N_("The Kitchen"),
            (3, 2),
            (WEST, SOUTH),
            _riddle(IRON_KEY),
            (SOUTH,),
            {"shelf": ("mana_tonic",), "drawer": ("flask",)},
        ),
        Room(
            "dungeon",
            N_("The Dungeon"),
            (0, 3),
            (EAST,),
            _guards((ELF, EARTH), prize=("coins",)),
            furniture={"chest": (IRON_KEY, "bath_bomb")},
        ),
        Room(
            "cellar",
            N_("The Cellar"),
            (1, 3),
            (WEST, EAST, NORTH),
            _guards((DWARF, WATER), (HUMAN, EARTH)),
            (WEST, EAST),
            {"shelf": ("flask", "mana_flask")},
        ),
        Room(
            "baths",
            N_("The Royal Baths"),
            (2, 3),
            (WEST,),
            _warden(WATER),
            furniture={"chest": ("bath_salts", "coins")},
        ),
        Room(
            "furnace",
            N_("The Furnace"),
            (3, 3),
            (NORTH,),
            _warden(FIRE),
            furniture={"chest": (IRON_KEY, "coins")},
        ),
    )
}
GRID = {room.at: room for room in ROOMS.values()}
ENTRANCE = ROOMS["gatehouse"]
# Any iron key opens any one of these, and is used up.
LOCKED = (
    "aviary|battlements",
    "conservatory|library",
    "baths|cellar",
    "furnace|kitchen",
    "armoury|library",
)
FINAL_DOOR = "antechamber|throne"  # opens to all four elements
