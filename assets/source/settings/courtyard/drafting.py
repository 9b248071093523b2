"""The backdrops of level 1, and the words in which its layout is written."""

from assets.source.maps import TILE, Depth, Draft
from assets.source.settings.courtyard import interiors, towers, yard

COLUMNS, _ROWS = 320, 32
LAWN = 27
# The camera's top edge while the knight is on the lawn. Backdrops are composed for this view.
_LOW_CAMERA = _ROWS * TILE - 360
# name, parallax, top of the picture on the screen in that view, drift
_BACKDROPS = (
    ("sky", (0, 0), 0, 0),
    ("clouds", (0.03, 0), 0, -3),
    ("mountains", (0.045, 0.05), 72, 0),
    ("town", (0.18, 0.125), 72, 0),
    ("park", (0.38, 0.25), 176, 0),
    ("arcade", (0.66, 0.625), 146, 0),
)
_FITTINGS = {
    "gatehouse": towers.GATEHOUSE,
    "keep": towers.KEEP,
    "tower": towers.TOWER,
    "turret": towers.TURRET,
    "stables": yard.STABLES,
    "barbican": interiors.BARBICAN,
    "belfry": interiors.BELFRY,
    "undercroft": interiors.UNDERCROFT,
    "cellar": interiors.CELLAR,
    "bathroom": interiors.BATHROOM,
    "fountain": (("fountain_water", 0, 0),),
}


class Courtyard(Draft):
    """A draft whose props are placed by cell, together with their moving parts."""

    def __init__(self) -> None:
        super().__init__("courtyard", COLUMNS, _ROWS, "The Courtyard")
        for name, parallax, top, drift in _BACKDROPS:
            self.backdrop(name, parallax, (0, top + round(parallax[1] * _LOW_CAMERA)), drift=drift)
        self._buildings = self.scenery("Buildings")
        self._garden = self.scenery("Garden")
        self._moving = self.scenery("Moving")
        self._facing = self.scenery("Facing", Depth.OVER)
        self.backdrop(
            "foreground", (1.25, 1.25), (0, 300 + round(1.25 * _LOW_CAMERA)), depth=Depth.FRONT
        )

    def face(self, name: str, column: float, row: float) -> None:
        """Stand a prop in front of the terrain."""
        self._facing.stand(name, column * TILE, row * TILE)

    def ground(self, first: int, last: int, row: int) -> None:
        self.fill(first, row, last - first + 1, _ROWS - row)

    def island(self, column: int, row: int, width: int) -> None:
        self.fill(column, row, width)
        self.fill(column + 1, row + 1, width - 2)

    def pool(self, column: int, bank: int, width: int) -> None:
        """Mud, sunk one cell below its bank."""
        self.clear(column, bank, width)
        self.mud_pool(column, bank + 1, width)

    def sign(self, column: float, ground: int, text: str) -> None:
        self.place("Sign", column, ground - 1, text=text)

    def erect(self, name: str, column: float, ground: float) -> None:
        x, y = column * TILE, ground * TILE
        self._buildings.stand(name, x, y)
        for fitting, right, up in _FITTINGS.get(name, ()):
            self._moving.stand(fitting, x + right, y - up)

    def bunting(self, column: float, ground: int) -> None:
        """A mast, with flags strung up to the tower ten cells to its left."""
        x, y = column * TILE, ground * TILE
        self._buildings.stand("pole", x, y)
        self._moving.put("bunting", x - 160, y - 166)

    def dress(self, ground: int, **props: float | tuple[float, ...]) -> None:
        """Stand each named prop on a row, at one column or several."""
        for name, columns in props.items():
            layer = self._moving if name in ("washing", "flutter") else self._garden
            for column in columns if isinstance(columns, tuple) else (columns,):
                layer.stand(name, column * TILE, ground * TILE)
