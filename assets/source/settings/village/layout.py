"""Level 2, from the landing to the bath house. What needs cleaning alternates street and roof."""

from assets.source.maps import TILE
from assets.source.settings.village.boats import MAST_ROWS
from assets.source.settings.village.landmarks import BELFRY_ROWS, STACK_ROWS
from assets.source.settings.village.town import COLUMNS, STREET, Town


def lay_out() -> None:
    town = Town()
    for place in (
        _landing,
        _drying_green,
        _mill,
        _first_ferry,
        _market,
        _wash_house,
        _boatyards,
        _grand_canal,
        _bell_tower,
        _dyers_lane,
        _bath_house,
    ):
        place(town)
    town.save("level2")


def _landing(town: Town) -> None:
    """Three roofs make a staircase, so the upper route is seen from the first step."""
    town.quay(0, 59)
    town.tree("willow", 3.5)
    town.stand("Entrance", 3)
    town.sign(6, "The Canal Village. The grime is on the roofs as well as in the street.")
    town.block(8, 2, 2)
    town.house("cottage", 11, smoking=True)
    town.house("ferryman", 20)
    town.pier(17, 3)
    town.line("sunday_best", 23, 21.3)
    town.gardens.stand("washing_pole", 23 * TILE, 26 * TILE)
    town.house("weaver", 30, plinth=1, smoking=True)
    town.shop_sign("shirt_sign", 27, 28.2)
    town.furnish(("wash_tub", 28.4), ("washerwoman", 26.6), ("flower_pots", 16.4))
    town.furnish(("cat", 9), row=STREET - 2)
    town.swim(10)


def _drying_green(town: Town) -> None:
    """The first patroller is penned, and can be watched from either wall."""
    town.sign(36, "Patrollers turn round at walls and edges. Wash one while its back is turned.")
    town.tree("apple_tree", 39)
    town.block(38, 2, 2)
    town.house("laundress", 41)
    town.stand("PatrolSlime", 46)
    town.block(49, 2, 2)
    town.platform(48, 27, 2)
    town.platform(50, 24, 2)
    town.house("cooper", 52, smoking=True)
    town.furnish(("barrels", 57.2))


def _mill(town: Town) -> None:
    """Both routes meet on the planks over the wheel. A hoist is the way back up."""
    town.platform(57, 29, 2)
    town.platform(57, 26, 4)
    town.platform(64, 26, 3)
    town.platform(65, 23, 2)
    town.platform(67, 29, 2)
    town.gardens.put("water_wheel", 59.6 * TILE, 26.6 * TILE)
    town.quay(67, 109)
    town.house("mill", 67, smoking=True)
    town.line("washing", 56.5, 20.6)
    town.line("smalls", 75.5, 24)
    town.pier(76, 3)
    town.platform(78, 19, 2)
    town.house("granary", 80)
    town.stand("Dirt", 85, 17)
    town.hoist("hoist", 89, 17)
    town.furnish(("flower_pots", 79.8), ("flour_cart", 94))


def _first_ferry(town: Town) -> None:
    """One plain ride. The dovecote's duck is a hover away from the top of the hoist."""
    town.house("toll_house", 95, smoking=True)
    town.tree("apple_tree", 107)
    town.landmark("dovecote", 103, 3, 17)
    town.stand("Duck", 104, 17)
    town.sign(106, "Wait for the ferry. Armour does not float.")
    town.furnish(("boatman", 102.4), ("lamp_post", 108.4))
    town.gardens.stand("bridge", 120 * TILE, 34 * TILE)
    town.ferry(109, 18)
    town.moor(("red_poles", 110.5), ("blue_poles", 129.5))
    town.swim(117)


def _market(town: Town) -> None:
    """Stalls are steps to the roofs; a slime holds the fountain."""
    town.quay(131, 231)
    town.tree("willow", 135)
    town.stand("Checkpoint", 134)
    town.house("bakery", 138, smoking=True)
    town.shop_sign("loaf_sign", 145, 27.4)
    town.stall("bread_stall", 146)
    town.platform(145, 26, 2)
    town.platform(148, 23, 2)
    town.platform(148, 20, 2)
    town.house("guildhall", 150, plinth=1)
    town.stall("soap_stall", 161)
    town.tree("apple_tree", 165.5)
    town.line("bunting", 161, 23)
    town.platform(161, 22, 2)
    town.platform(166, 21, 4)
    town.furnish(("fountain", 167), ("child", 164.4), ("washerwoman", 149.4))
    town.furnish(("flower_pots", 153.8), ("cat", 157.2), row=STREET - 1)
    town.stand("BasicSlime", 169)
    town.house("apothecary", 170, smoking=True)
    town.stall("apple_stall", 175)
    town.platform(175, 26, 2)
    town.platform(177, 23, 2)
    town.house("inn", 179)
    town.shop_sign("mug_sign", 187, 29)


