"""A way to each cache, as a player would press it: keys held until something is so."""

from soapknights.battle.heroes import Knight
from soapknights.quest.quest import Quest
from soapknights.roaming.field import Field
from soapknights.world.controls import Controls
from soapknights.world.terrain import TILE

_PATIENCE = 400  # ticks, for any one step


def left_of(column):
    return lambda knight: knight.feet[0] <= column * TILE


def right_of(column):
    return lambda knight: knight.feet[0] >= column * TILE


def above(row):
    return lambda knight: knight.feet[1] <= row * TILE


def landed(knight):
    return knight.on_ground


def falling(knight):
    return knight.vy > 0


def dived(knight):
    return knight.submerged


def bowl(way):
    """To and fro along a ledge, from one end of it."""
    back = {"left": "right", "right": "left"}[way]
    return [(f"{way} slide", 14), (back, 8), ("", 60)]


# By cache: where it starts, as a column and the row of the floor, and its steps.
CLIMBS = {
    "overworld_meadow/chest_mill": (
        (84, 17),
        [("slash", 12), ("", above(11)), ("left", landed), *bowl("left")],
    ),
    "overworld_meadow/chest_oak": (
        (84, 17),
        [
            *[("slash", 12), ("", above(11)), ("left", left_of(76))],
            *[("left slide", left_of(73.5)), ("left jump", 5), ("left jump", left_of(42))],
            *[("right", landed), ("left", left_of(35.5))],
        ],
    ),
    "overworld_ruins/chest_belfry": (
        (85, 15),
        [
            *[("right jump", right_of(87)), ("jump", falling)],
            *[("", dived), ("", above(13)), ("left", landed), *bowl("left")],
        ],
    ),
    "village_market/chest_roof": (
        (66, 32),
        [
            *[("jump", above(15)), ("", landed), ("left jump", 30), ("left", left_of(8))],
            *[("left", landed), ("", 5), *bowl("right")],
        ],
    ),
    "village_wharf/chest_roof": (
        (50, 21),
        [("left", left_of(47.5)), ("left slide", left_of(45)), ("left jump", left_of(4))],
    ),
    "nether_boilers/chest_vault": (
        (71, 19),
        [
            *[("", 60), ("right jump", right_of(73.5)), ("", above(12))],
            *[("right", landed), ("right", right_of(79))],
            ("right slide", right_of(86)),
        ],
    ),
    "nether_chasm/chest_ledge": (
        (58, 13),
        [
            *[("right", right_of(59.5)), ("right jump", 4), ("right", landed)],
            *[("right slide", right_of(77)), ("right jump", right_of(93))],
        ],
    ),
}


def field_at(ground, cache, heroes=None):
    """With the place's monster washed already, and the leader at the foot of the climb."""
    quest = Quest.begin(heroes or [Knight()], seed=0)
    quest.state.place, quest.state.monsters = cache.place, []
    field = Field(ground, quest)
    put_at_the_foot(field, cache)
    return field


def put_at_the_foot(field, cache):
    (column, row), _ = CLIMBS[cache.id]
    field.world.knight.carry_to((round(column * TILE), row * TILE), field.world.course)


def presses(field, steps, without=""):
    """Each is to be played before the next is asked for."""
    for keys, until in [("", 5), *steps, ("", 30)]:
        controls = Controls(**{key: True for key in keys.split() if key != without})
        for _ in range(until if isinstance(until, int) else _PATIENCE):
            if callable(until) and until(field.world.knight):
                break
            yield controls
