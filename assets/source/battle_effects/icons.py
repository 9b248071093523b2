"""Icons. Each paragraph of icons.txt is a name and then a grid of palette letters."""

from pathlib import Path

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.output import Clip


def pictures() -> dict[str, Canvas]:
    text = Path(__file__).with_name("icons.txt").read_text(encoding="utf-8")
    paragraphs = (paragraph.split(maxsplit=1) for paragraph in text.split("\n\n"))
    return {name: grid(rows).outlined() for name, rows in paragraphs}


def clips() -> dict[str, Clip]:
    return {name: Clip.centred([icon]) for name, icon in pictures().items()}
