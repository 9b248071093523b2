"""Where things are in the cistern, in pixels. The wall is painted to fit the layout."""

from assets.source.maps import TILE

COLUMNS, ROWS = 84, 23
WIDTH = COLUMNS * TILE

LANDING, WALK, FLOOR = 12 * TILE, 15 * TILE, 18 * TILE  # heights that are stood on
CHANNEL = 334  # the surface of the channel in front

# Centres, from left to right.
GATE = 72
PILLARS = (152, 324, 496, 668, 860)
SHRINE = 584
TUNNEL = 764
NAVE = 1008
FOUNT = 1224

TORCHES = (
    (GATE - 46, 140),
    (GATE + 46, 140),
    (PILLARS[1], 176),
    (SHRINE - 54, 186),
    (SHRINE + 54, 186),
    (PILLARS[4], 172),
    (NAVE + 116, 200),
    (1330, 180),
)
