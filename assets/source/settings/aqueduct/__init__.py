"""The aqueduct by night: the backdrops, props and postcard of the third level."""

from assets.source.kit.props import save_props
from assets.source.settings.aqueduct import marsh, sky
from assets.source.settings.aqueduct.card import card
from assets.source.settings.aqueduct.moods import TWINS
from assets.source.settings.aqueduct.props import catalogue

_PICTURES = {
    "sky": sky.night_sky,
    "high_clouds": sky.high_clouds,
    "peaks": marsh.peaks,
    "far_aqueduct": marsh.far_aqueduct,
    "islets": marsh.islets,
    "cloud_bank": sky.cloud_bank,
    "mist": marsh.mist,
    "shallows": marsh.shallows,
    "card": card,
    "reeds": marsh.near_reeds,
}


def build() -> None:
    TWINS.save("aqueduct", **_PICTURES)
    save_props("aqueduct", catalogue())
