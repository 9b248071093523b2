"""The Lily Marsh's stretch: over the mere, through the sluice, down the rapids, to the pond."""

from assets.source.kit.palette import BRASS, PEARL, PINK
from assets.source.kit.paths import path
from assets.source.river import country, waters, woods
from assets.source.river.marsh import fog, glowmere, growth, life, marble, mere, stilts
from assets.source.river.marsh.fog import DAMP
from assets.source.river.marsh.growth import cypress, willow
from assets.source.river.stretch import Stretch


def paint(stretch: Stretch) -> None:
    country.sky(stretch, "70,30,54 190,22,70 300,42,40 470,26,62 640,40,44 744,24,60")
    country.meadow(stretch, 23)
    country.roads(stretch)
    mere.flood(stretch)
    fog.scum(stretch)
    _village(stretch)
    _temple(stretch)
    _sluice(stretch)
    _rapids(stretch)
    _pond(stretch)
    mere.boardwalk(stretch)
    glowmere.paint(stretch, 418, 228)
    _woods(stretch)
    growth.reed_beds(stretch)
    growth.lilies(stretch)
    country.blooms(stretch, "40,140,8 330,250,10 456,184,10 640,140,10", PEARL[0])
    country.blooms(stretch, "500,226,10 604,170,8 770,140,10 330,200,8", BRASS[2])
    country.blooms(stretch, "610,214,8 690,138,10 624,116,10", PINK[2])
    country.sow(stretch, 5)
    fog.settle(stretch)


def _village(stretch: Stretch) -> None:
    for x, y, legs in path("68,152,14 102,138,28 136,158,13 70,238,6 176,248,7"):
        hut = stilts.hut(int(legs), x)
        mere.wade(stretch, hut, x, y)
        if legs > 10:
            stretch.stand(stilts.carp(stretch.grimy, x), x, y - hut.height + 7, DAMP, 0)
    mere.wade(stretch, stilts.diving_tower(58), 166, 166)
    mere.wade(stretch, stilts.diving_tower(24).flipped(), 222, 232)
    stilts.lanterns(stretch, "78,116 84,114 90,107", "116,101 120,113 127,121")
    mere.wade(stretch, life.ferryman(), 124, 214)
    if not stretch.grimy:
        life.diver(stretch, 180, 108, 162)
        life.dragonflies(stretch, "60,196 206,206 286,206")


def _temple(stretch: Stretch) -> None:
    mere.wade(stretch, marble.colonnade(), 264, 136)
    mere.wade(stretch, marble.frog_idol(stretch.grimy), 266, 164)
    for x, y, height in path("216,160,20 316,152,13 268,214,14 290,222,8"):
        mere.wade(stretch, marble.column(int(height)), x, y)
    mere.wade(stretch, marble.sunken_dome(), 322, 112)
    if not stretch.grimy:
        waters.fall(stretch, 266, 128, 165, 1)
    for x, y in path("52,204 250,240 206,108"):
        mere.wade(stretch, life.heron(x), x, y)


def _sluice(stretch: Stretch) -> None:
    stretch.stand(marble.sluice_house(stretch.grimy), 412, 153, DAMP, 0)
    stretch.taken |= stretch.ground.rect(360, 90, 104, 70)
    for x in (375, 449):
        stretch.stand(stilts.hut(0, x), x, 119, DAMP, 0)
    for x in () if stretch.grimy else (386, 412, 438):
        waters.fall(stretch, x, 141, 156, 4)


def _rapids(stretch: Stretch) -> None:
    if not stretch.grimy:
        stretch.stand(marble.rainbow(), 548, 150, shadow=0)
    stretch.stand(marble.water_gate(stretch.grimy), 548, 182, DAMP, 0)
    stretch.taken |= stretch.ground.rect(496, 130, 104, 60)
    for x in () if stretch.grimy else (514, 582):
        waters.fall(stretch, x, 148, 183, 2)
    mere.white_water(stretch)


def _pond(stretch: Stretch) -> None:
    stretch.stand(marble.heron_statue(stretch.grimy), 712, 143, DAMP, 0.25)
    stretch.taken |= stretch.ground.ellipse(712, 140, 30, 16)
    mere.wade(stretch, life.gulper(stretch.grimy), 708, 218)


def _woods(stretch: Stretch) -> None:
    swamp = (cypress, cypress, willow)
    for outline, kinds in (
        ("4,250 44,256 90,276 60,290 4,290", (woods.oak, willow)),
        ("760,84 814,84 814,150 776,136 758,108", swamp),
        ("650,90 676,86 676,108 652,118", swamp),
        ("640,290 690,268 760,254 816,246 816,290", swamp),
        ("490,290 500,250 530,248 570,274 590,290", swamp),
        ("500,132 520,116 580,116 616,130 606,160 580,134 520,140", (cypress,)),
        ("250,290 290,262 336,262 350,290", swamp),
    ):
        woods.wood(stretch, outline, kinds)
    woods.plant(stretch, willow, "30,110 40,96 324,222 476,112 640,132 786,196 372,184")
    woods.plant(stretch, cypress, "26,132 150,88 162,90 226,88 352,86 480,86 530,86 516,236")
    for x in (0, stretch.width):
        woods.hedgerow(stretch, x)
