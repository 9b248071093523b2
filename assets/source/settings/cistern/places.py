"""Where things are in the cistern, in pixels. The wall is painted to fit the map."""

from assets.source.maps import LEVELS, TILE, Draft

_MAP = Draft.open(LEVELS / "campaign" / "boss.tmx")
ROWS, WIDTH = _MAP.rows, _MAP.columns * TILE

# The middle of each thing, and the height that it stands on.
GATE, LANDING = _MAP.things("Entrance")[0].feet
SHRINE, WALK = _MAP.things("Checkpoint")[0].feet
NAVE, FLOOR = _MAP.things("Queen")[0].feet
FOUNT, _ = _MAP.things("Waterfall")[0].feet
TORCHES = [torch.head for torch in _MAP.things("torch")]

# The middles of what is only painted.
PILLARS = (152, 324, 496, 668, 860)
TUNNEL = 764
