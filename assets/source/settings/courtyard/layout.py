"""Level 1, from the gate to the keep. Each place teaches one thing, safely and then in earnest."""

from assets.source.maps import TILE, Depth, Draft
from assets.source.settings.courtyard import interiors, towers, yard

_COLUMNS, _ROWS = 320, 32
_LAWN = 27
# The camera's top edge while the knight is on the lawn. Backdrops are composed for this view.
_LOW_CAMERA = _ROWS * TILE - 360
# name, parallax, top of the picture on the screen in that view, drift
_BACKDROPS = (
    ("sky", (0, 0), 0, 0),
    ("clouds", (0.03, 0), 0, -3),
    ("mountains", (0.07, 0.05), 72, 0),
    ("town", (0.18, 0.125), 72, 0),
    ("park", (0.38, 0.25), 176, 0),
    ("arcade", (0.66, 0.625), 146, 0),
)
_FITTINGS = {
    "gatehouse": towers.GATEHOUSE,
    "keep": towers.KEEP,
    "tower": towers.TOWER,
    "turret": towers.TURRET,
    "stables": yard.STABLES,
    "barbican": interiors.BARBICAN,
    "belfry": interiors.BELFRY,
    "undercroft": interiors.UNDERCROFT,
    "fountain": (("fountain_water", 0, 0),),
}


class _Courtyard(Draft):
    """A draft whose props are placed by cell, together with their moving parts."""

    def __init__(self) -> None:
        super().__init__("courtyard", _COLUMNS, _ROWS, "The Courtyard")
        for name, parallax, top, drift in _BACKDROPS:
            self.backdrop(name, parallax, (0, top + round(parallax[1] * _LOW_CAMERA)), drift=drift)
        self._buildings = self.scenery("Buildings")
        self._garden = self.scenery("Garden")
        self.moving = self.scenery("Moving")
        self.facing = self.scenery("Facing", Depth.OVER)
        self.backdrop(
            "foreground", (1.25, 1.25), (0, 300 + round(1.25 * _LOW_CAMERA)), depth=Depth.FRONT
        )

    def ground(self, first: int, last: int, row: int) -> None:
        self.fill(first, row, last - first + 1, _ROWS - row)

    def island(self, column: int, row: int, width: int) -> None:
        self.fill(column, row, width)
        self.fill(column + 1, row + 1, width - 2)

    def pool(self, column: int, bank: int, width: int) -> None:
        """Mud, sunk one cell below its bank."""
        self.clear(column, bank, width)
        self.mud_pool(column, bank + 1, width)

    def sign(self, column: float, ground: int, text: str) -> None:
        self.place("Sign", column, ground - 1, text=text)

    def erect(self, name: str, column: float, ground: float) -> None:
        x, y = column * TILE, ground * TILE
        self._buildings.stand(name, x, y)
        for fitting, right, up in _FITTINGS.get(name, ()):
            self.moving.stand(fitting, x + right, y - up)

    def dress(self, ground: int, **props: float | tuple[float, ...]) -> None:
        """Stand each named prop on a row, at one column or several."""
        for name, columns in props.items():
            layer = self.moving if name in ("washing", "flutter") else self._garden
            for column in columns if isinstance(columns, tuple) else (columns,):
                layer.stand(name, column * TILE, ground * TILE)


def lay_out() -> None:
    level = _Courtyard()
    level.ground(0, _COLUMNS - 1, _LAWN)
    for place in (
        _gate,
        _fountain_court,
        _stables,
        _barbican,
        _training_yard,
        _rose_garden,
        _orchard,
        _wall_walk,
        _undercroft,
        _roof_garden,
        _belfry,
        _keep,
    ):
        place(level)
    level.save("level1")


