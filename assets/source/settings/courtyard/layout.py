"""Level 1, from the gate to the keep. Each place teaches one thing, safely and then in earnest."""

from assets.source.settings.courtyard.drafting import COLUMNS, LAWN, Courtyard


def lay_out() -> None:
    level = Courtyard()
    level.ground(0, COLUMNS - 1, LAWN)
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


def _gate(level: Courtyard) -> None:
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
    level.bunting(23.75, 26)
    level.dress(26, cherry=18.5, bush=21, flowers=15, posies=19.5, flutter=17)
    level.dress(25, lamp=26.5, flowers=27)
    level.dress(22, posies=33)
    level.dress(24, topiary=35.5)


def _fountain_court(level: Courtyard) -> None:
    """The first dirt lies by the dry fountain, which its wave of colour sets playing."""
    level.sign(40, LAWN, "Dirt ahead! Hold {shoot} to give it a bath.")
    level.place("Dirt", 47, 26)
    level.erect("alcove", 47.5, LAWN)
    level.erect("fountain", 54, LAWN)
    level.sign(58.5, LAWN, "Much better. Aim with the mouse, or with {up} and {down}.")
    level.ground(61, 64, 25)
    level.island(68, 23, 5)
    level.erect("tower", 63, LAWN)
    level.bunting(74.7, LAWN)
    level.dress(LAWN, cherry_young=42, hedge=69.5, flowers=(38.5, 66), posies=(44, 73))
    level.dress(25, flowers=62.5, flutter=57)
    level.dress(23, bush=70.5)


def _stables(level: Courtyard) -> None:
    """Planks to climb, and a duck that is a hover away from the highest."""
    level.erect("dovecote", 78.5, LAWN)
    level.erect("stables", 83.5, LAWN)
    level.dress(LAWN, cart=92.5, barrels=96.5)
    level.sign(87, LAWN, "Planks are polite: jump up through them and they catch you.")
    level.platform(89, 24, 5)
    level.platform(93, 21, 5)
    level.platform(91, 18, 7)
    level.sign(92, 18, "A duck! Jump, then hold {down} and {shoot} to hover across on the spray.")
    level.island(76, 17, 5)
    level.place("Duck", 78, 16)


def _barbican(level: Courtyard) -> None:
    """The only way on is down through the floor."""
    level.erect("barbican", 104, LAWN)
    level.face("barbican_roof", 104, 12.375)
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


def _training_yard(level: Courtyard) -> None:
    """The sword, and a slime with level ground all round it."""
    level.sign(113, LAWN, "Swing your sword with {slash}. It scrubs harder than water does.")
    level.sign(120, LAWN, "Slimes hop when you come close. Spray from afar, or be brave and slash!")
    level.place("BasicSlime", 128, 26)
    level.dress(LAWN, cherry_old=122.5, dummy=116.5, hedge=128.5, well=134, posies=(111.5, 131.5))
    level.ground(137, 148, 25)
    level.ground(139, 146, 24)
    level.dress(24, cypress=(139.5, 146.5), statue=141.5, flutter=140)
    level.place("Checkpoint", 144.5, 23)


def _rose_garden(level: Courtyard) -> None:
    """One pool that a stroll's hop clears, then two that need a real jump."""
    level.sign(151, LAWN, "Mud stings, and it never comes out. Jump it!")
    level.pool(154, LAWN, 2)
    level.pool(161, LAWN, 4)
    level.pool(168, LAWN, 4)
    level.dress(
        LAWN, rose_arch=(163, 170), bush=(158, 173.5), topiary=152.9, flowers=(158.5, 166.5)
    )
    level.dress(25, flutter=(160, 171))


def _orchard(level: Courtyard) -> None:
    """A bubble on the grass, a duck above another, and then one over mud."""
    level.sign(175, LAWN, "Royal bubbles never pop. Jump on!")
    level.place("Bubble", 179, 26)
    level.ground(182, 186, 21)
    level.dress(21, cherry_young=184.5, posies=185.5)
    level.place("Bubble", 188.5, 26)
    level.sign(192, LAWN, "Land on a bubble with {down} and {slash} to bounce as high as a duck.")
    level.place("Bubble", 195, 26)
    level.place("Duck", 195, 15)
    level.dress(LAWN, orange=(178, 191.5), orange_young=198, flowers=197.5)
    level.ground(200, 208, 25)
    level.pool(203, 25, 6)
    level.place("Bubble", 205.5, 24)
    level.dress(25, lamp=201)


def _wall_walk(level: Courtyard) -> None:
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
    level.dress(22, orange=222.5, bush=220, posies=225)
    for column, ground in ((235, 19), (236.6, 20.5), (240, 20), (241.6, 18.5)):
        level.erect("cypress", column, ground)
    level.erect("parapet", 237, 20)
    level.erect("parapet_short", 243, 20)
    for column, row in ((213.5, 26), (230, 25), (244, 26)):
        level.face("culvert", column, row)


def _undercroft(level: Courtyard) -> None:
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
        ....................................
        ..................######............
    """,
    )
    level.sign(248.6, 17, "Something in the laundry smells. {down} and {jump}, and hold your nose.")
    level.place("Dirt", 270.5, 27)
    level.ground(260, 264, 27)
    level.pool(261, 27, 3)
    level.erect("shaft", 252, 23)
    level.erect("undercroft", 268, 29)
    level.erect("alcove", 271, 28)
    level.dress(29, barrels=(255, 284), washtub=(258, 275.5), washing=280)


def _roof_garden(level: Courtyard) -> None:
    """Over the laundry, and a hover from the wall walk."""
    level.fill(258, 19, 1, 2)
    level.fill(267, 16, 19, 5)
    level.sign(256, 17, "Roof garden: ducks only. And knights who hover with {down} and {shoot}.")
    level.place("Duck", 271, 15)
    level.erect("turret", 255.5, 17)
    level.face("culvert", 276, 21.25)
    level.dress(21, cherry_young=263, bush=260.5, flowers=265)
    level.dress(16, washing=278, hedge=271, topiary=283, posies=(274, 280), flutter=275)


def _belfry(level: Courtyard) -> None:
    """A climb from side to side, up to the bell."""
    level.erect("belfry", 293, 29)
    level.face("belfry_roof", 293, 6.375)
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


def _keep(level: Courtyard) -> None:
    level.ground(300, COLUMNS - 1, 14)
    level.sign(303, 14, "All clean? Press {interact} at the door. The village needs you next!")
    level.erect("keep", 312.5, 14)
    level.place("Exit", 312, 13)
    level.dress(14, bush=302, flowers=(305.5, 316.5), topiary=319)
    level.face("culvert", 310, 21)
