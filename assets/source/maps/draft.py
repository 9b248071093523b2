"""A level being composed."""

from pathlib import Path

from assets.source.kit.markup import write
from assets.source.kit.output import ASSETS
from assets.source.maps.plan import Plan
from assets.source.maps.props import load_props
from assets.source.maps.scenery import Backdrop, Depth, PropLayer
from assets.source.maps.tmx import MapWriter

LEVELS = ASSETS.parent / "levels"
QUEST = LEVELS / "quest"


class Draft(Plan):
    """A Plan (see it for cells and objects) with a setting's scenery round it.

    A layer with parallax (fx, fy) is drawn at its position minus (fx, fy) times the camera's
    top-left corner: (0, 0) is fixed to the screen and (1, 1) to the map.
    """

    def __init__(self, setting: str, columns: int, rows: int, title: str, music: str = "") -> None:
        super().__init__(columns, rows)
        self.setting, self.title, self.music = setting, title, music or setting
        self.layers: list[Backdrop | PropLayer] = []

    def backdrop(
        self,
        name: str,
        parallax: tuple[float, float] = (0, 0),
        offset: tuple[int, int] = (0, 0),
        *,
        repeat_x: bool = True,
        repeat_y: bool = False,
        drift: float = 0,
        depth: Depth = Depth.BEHIND,
    ) -> None:
        """Add the setting's NAME.png as an image layer. `drift` scrolls it, in pixels a second."""
        self.layers.append(Backdrop(name, depth, parallax, offset, repeat_x, repeat_y, drift))

    def scenery(
        self, name: str, depth: Depth = Depth.BEHIND, parallax: tuple[float, float] = (1, 1)
    ) -> PropLayer:
        """Add a layer for the setting's props. It can be filled at any time before `save`."""
        self.layers.append(layer := PropLayer(name, depth, parallax, load_props(self.setting)))
        return layer

    def save(self, name: str, folder: Path = LEVELS / "campaign") -> None:
        """Choose the tiles and write NAME.tmx."""
        writer = MapWriter(self, self.setting, {"title": self.title, "music": self.music}, folder)
        write(writer.compose(self.layers), folder / f"{name}.tmx")