def _gate(level: _Courtyard) -> None:
    """Walking, then a step for a tapped jump and a wall for a held one."""
    level.ground(0, 23, 26)
    level.ground(24, 28, 25)
    level.ground(29, 33, 22)
    level.ground(34, 36, 24)
    level.place("Entrance", 7, 25)
    level.sign(10.5, 26, "Good evening, Sir Knight. What a mess! Walk with {left} and {right}.")
    level.sign(22, 26, "Tap {jump} to hop. Hold it for a proper, heroic leap.")
    level.sign(31, 22, "The keep opens only to a clean courtyard. Wash away all dirt and slime!")
    level.erect("gatehouse", 7.5, 26)
    level.moving.put("bunting", 222, 256)
    level.dress(26, cherry=18.5, bush=21, flowers=15, posies=19.5, flutter=17)
    level.dress(25, lamp=24.5, flowers=27)
    level.dress(22, posies=33)
    level.dress(24, topiary=35.5)


def _fountain_court(level: _Courtyard) -> None:
    """The first dirt lies by the dry fountain, which its wave of colour sets playing."""
    level.sign(40, _LAWN, "Dirt ahead! Hold {shoot} to give it a bath.")
    level.place("Dirt", 47, 26)
    level.erect("fountain", 53, _LAWN)
    level.sign(58, _LAWN, "Much better. Aim with the mouse, or with {up} and {down}.")
    level.ground(61, 64, 25)
    level.island(68, 23, 5)
    level.erect("tower", 63, _LAWN)
    level.moving.put("bunting", 63 * TILE + 28, 262)
    level.dress(
        _LAWN, cherry_young=43, hedge=69.5, lamp=(49, 75), flowers=(38.5, 66), posies=(44, 73)
    )
    level.dress(25, flowers=62.5, flutter=57)
    level.dress(23, bush=70.5)


def _stables(level: _Courtyard) -> None:
    """Planks to climb, and a duck that is a hover away from the highest."""
    level.erect("stables", 83.5, _LAWN)
    level.dress(_LAWN, cart=92.5, barrels=96.5)
    level.sign(87, _LAWN, "Planks are polite: jump up through them and they catch you.")
    level.platform(89, 24, 5)
    level.platform(93, 21, 5)
    level.platform(91, 18, 7)
    level.sign(92, 18, "A duck! Jump, then hold {down} and {shoot} to hover across on the spray.")
    level.island(76, 17, 5)
    level.place("Duck", 78, 16)


def _barbican(level: _Courtyard) -> None:
    """The only way on is down through the floor."""
    level.erect("barbican", 104, _LAWN)
    level.facing.stand("barbican_roof", 104 * TILE, 12 * TILE + 6)
    level.stamp(
        98,
        12,
        """
        ############
        ############
        .........###
        .........###
        .........###
        .........###
        ##-------###
        ##.......###
        ##.......###
        ##----...###
        ##.......###
        ##..........
        ##...---....
        ##..........
        ##..........
    """,
    )
    level.bare(97, 11, 14, 2)
    level.sign(
        103, 18, "The stairs are out for cleaning. Hold {down} and press {jump} to drop through."
    )


def _training_yard(level: _Courtyard) -> None:
    """The sword, and a slime with level ground all round it."""
    level.sign(113, _LAWN, "Swing your sword with {slash}. It scrubs harder than water does.")
    level.sign(
        120, _LAWN, "Slimes hop when you come close. Spray from afar, or be brave and slash!"
    )
    level.place("BasicSlime", 128, 26)
    level.dress(_LAWN, cherry_old=122.5, dummy=116.5, hedge=128.5, well=134, posies=(111.5, 131.5))
    level.ground(137, 148, 25)
    level.ground(139, 146, 24)
    level.dress(24, cypress=(139.5, 146.5), statue=141.5, flutter=140)
    level.place("Checkpoint", 144.5, 23)


def _rose_garden(level: _Courtyard) -> None:
    """One pool that a stroll's hop clears, then two that need a real jump."""
    level.sign(151, _LAWN, "Mud stings, and it never comes out. Jump it!")
    level.pool(154, _LAWN, 2)
    level.pool(161, _LAWN, 4)
    level.pool(168, _LAWN, 4)
    level.dress(_LAWN, pergola=166.5, bush=(158, 173.5), topiary=152.9, flowers=(158.5, 166.5))
    level.dress(25, flutter=(160, 171))


