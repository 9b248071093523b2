"""The village's picture on the level-select screen."""

from assets.source.kit.canvas import Canvas
from assets.source.settings.village import boats, canal, heavens, hillside, laundry
from assets.source.settings.village.facades import dwelling
from assets.source.settings.village.houses import BLUE, HONEY, ROSE, House
from assets.source.settings.village.moods import hang_lantern

_NARROW_HOUSE = House(3, 8, "W D", "d", HONEY, ROSE, BLUE)


def card(grimy: bool) -> Canvas:
    canvas = Canvas(144, 96)
    canvas.put(heavens.sky(grimy), -300, -52 if grimy else -24)
    canvas.put(heavens.clouds(grimy), -672, -40)
    canvas.put(hillside.hills(grimy), -966, -16)
    canvas.put(hillside.windmill_sails(grimy, 0), 11, 3)
    canvas.put(laundry.washing_line(laundry.LINES["sunday_best"], grimy, 0.3), -16, 52)
    canvas.put(dwelling(_NARROW_HOUSE, grimy), 76, -68)
    hang_lantern(canvas, 84, 42, lit=grimy)
    canvas.put(canal.water(grimy, 0), 0, 81)
    canvas.stand(boats.ducks(grimy, 0), 100, 94)
    return canvas
