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
        _cellar,
        _undercroft,
        _roof_garden,
        _belfry,
        _keep,
        _royal_bath,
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
    level.sign(9.5, 26, "Good evening, Sir Knight. What a mess! Walk with {left} and {right}.")
    level.sign(22, 26, "Tap {jump} to hop. Hold it for a proper, heroic leap.")
    level.sign(31, 22, "The keep opens only to a clean courtyard. Wash away all dirt and slime!")
    level.erect("gatehouse", 7.5, 26)
    level.bunting(23.75, 26)
    level.dress(26, cherry=18.5, bush=21, flowers=15, posies=19.5, flutter=17)
    level.dress(25, lamp=26.5, flowers=27)
    level.dress(22, posies=33)
    level.dress(24, flowers=35.5)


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
    level.sign(88.5, LAWN, "Planks are polite: jump up through them and they catch you.")
    level.platform(94, 24, 4)
    level.platform(89, 21, 4)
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
    level.ground(227, 229, 17)
    level.ground(230, 232, 15)
    level.ground(233, 243, 17)
    level.ground(244, 257, 15)
    level.sign(215, 19, "All aboard the soap! It always comes back.")
    level.moving_platform(218, 19, 3, dx=6)
    level.pool(235, 17, 7)
    level.moving_platform(233, 15, 3, dx=8, speed=4)
    level.place("Checkpoint", 245.5, 14)
    level.erect("parapet", 213.7, 19)
    level.erect("turret", 210.5, 19)
    for column, ground in ((235, 17), (236.6, 18.5), (240, 18), (241.6, 16.5)):
        level.erect("cypress", column, ground)
    level.erect("parapet", 237, 18)
    level.erect("parapet_short", 243, 18)
    level.erect("tower", 230, 19)

    level.dress(22, orange=222.5, bush=220, posies=225)
    level.face("culvert", 213.5, 26)


def _cellar(level: Courtyard) -> None:
    """Down a hatch, back under the wall walk, and down again."""
    level.sign(248.6, 15, "Something in the laundry smells. {down} and {jump}, and hold your nose.")
    level.stamp(
        231,
        15,
        """
        ???????????????????----
        ???????????????????....
        ???????????????????....
        ???????????????????--..
        ???????????????????....
        .......................
        .....................--
        .......................
        ...........###.........
        --..###################
        .........................
        .........................
        --.......................
        .........................
    """,
    )
    level.erect("shaft", 252, 21)
    level.erect("cellar", 243.5, 29)
    level.dress(24, barrels=246.5)
    level.dress(29, barrels=235.5, washtub=(239.5, 248))


def _undercroft(level: Courtyard) -> None:
    """The laundry, where the last dirt bars the way."""
    level.fill(258, 21, 28, 2)
    level.clear(256, 23, 30, 6)
    level.ground(260, 264, 27)
    level.pool(261, 27, 3)
    level.ground(268, 273, 28)
    level.place("Dirt", 270.5, 27)
    level.erect("undercroft", 271, 29)
    level.erect("alcove", 271, 28)
    level.dress(29, washtub=276, washing=281.5)


def _roof_garden(level: Courtyard) -> None:
    """Over the laundry, and a hover from the wall walk."""
    level.fill(258, 17, 1, 2)
    level.fill(258, 19, 10, 2)
    level.fill(268, 14, 18, 7)
    level.sign(256, 15, "Roof garden: ducks only. And knights who hover with {down} and {shoot}.")
    level.place("Duck", 272, 13)
    level.erect("turret", 255.5, 15)
    level.dress(19, cherry_young=264, bush=260.5, flowers=266)
    level.dress(14, washing=279, hedge=272, topiary=284, posies=(275, 280), flutter=275)
    for column in (272, 277, 282):
        level.face("drape", column, 19.5)


def _belfry(level: Courtyard) -> None:
    """Two planks, and then a raft that rises to the bell."""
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
        #........----#
        #............#
        #............#
        #............#
        #............#
        #............#
        #............#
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
    level.moving_platform(292, 22, 3, dy=-8, speed=3.5)
    level.bare(285, 5, 16, 2)


def _keep(level: Courtyard) -> None:
    """The way out, on the highest terrace."""
    level.ground(300, COLUMNS - 1, 14)
    level.sign(303, 14, "All clean? Press {interact} at the door. The village needs you next!")
    level.erect("keep", 312.5, 14)
    level.place("Exit", 312, 13)
    level.dress(14, bush=302, flowers=(305.5, 316.5), topiary=319)


def _royal_bath(level: Courtyard) -> None:
    """A side room at the belfry's foot, for the curious."""
    level.clear(299, 25, 1, 4)
    level.clear(300, 21, 14, 8)
    level.erect("bathroom", 306.5, 29)
    level.sign(303, 29, "The royal bath. His Majesty will be out in five more minutes.")