def _wash_house(town: Town) -> None:
    """Bubbles lead up to the second patroller, and a slash on one more to the flue's duck."""
    town.pier(187, 3)
    town.platform(187, 23, 3)
    town.line("smalls", 186, 25)
    town.house("soapery", 190, smoking=True)
    town.mud_pool(191, STREET, 4)
    town.sign(197, "Wash-house bubbles never pop. Jump on one for a lift.")
    town.house("wash_house", 204, plinth=1, smoking=True)
    town.tree("willow", 200)
    for street, plank, upper in ((199, 201, 202), (223, 219, 220)):
        town.stand("Bubble", street)
        town.platform(plank, 25, 3)
        town.stand("Bubble", upper, 25)
    town.stand("PatrolSlime", 210, 18)
    town.sign(207, "Hold {down} and press {slash} over a bubble to bounce higher.", ground=18)
    town.stand("Bubble", 213, 18)
    town.landmark("chimney_stack", 215, 3, 18 - STACK_ROWS, foot=18)
    town.stand("Duck", 216, 18 - STACK_ROWS)
    town.furnish(
        ("wash_tub", 208),
        ("washerwoman", 209.8),
        ("wash_tub", 214.6),
        ("child", 218),
        row=STREET - 1,
    )


def _boatyards(town: Town) -> None:
    """Boats to hop below, and a raft and a masthead to cross above."""
    town.house("net_loft", 224)
    town.moving_platform(231, 20, 3, dx=12, speed=4)
    town.boat("skiff", 235)
    town.pier(241, 6)
    town.moor(("teal_gable", 236.6), ("blue_gable", 241.4), ("red_poles", 232.5))
    town.shop_sign("fish_sign", 230, 28.4)
    town.quay(247, 264)
    town.house("boatyard", 247, smoking=True)
    town.stand("Checkpoint", 256.5)
    town.line("smalls", 254.5, 24.4)
    town.house("eel_house", 259, plinth=2)
    town.furnish(("barrels", 245.4), ("lamp_post", 241.8), ("boatman", 251))
    town.boat("barge", 267, mast=268)
    town.stand("Dirt", 272)
    town.swim(233)


def _grand_canal(town: Town) -> None:
    """A ferry under a sluice, then two that meet midstream. The duck takes a slash and a hover."""
    town.quay(277, 289)
    town.house("chandler", 277, smoking=True)
    town.platform(284, 26, 2)
    town.stall("soap_stall", 285)
    town.tree("willow", 286)
    town.sign(288, "Low gate ahead: jump it!")
    town.ferry(289, 16)
    town.sluice(303)
    town.moor(
        ("rose_gable", 294.6), ("blue_poles", 291), ("blue_gable", 298.9), ("rowing_boat", 301.4)
    )
    town.boat("ship", 310, mast=319)
    town.stand("Bubble", 311)
    town.stand("Duck", 320, STREET - MAST_ROWS)
    town.furnish(("barrels", 316), ("boatman", 318.4))
    town.sign(322, "Change ferries midstream.")
    town.line("bunting", 335, 24.5)
    town.moor(("teal_gable", 329), ("rose_gable", 334.2), ("blue_gable", 343.6))
    town.moor(("teal_gable", 348), ("red_poles", 338), ("rowing_boat", 340), ("blue_poles", 351.6))
    town.ferry(326, 8, speed=3)
    town.ferry(349, -8, speed=3)
    town.swim(303)


def _bell_tower(town: Town) -> None:
    """The tall hoist climbs to a slime in the belfry, the highest ground in the village."""
    belfry = STREET - BELFRY_ROWS
    town.quay(353, COLUMNS)
    town.tree("apple_tree", 357)
    town.stand("Checkpoint", 356)
    town.house("sexton", 359, smoking=True)
    town.hoist("tall_hoist", 367, belfry)
    town.landmark("bell_tower", 371, 8, belfry)
    town.stand("BasicSlime", 375, belfry)
    town.platform(378, 15, 3)
    town.furnish(("flower_pots", 365.6), ("child", 372), ("lamp_post", 353.8))


def _dyers_lane(town: Town) -> None:
    """The last dirt lies under the gap in the roofs, so the way ends in the street."""
    town.house("school", 382, plinth=1, smoking=True)
    town.pier(379, 3)
    town.line("dyed_cloth", 387, 21)
    town.line("smalls", 388.5, 25)
    town.stand("Dirt", 390.5)
    town.house("dyer", 393)
    town.pier(401, 3)
    town.line("smalls", 400, 23)
    town.furnish(("rose_vat", 397), ("woad_vat", 399.6), ("weld_vat", 405.6), ("child", 408.4))
    town.house("tailor", 404)
    town.block(410, 2, 2)
    town.furnish(("cat", 411), row=STREET - 2)
    town.mud_pool(414, STREET, 4)
    town.platform(410, 27, 3)
    town.platform(410, 24, 3)
    town.house("fuller", 413, smoking=True)


def _bath_house(town: Town) -> None:
    town.pier(419, 3)
    town.fill(422, STREET - 1, COLUMNS - 422)
    town.buildings.stand("bath_house", 431 * TILE, (STREET - 1) * TILE)
    town.stand("Exit", 430.5, STREET - 1)
    town.furnish(("wash_tub", 425), ("washerwoman", 427), ("boatman", 435.6), row=STREET - 1)
    town.swim(426)
