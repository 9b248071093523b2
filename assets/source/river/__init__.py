"""The map of the river: a stretch of painting for each land, and one for the sea."""

from assets.source.river import boilerworks, harbour, kingdom, laundry, marks, marsh, sea
from assets.source.river.stretch import save_stretch


def build() -> None:
    save_stretch("campaign", kingdom.paint)
    save_stretch("laundry", laundry.paint)
    save_stretch("marsh", marsh.paint)
    save_stretch("boilerworks", boilerworks.paint)
    save_stretch("harbour", harbour.paint)
    save_stretch("sea", sea.paint)
    marks.build()
