"""The first stretch: from the castle's moat, through the village, to the cistern."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift
from assets.source.kit.palette import BRASS, FIRE, LEAF, MUD, PEARL, PINK, STONE, WATER, WHITE
from assets.source.kit.paths import path
from assets.source.river import country, landmarks, village, waters, woods
from assets.source.river.stretch import FOUL_LEAVES, Stretch
from assets.source.river.woods import cherry, oak, pine

_MOAT = "150,112,6 166,122,8 168,140,7 166,158,7"
_RIVER = (
    "164,200,14 196,193,9 232,183,9 276,181,9 320,186,9 350,200,10 384,220,14 430,230,24"
    f" 490,232,34 548,228,22 600,219,13 660,214,13 700,{waters.JOIN} 730,{waters.JOIN}"
)
_LEAK = "513,146,5 520,160,4 520,178,4 528,200,6"
_OUTFLOW = "634,150,7 646,160,6 650,178,6 656,204,8"
_ROOFS = (PINK, WATER, (MUD[1], FIRE[0], FIRE[1]), BRASS)
# x, y, width, storeys, roof, and 1 for a gable end
_COTTAGES = (
    "226,136,16,1,1,0 252,132,11,2,0,1 310,136,16,1,2,0 276,140,16,1,3,0 217,164,11,2,2,1"
    " 240,167,21,2,0,0 264,164,11,3,1,1 292,168,21,2,1,0 331,146,11,2,0,1"
    " 220,252,11,2,3,1 244,259,16,1,1,0 298,262,21,1,0,0 320,246,11,2,2,1 268,263,16,1,2,0"
)


def paint(stretch: Stretch) -> None:
    country.sky(stretch, "58,22,50 262,34,84 486,24,56 584,36,74 668,20,40")
    country.mountains(
        stretch,
        "20,26,.8 150,16,.85 96,30,.7 214,38,.6 400,20,.8 350,12,.9 470,36,.6 536,42,.6 630,40,.5",
    )
    country.meadow(stretch, 3)
    _heights(stretch)
    _farms(stretch)
    country.roads(stretch)
    _squares(stretch)
    _waters(stretch)
    _courtyard(stretch)
    _village(stretch)
    _waterworks(stretch)
    _woods(stretch)
    country.blooms(stretch, "548,182,8 448,152,12", WHITE)
    country.blooms(stretch, "346,176,10 548,156,12 670,182,12 290,228,14 60,160,12", BRASS[2])
    country.blooms(stretch, "380,178,12 484,154,12 604,188,12", PINK[2])
    country.sow(stretch, 5)


def _heights(stretch: Stretch) -> None:
    ground = stretch.ground
    for hill in path("420,100,34,20 476,96,28,14 540,102,36,22 664,108,26,20 372,264,40,16"):
        country.hill(stretch, *hill)
    plateau = "-20,84 40,78 130,80 178,92 192,122 186,152 160,162 120,168 70,172 30,166 -20,170"
    face = country.cliff(stretch, ground.blob(path(plateau)), 26, 2)
    stairs = Canvas(15, int(face[:, 108].sum()) + 3, STONE[4])
    stairs[stairs.y % 3 == 2] = STONE[2]
    stairs[(stairs.x < 2) | (stairs.x > 12)] = STONE[3]
    stretch.stand(stairs.outlined(STONE[0]), 108, int(face[:, 108].nonzero()[0][-1]) + 3, shadow=0)


def _farms(stretch: Stretch) -> None:
    wheat, lavender, greens = BRASS[1:3], (STONE[2], PEARL[0]), LEAF[2:]
    for corners, crop in (
        ("206,82 240,80 238,92 202,94", wheat),
        ("243,80 272,81 270,91 241,92", greens),
        ("202,97 232,95 230,109 204,111", lavender),
        ("235,95 268,94 266,106 233,109", wheat),
    ):
        country.field(stretch, corners, crop)
    country.hill(stretch, 302, 112, 32, 18)
    stretch.stand(village.windmill(not stretch.grimy), 300, 102, shadow=0.25)
    if not stretch.grimy:
        for number, (x, y) in enumerate(path("372,186 388,192 404,184 582,192 600,196")):
            stretch.stand(village.sheep(number), x, y)


def _squares(stretch: Stretch) -> None:
    ground = stretch.ground
    court = ground.ellipse(88, 146, 24, 12) | ground.rect(80, 124, 17, 14)
    court |= ground.rect(104, 144, 24, 6) | ground.ellipse(132, 148, 16, 8)
    streets = ground.rect(208, 160, 104, 12) | ground.limb(path("277,164,4 277,148,4"))
    streets |= ground.limb(path("222,139,3 252,138,4 277,146,5 312,141,3"))
    forecourt = ground.ellipse(600, 164, 24, 11)
    for yard in (court, streets, forecourt, ground.ellipse(264, 211, 22, 10)):
        country.paving(stretch, yard)


def _waters(stretch: Stretch) -> None:
    ground, water = stretch.ground, stretch.ground.nothing()
    for course in (_RIVER, _LEAK, _OUTFLOW):
        water |= ground.limb(path(course))
    isle = ground.blob(path("460,228 474,217 504,215 526,224 522,238 494,243 468,240"))
    quay = grow(water, 4) & (ground.x > 204) & (ground.x < 338)
    ground[quay | shift(quay, 0, -2)] = STONE[4]
    waters.flood(stretch, (water & ~isle & ~shift(isle, 0, 2)) | ground.limb(path(_MOAT)))
    ground[quay & shift(water, 0, -3)] = np.where(ground.x % 5, STONE[2], STONE[1])
    ground[isle & ~shift(isle, 1, 2)] = LEAF[3]
    for course in (_MOAT, _RIVER, _LEAK, _OUTFLOW):
        waters.current(stretch, course)
    waters.fall(stretch, 166, 160, 192, 6)
    for x, y, width, length in path("320,201,13,29 520,177,19,11 649,177,23,11"):
        stretch.stand(village.bridge(int(width), int(length)), x, y, shadow=0)
    stretch.stand(landmarks.folly(), 509, 234, shadow=0.3)
    for x, y in path("404,238 414,243 552,240 560,234 436,214"):
        stretch.stand(grid(".CDDC. CCC.3B .BBBB."), x, y, FOUL_LEAVES, 0)
    if not stretch.grimy:
        stretch.stand(village.boat(), 424, 232, shadow=0)
        for x, y in path("590,222 581,224 573,223"):
            stretch.stand(village.duckling(), x, y, shadow=0)


def _courtyard(stretch: Stretch) -> None:
    stretch.stand(landmarks.castle(), 88, 126)
    stretch.taken |= stretch.ground.rect(14, 100, 150, 66)
    for x, y in path("88,45 33,82 143,84 57,69 121,72"):
        village.pennant(stretch, x, y)
    stretch.stand(landmarks.fountain(stretch.water), 132, 153, None)
    for x, y in path("28,134 52,134 26,147 50,147"):
        bed = Canvas(20, 9)
        bed.bevel(bed.limb(path("4,4,4 15,4,4")), LEAF[1], LEAF[1], LEAF[0], 2)
        for bloom in range(4):
            petals = (".4. 4d3 .2.", ".w. wcl .l.")[int(x + y) // 2 % 2]
            bed.put(grid(petals), 2 + bloom * 4, bloom % 2 * 3)
        stretch.stand(bed, x, y + 6, FOUL_LEAVES, 0)
    woods.plant(stretch, cherry, "10,134 8,156 180,112 186,140")


def _village(stretch: Stretch) -> None:
    for x, y, width, storeys, roof, gabled in path(_COTTAGES):
        home = village.cottage(int(width), int(storeys), _ROOFS[int(roof)], bool(gabled))
        stretch.stand(home, x, y)
        stretch.taken |= stretch.ground.ellipse(x, y, width, 12)
        if not gabled and (y < 140 or x == 298):
            village.smoke(stretch, x + width // 2 - 4, y - home.height)
    stretch.stand(village.water_wheel(), 296, 181, shadow=0)
    stretch.stand(village.washing(), 184, 246, shadow=0)
    stretch.taken |= stretch.ground.ellipse(184, 248, 22, 14)
    if not stretch.grimy:
        stretch.stand(village.boat(), 228, 189, shadow=0)


def _waterworks(stretch: Stretch) -> None:
    def channel(canvas: Canvas, phase: float) -> None:
        bed = canvas.rect(379, 88, 201, 3)
        canvas[bed] = stretch.water[2]
        canvas[bed & ((canvas.x + canvas.y * 7 - int(phase * 16)) % 16 < 4)] = stretch.water[4]

    stretch.flying.append(channel)
    stretch.stand(landmarks.spring(), 368, 143)
    stretch.stand(landmarks.aqueduct(212), 488, 144, shadow=0)
    cave = grid("..XXXXX.. .XVkkkVU. XVkkkkkVU XkkkkkkkU XkkkkkkkU XkkkkkkkU XkkkkkkkU VVVVVVVVU")
    stretch.flying.insert(0, lambda canvas, _: canvas.put(stretch.in_mood(cave), 377, 84))
    ground = stretch.ground
    ground[ground.rect(372, 138, 200, 9) & ground.holds(*LEAF[2:])] = LEAF[1]
    waters.fall(stretch, 514, 91, 146, 3)
    stretch.stand(landmarks.cistern(), 610, 156)
    waters.fall(stretch, 632, 132, 154, 3)
    stretch.taken |= ground.rect(366, 128, 300, 40)


def _woods(stretch: Stretch) -> None:
    for outline, kinds in (
        ("0,80 60,78 130,78 130,94 30,96 22,116 0,118", (pine,)),
        ("140,80 186,82 200,108 160,100", (pine, pine, oak)),
        ("0,204 60,208 96,222 130,250 200,268 200,290 0,290", (oak, oak, pine)),
        ("390,104 470,108 560,108 560,126 390,126", (oak, pine)),
        ("552,82 690,80 694,150 660,150 650,100 556,100", (pine, pine, oak)),
        ("330,262 360,244 400,258 440,276 330,290", (oak, oak, oak, oak, cherry)),
        ("540,280 580,254 640,246 696,246 696,290", (oak, pine, pine)),
    ):
        woods.wood(stretch, outline, kinds)
    woods.plant(stretch, cherry, "200,152 346,226 552,192")
    woods.plant(stretch, oak, "134,204 350,152 434,196 622,198 680,194")
    woods.hedgerow(stretch, stretch.width)
