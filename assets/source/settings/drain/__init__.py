"""The Royal Drain in a downpour: what the secret level adds to the courtyard and the aqueduct."""

from assets.source.kit.props import save_props
from assets.source.settings.aqueduct.moods import TWINS
from assets.source.settings.drain import glazing, monuments, weather
from assets.source.settings.drain.card import card

_PICTURES = (weather.sky, weather.clouds, weather.peaks, weather.far_aqueduct, weather.lake, card)
_GLAZED = ((6, 6), (3, 3), (1, 3), (1, 1))  # tiles across and down


def build() -> None:
    TWINS.save("drain", *_PICTURES)
    props = TWINS.stills(monuments.great_duck, monuments.plug, monuments.tap, glazing.niche)
    props |= {f"glaze_{x}x{y}": TWINS.still(glazing.wall, x, y) for x, y in _GLAZED}
    props |= TWINS.stills(glazing.frieze, glazing.gutter)
    props |= {"rain": TWINS.moving(weather.rain, 6, 50)}
    save_props("drain", props)
