"""A Tiled map, opened to be read or changed."""

import textwrap
from pathlib import Path
from typing import Self
from xml.etree.ElementTree import Element

import numpy as np
from PIL import Image

from assets.source.kit.land import VIEW
from assets.source.kit.markup import VERSION, Value, element
from assets.source.kit.masks import Mask
from assets.source.kit.output import ASSETS
from assets.source.kit.props import pictures_in
from assets.source.maps import dressing
from assets.source.maps.document import Document
from assets.source.maps.plan import AIR, MUD, Plan, blocks
from assets.source.maps.scenery import Depth, Parallax, PropLayer, from_setting, sliding
from assets.source.maps.things import Thing, add_thing, set_properties
from assets.source.terrain.atlas import TILE

LEVELS = ASSETS.parent / "levels"
LETTERS = {
    "K": "Entrance",
    "E": "Exit",
    "d": "Dirt",
    "b": "BasicSlime",
    "p": "PatrolSlime",
    "r": "RangedSlime",
    "C": "Checkpoint",
    "o": "Bubble",
    "D": "Duck",
}
_OBJECTS = ASSETS / "tilesets" / "objects.tsx"
_BY_HAND = "Trim by hand"


class Draft(Plan):
    """Terrain and the game's objects go by cell (column, row); scenery goes by pixel."""

    def __init__(self, document: Document) -> None:
        super().__init__(document.columns, document.rows)
        self.document = document
        folder = dressing.terrain_tilesets(document)[0][1].parent
        # A setting may keep a second terrain in this subfolder.
        self.setting = (folder.parent if folder.name == "indoors" else folder).name
        self.cells[self._under(self.things("MudPool"))] = MUD
        dressing.read_cells(document, self)
        self._mud = self.holds(MUD)

    @classmethod
    def open(cls, path: Path | str) -> Self:
        return cls(Document.read(Path(path)))

    @classmethod
    def blank(cls, path: Path | str, setting: str, columns: int, rows: int, title: str) -> Self:
        """An empty map, which replaces any at that path when it is saved."""
        terrain = ASSETS / "settings" / setting / "terrain.tsx"
        if not terrain.exists():
            raise ValueError(f"there is no setting {setting!r}: {terrain} is missing")
        size = {"width": columns, "height": rows}
        root = element("map", version=VERSION, orientation="orthogonal", renderorder="right-down")
        root.attrib |= element("map", **size, tilewidth=TILE, tileheight=TILE, infinite=0).attrib
        set_properties(root, title=title, music=setting, parallax_from="corner")
        document = Document(Path(path), root)
        for tileset in (terrain, terrain.with_name("props.tsx"), _OBJECTS):
            if tileset.exists():
                document.gid(tileset, 0)
        for name in ("Platforms", "Terrain", "Trim"):
            document.add_layer("layer", name, None, **size)
        document.add_layer("objectgroup", "Objects")
        return cls(document)

    def save(self) -> None:
        """Dress the map, and write it if that or anything else has changed it."""
        self._dig_pools()
        dressing.dress(self.document, self, self._under(self.things(layer=_BY_HAND)))
        self.document.save()

    def set(self, **properties: Value | None) -> None:
        """Set the map's own properties, such as `title` and `music`."""
        set_properties(self.document.root, **properties)

    def text(self) -> str:
        """The cells as `stamp` takes them, with a letter for each object that has one."""
        cells, letters = self.cells.copy(), {kind: letter for letter, kind in LETTERS.items()}
        for thing in self.things():
            column, row = _cell_of(thing)
            inside = 0 <= column < self.columns and 0 <= row < self.rows
            if thing.kind in letters and inside and cells[row, column] == AIR:
                cells[row, column] = letters[thing.kind]
        return "\n".join("".join(row) for row in cells)

    def stamp(self, column: int, row: int, text: str, /, **legend: str) -> None:
        """Copy an indented text grid, with its top-left character at the given cell.

        A space or `?` leaves a cell as it is. A letter of LETTERS or the legend is air, with an
        object of that class in it unless one is there already.
        """
        letters = LETTERS | legend
        standing = {(thing.kind, _cell_of(thing)) for thing in self.things()}
        for y, line in enumerate(textwrap.dedent(text).strip("\n").splitlines(), row):
            for x, letter in enumerate(line, column):
                if letter not in " ?":
                    self.fill(x, y, cell=AIR if letter in letters else letter)
                if letter in letters and (letters[letter], (x, y)) not in standing:
                    self.place(letters[letter], x, y)

    def bare(self, column: int, row: int, width: int = 1, height: int = 1) -> None:
        """Take the trim (tufts, ivy, drips, brackets) out of a block, and keep it out."""
        block = self.block(column, row, width, height)
        add_thing(self.document, self._object_layer(_BY_HAND, visible=0), **_box(*block))
        if (trim := self.document.layer("layer", "Trim")) is not None:
            gids = self.document.gids(trim)
            gids[block.cells] = 0
            self.document.set_gids(trim, gids)

    def things(self, kind: str = "", layer: str = "") -> list[Thing]:
        """The objects, or only those of one class or picture, or of one layer."""
        within = self.document.layer("objectgroup", layer) if layer else self.document.root
        nodes = [] if within is None else within.iter("object")
        found = [Thing(self.document, node) for node in nodes]
        return [thing for thing in found if not kind or thing.kind == kind]

    def place(self, kind: str, column: float, row: float, /, **properties: Value | Thing) -> Thing:
        """Stand an object IN a cell: the ground under it is `row + 1`. Fractions are allowed."""
        look = {}
        if tile := pictures_in(_OBJECTS).get(kind):
            gid = self.document.gid(_OBJECTS, tile.id)
            look = {"gid": gid, "width": tile.width, "height": tile.height}
        return self._add(kind, look | self._feet(column, row), properties)

    def area(
        self,
        kind: str,
        column: int,
        row: int,
        width: int,
        height: float,
        /,
        **properties: Value | Thing,
    ) -> Thing:
        """An object that is a rectangle. A MovingPlatform is half a cell high."""
        self.block(column, row, width, int(height))
        return self._add(kind, _box(column, row, width, height), properties)

    def mark(self, name: str, column: float, row: float) -> Thing:
        """Say where the Quest stands something: IN a cell, as for `place`."""
        layer = self._object_layer("Marks")
        return add_thing(self.document, layer, name=name, **self._feet(column, row))

    def paint(self, layer: str, column: int, row: int, tileset: str, tile_id: int | None) -> None:
        """Lay a tile of assets/TILESET.tsx, or none, on a tile layer over the terrain."""
        gid = 0 if tile_id is None else self.document.gid(ASSETS / f"{tileset}.tsx", tile_id)
        if (node := self.document.layer("layer", layer)) is None:
            node = self._add_layer("layer", layer, Depth.OVER, width=self.columns, height=self.rows)
        gids = self.document.gids(node)
        gids[self.block(column, row, 1, 1).cells] = gid
        self.document.set_gids(node, gids)

    def scenery(
        self, name: str, depth: Depth = Depth.BEHIND, parallax: Parallax = (1, 1)
    ) -> PropLayer:
        """The layer of props of that name, which is added if there is none."""
        if (node := self.document.layer("objectgroup", name)) is None:
            slide = sliding(parallax) if parallax != (1, 1) else {}
            node = self._add_layer("objectgroup", name, depth, draworder="index", **slide)
        return PropLayer(self.document, node, self.setting)

    def backdrop(
        self,
        name: str,
        parallax: Parallax = (0, 0),
        seen_at: tuple[int, int] = (0, 0),
        depth: Depth = Depth.BEHIND,
        *,
        repeat: str = "x",
        drift: float = 0,
    ) -> None:
        """Add a setting's NAME.png, which repeats along the axes given and drifts to the right.

        It is at `seen_at` on the screen when the view is in the map's bottom left corner.
        Parallax (0, 0) fixes it to the screen and (1, 1) to the map.
        """
        setting, name = from_setting(name, self.setting)
        file = ASSETS / "settings" / setting / f"{name}.png"
        with Image.open(file) as image:
            width, height = image.size
        top = round(seen_at[1] + parallax[1] * max(self.rows * TILE - VIEW[1], 0))
        how = sliding(parallax, (seen_at[0], top)) | {f"repeat{axis}": 1 for axis in repeat}
        title = name.replace("_", " ").capitalize()
        layer = self._add_layer("imagelayer", title, depth, locked=1, **how)
        element("image", layer, source=self.document.link(file), width=width, height=height)
        set_properties(layer, drift=float(drift) or None)

    def _add_layer(self, tag: str, name: str, depth: Depth, **attributes: Value) -> Element:
        before = None
        if depth is Depth.OVER:
            before = self._object_layer("Objects")
        elif depth is Depth.BEHIND:
            ground = [self.document.layer("layer", each) for each in ("Platforms", "Terrain")]
            before = next(each for each in self.document.root.iter() if each in ground)
        return self.document.add_layer(tag, name, before, **attributes)

    def _object_layer(self, name: str, **attributes: Value) -> Element:
        if (layer := self.document.layer("objectgroup", name)) is None:
            layer = self.document.add_layer("objectgroup", name, None, **attributes)
        return layer

    def _add(self, kind: str, box: dict[str, int], properties: dict[str, Value | Thing]) -> Thing:
        thing = add_thing(self.document, self._object_layer("Objects"), type=kind, **box)
        thing.set(**properties)
        return thing

    def _feet(self, column: float, row: float) -> dict[str, int]:
        self.block(int(column), int(row), 1, 1)
        return {"x": round((column + 0.5) * TILE), "y": round((row + 1) * TILE)}

    def _under(self, rectangles: list[Thing]) -> Mask:
        covered = np.zeros(self.cells.shape, bool)
        for each in rectangles:
            covered[each.block.cells] = True
        return covered

    def _dig_pools(self) -> None:
        """Make the mud cells MudPool objects. A pool that has lost no cell keeps its id."""
        mud = self.holds(MUD)
        for pool in self.things("MudPool"):
            if (self._mud & ~mud)[pool.block.cells].any():
                pool.remove()
        for block in blocks(mud & ~self._under(self.things("MudPool"))):
            self.area("MudPool", *block)
        self._mud = mud


def _cell_of(thing: Thing) -> tuple[int, int]:
    x, y = thing.feet
    return x // TILE, (y - 1) // TILE


def _box(column: int, row: int, width: int, height: float) -> dict[str, int]:
    sides = {"x": column, "y": row, "width": width, "height": height}
    return {name: round(cells * TILE) for name, cells in sides.items()}
