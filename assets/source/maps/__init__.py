"""The map builder: drafts a level in code and writes it as an ordinary Tiled map.

    draft = Draft("courtyard", columns=60, rows=23, title="The Courtyard")
    draft.backdrop("sky", parallax=(0, 0))
    draft.backdrop("clouds", parallax=(0.1, 0), offset=(0, 20), drift=-4)
    garden = draft.scenery("Garden")
    draft.fill(0, 18, 60, 5)
    draft.stamp(2, 14, '''
        ......---......
        ...............
        ...............
        .K.....d...b..E
    ''')
    draft.place("Sign", 6, 17, text="Press {jump} to jump.")
    garden.stand("fountain", 200, 18 * TILE)
    draft.save("level1")

Terrain and objects go by cell (column, row); scenery goes by pixel.
"""

from assets.source.maps.draft import QUEST, Draft
from assets.source.maps.props import Prop, save_props
from assets.source.maps.scenery import Depth, PropLayer
from assets.source.terrain.atlas import TILE

__all__ = ["QUEST", "TILE", "Depth", "Draft", "Prop", "PropLayer", "save_props"]
