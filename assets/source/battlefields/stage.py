"""A backdrop that is painted from back to front, with animations placed among its layers."""

from collections.abc import Sequence

from assets.source.kit.canvas import Canvas
from assets.source.kit.output import Clip, save, save_sheet
from assets.source.kit.palette import CLEAR

WIDTH, HEIGHT = 640, 280
FLOOR = 205  # where the ground that fighters stand on begins


class Stage(Canvas):
    def __init__(self, fill: int, height: int = HEIGHT) -> None:
        super().__init__(WIDTH, height, fill)
        self._life: dict[str, Clip] = {}

    def layer(self) -> Canvas:
        return Canvas(self.width, self.height)

    def play(self, name: str, frames: Sequence[Canvas], x: int, y: int, ticks: int = 6) -> None:
        """Loop frames with their top-left corner here. A name starting "front" covers fighters."""
        copies = [frame.copy() for frame in frames]
        self._life[f"{name}_{len(self._life)}"] = Clip(copies, ticks, anchor=(-x, -y))

    def foreground(self, picture: Canvas, x: int, y: int) -> None:
        self.play("front", [picture], x, y)

    def cover(self, layer: Canvas) -> None:
        """Paste a whole layer, which also hides the animations placed before it."""
        self.put(layer)
        for clip in self._life.values():
            x, y = clip.anchor or (0, 0)
            for frame in clip.frames:
                frame[layer.cropped(-x, -y, frame.width, frame.height).painted] = CLEAR

    def save(self, name: str) -> None:
        save(self, name)
        save_sheet(f"{name}_life", self._life)
