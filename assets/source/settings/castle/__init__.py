"""The Dragon's castle."""

from assets.source.kit.canvas import Canvas
from assets.source.kit.output import save
from assets.source.kit.palette import DEEP, WIND


def build() -> None:
    save(Canvas(128, 128, WIND[0]), "settings/castle/sky", Canvas(128, 128, DEEP[1]))