def _orchard(level: _Courtyard) -> None:
    """A bubble on the grass, a duck above another, and then one over mud."""
    level.sign(175, _LAWN, "Royal bubbles never pop. Jump on!")
    level.place("Bubble", 179, 26)
    level.ground(182, 186, 21)
    level.dress(21, cherry_young=184.5, posies=185.5)
    level.place("Bubble", 188.5, 26)
    level.sign(192, _LAWN, "Land on a bubble with {down} and {slash} to bounce as high as a duck.")
    level.place("Bubble", 195, 26)
    level.place("Duck", 195, 15)
    level.dress(_LAWN, orange=(178, 191.5), orange_young=198, flowers=197.5)
    level.ground(200, 208, 25)
    level.pool(203, 25, 6)
    level.place("Bubble", 205.5, 24)
    level.dress(25, lamp=201)


def _wall_walk(level: _Courtyard) -> None:
    """A raft over a soft lawn, then a raft over mud."""
    level.ground(209, 217, 19)
    level.ground(218, 226, 22)
    level.ground(227, 232, 17)
    level.ground(233, 243, 19)
    level.ground(244, 249, 17)
    level.sign(215, 19, "All aboard the soap! It always comes back for you.")
    level.moving_platform(218, 19, 3, dx=6)
    level.pool(235, 19, 7)
    level.moving_platform(233, 17, 3, dx=8, speed=4)
    level.place("Checkpoint", 246, 16)
    level.erect("parapet", 213.7, 19)
    level.erect("turret", 210.5, 19)
    level.erect("parapet_short", 230, 17)
    level.erect("tower", 230, 19)
    level.erect("parapet_short", 247, 17)
    level.dress(22, washing=222.5, washtub=220.5, posies=224.5)
    level.dress(19, cypress=(233.7, 243.3))
    for column, row in ((213.5, 26), (230, 25), (244, 26)):
        level.facing.stand("culvert", column * TILE, row * TILE)


def _undercroft(level: _Courtyard) -> None:
    """Down a shaft to the laundry, where the last dirt bars the way."""
    level.stamp(
        250,
        17,
        """
        ----####
        ....####
        ....####
        --..####
        ....################################
        ....################################
        ..--................................
        ....................................
        ....................................
        ---.................................
        ....................d...............
        ..................#####.............
    """,
    )
    level.sign(248.6, 17, "Something in the laundry smells. {down} and {jump}, and hold your nose.")
    level.clear(250, 27, 4, 2)
    level.pool(262, 29, 3)
    level.erect("shaft", 252, 23)
    level.erect("undercroft", 268, 29)
    level.dress(29, barrels=(256.5, 283), washtub=(259.5, 276), washing=279)


def _roof_garden(level: _Courtyard) -> None:
    """Over the laundry, and a hover from the wall walk."""
    level.fill(258, 19, 1, 2)
    level.fill(267, 16, 19, 5)
    level.sign(256, 17, "Roof garden: ducks only. And knights who hover with {down} and {shoot}.")
    level.place("Duck", 271, 15)
    level.erect("turret", 255.5, 17)
    level.dress(21, orange_young=263, bush=260.5, flowers=265)
    level.dress(16, cherry=277, hedge=271, topiary=283, posies=(274, 280), flutter=275)


def _belfry(level: _Courtyard) -> None:
    """A climb from side to side, up to the bell."""
    level.erect("belfry", 293, 29)
    level.facing.stand("belfry_roof", 293 * TILE, 6 * TILE + 6)
    level.stamp(
        286,
        6,
        """
        ##############
        ##############
        #............#
        #............#
        #.............
        #.............
        #.............
        #.............
        #.......-----#
        #............#
        #............#
        #.----.......#
        #............#
        #............#
        #.......-----#
        #............#
        #............#
        ..----.......#
        .............#
        .............#
        ........-----#
        .............#
        .............#
    """,
    )
    level.bare(285, 5, 16, 2)


def _keep(level: _Courtyard) -> None:
    level.ground(300, _COLUMNS - 1, 14)
    level.sign(303, 14, "All clean? Press {interact} at the door. The village needs you next!")
    level.erect("keep", 312.5, 14)
    level.place("Exit", 312, 13)
    level.dress(14, bush=302, flowers=(305.5, 316.5), topiary=319)
    level.facing.stand("culvert", 310 * TILE, 21 * TILE)
