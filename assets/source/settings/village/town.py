"""The village's building blocks: each puts down a picture and the cells that go with it."""

from assets.source.maps import TILE, Depth, Draft
from assets.source.maps.plan import UNSEEN_PLATFORM, UNSEEN_SOLID
from assets.source.settings.village.boats import DECK, MAST_ROWS
from assets.source.settings.village.canal import STRETCH, WATER_DEPTH
from assets.source.settings.village.heavens import WIDTH
from assets.source.settings.village.hillside import WINDMILL_HUBS
from assets.source.settings.village.houses import EAVES, HOUSES, PLASTERS
from assets.source.settings.village.street import STALL_COLUMNS, STALL_ROWS

COLUMNS, ROWS = 440, 36
STREET = 32  # the row of the quays' top stones
_WATERLINE = ROWS * TILE - WATER_DEPTH
_LOWEST_CAMERA = ROWS * TILE - 360
_HILLS = (0.2, 0.15)


class Town(Draft):
    """Columns are those of a thing's left edge, or of its middle where they are floats."""

    def __init__(self) -> None:
        super().__init__("village", COLUMNS, ROWS, "The Canal Village")
        self._add_distance()
        self.gardens = self.scenery("Gardens")
        self.buildings = self.scenery("Buildings")
        self.furniture = self.scenery("Street")
        self._canal = self.scenery("Canal", Depth.FRONT)
        for x in range(0, COLUMNS * TILE, STRETCH):
            self._canal.put("water", x, _WATERLINE)
        self.backdrop("reeds", (1.3, 1), (0, ROWS * TILE - 56), depth=Depth.FRONT)

    def _add_distance(self) -> None:
        self.backdrop("sky")
        self.backdrop("clouds", (0.04, 0), drift=-3)
        self._distant("aqueduct", (0.09, 0.08), 64)
        top = self._distant("hills", _HILLS, 70)
        sails = self.scenery("Windmills", parallax=_HILLS)
        for lap in (0, WIDTH):
            for x, y in WINDMILL_HUBS:
                sails.hang("windmill_sails", lap + x, top + y - 25)
        self._distant("back_streets", (0.45, 0.45), 140)
        self._distant("quay_wall", (0.8, 1), 232)

    def _distant(self, name: str, parallax: tuple[float, float], seen_at: int) -> int:
        """Add a backdrop whose top is `seen_at` pixels down the screen, from the street."""
        top = round(seen_at + parallax[1] * _LOWEST_CAMERA)
        self.backdrop(name, parallax, (0, top))
        return top

    def quay(self, start: int, end: int) -> None:
        self.fill(start, STREET, end - start, ROWS - STREET)

    def block(self, column: int, width: int, height: int) -> None:
        self.fill(column, STREET - height, width, height + 1)

    def pier(self, column: int, width: int) -> None:
        """Planks at street level, over open water."""
        self.clear(column, STREET, width, ROWS - STREET)
        self.platform(column, STREET, width)
        for start in range(column, column + width, 3):
            self.furniture.put("piles", start * TILE, STREET * TILE + 4)

    def ledge(self, column: int, row: int, width: int) -> None:
        """Make the pale edge of a picture standable."""
        self.fill(column, row, width, cell=UNSEEN_PLATFORM)

    def house(self, name: str, column: int, plinth: int = 0, smoking: bool = False) -> None:
        house, ground = HOUSES[name], STREET - plinth
        ridge, middle = ground - house.rows, column * TILE + house.width / 2
        self.block(column, house.columns, plinth)
        self.buildings.stand(name, middle, ground * TILE)
        self._canal.hang(f"{PLASTERS[house.plaster]}_reflection", middle, _WATERLINE + 9)
        self.ledge(column, ridge, house.columns)
        for x in house.along_roof("c") if smoking else ():
            pot = ridge * TILE - house.chimney_height - 6
            self.gardens.stand("chimney_bubbles", column * TILE - EAVES + x + 2, pot)

    def landmark(self, name: str, column: int, width: int, row: int, foot: int = STREET) -> None:
        """A tall picture that stands on row `foot` and has a ledge on `row`."""
        self.buildings.stand(name, (column + width / 2) * TILE, foot * TILE)
        self.ledge(column, row, width)

    def stall(self, name: str, column: int) -> None:
        self.furnish((name, column + STALL_COLUMNS / 2))
        self.ledge(column, STREET - STALL_ROWS, STALL_COLUMNS)

    def boat(self, name: str, column: int, mast: int | None = None) -> None:
        if mast is not None:
            self.landmark("mast", mast, 3, STREET - MAST_ROWS)
        self.furniture.put(name, (column - 1) * TILE, STREET * TILE - DECK)
        self.ledge(column, STREET, self.furniture.tiles[name].width // TILE - 2)

    def hoist(self, name: str, column: int, top: int) -> None:
        self.buildings.stand(name, (column + 1.5) * TILE, STREET * TILE)
        self.moving_platform(column, STREET - 1, 3, dy=top - STREET + 1, speed=4)

    def ferry(self, column: int, reach: int, speed: float = 4) -> None:
        self.moving_platform(column, STREET, 4, dx=reach, speed=speed)

    def sluice(self, column: int) -> None:
        self.buildings.stand("sluice", (column + 1) * TILE, (STREET + 2) * TILE)
        self.fill(column, STREET - 2, 2, 2, UNSEEN_SOLID)

    def shop_sign(self, name: str, column: int, row: float) -> None:
        """Hang a sign from the right-hand wall of the house that ends at `column`."""
        self.gardens.put(name, column * TILE - 6, row * TILE)

    def tree(self, name: str, column: float) -> None:
        self.gardens.stand(name, column * TILE, STREET * TILE)

    def line(self, name: str, column: float, row: float) -> None:
        """String a washing line rightward from a point, its ends hidden behind the houses."""
        self.gardens.put(name, column * TILE, row * TILE)

    def furnish(self, *things: tuple[str, float], row: int = STREET) -> None:
        for name, column in things:
            self.furniture.stand(name, column * TILE, row * TILE)

    def moor(self, *things: tuple[str, float]) -> None:
        for name, column in things:
            self.gardens.stand(name, column * TILE, _WATERLINE + 9)

    def swim(self, column: float) -> None:
        self._canal.stand("ducks", column * TILE, _WATERLINE + 18)

    def sign(self, column: int, text: str, ground: int = STREET) -> None:
        self.place("Sign", column, ground - 1, text=text)

    def stand(self, kind: str, column: float, ground: int = STREET) -> None:
        self.place(kind, column, ground - 1)
