"""How Old Gulper fights in each of his phases."""

from dataclasses import dataclass
from enum import Enum, auto

from soapknights.language import N_
from soapknights.world.bosses.boss import Attack, Phase
from soapknights.world.bosses.gulper_attacks import BREACH, GULP, LASH_OUT, SLAP, SPIT, TRAWL
from soapknights.world.enemies.grime import Stats
from soapknights.world.knight.tuning import DART_DAMAGE
from soapknights.world.terrain import TILE

STATS = Stats(size=(136, 88), health=2 * DART_DAMAGE, damage=1, sight=60 * TILE)


class Lie(Enum):
    AFLOAT = auto()  # with a whisker round the valve
    SUNK = auto()  # he has let go of it
    STRANDED = auto()
    FLOODING = auto()  # he is about to turn it back


HINTS = {
    Lie.AFLOAT: N_("Ride a lily pad out to him. Fire backward to drive it"),
    Lie.SUNK: N_("He has let go of the valve. Slash it!"),
    Lie.FLOODING: N_("Get out before the pond fills!"),
}


@dataclass(frozen=True)
class Habits:
    gulp: Attack  # which he makes only at a knight on a lily pad
    pull: float  # on the pad; steady fire is worth 0.1
    lair: int  # from the bank to his lips
    drops: int  # of soapy water that make him gag,
    pads: int  # or else lily pads
    chins: tuple[int, int]  # its height over the bed, before a blow and after one
    sway: int  # how far he lunges to and fro when he is stranded
    how_to_gag: str
    how_to_dive: str


HUNGRY = Phase(
    N_("OLD GULPER"),
    tune="gulper",
    stats=STATS,
    scene="enter",
    still="idle",
    rest=(40, 65),
    deck=(SPIT, SLAP),
)
GREEDY = Phase(
    N_("OLD GULPER, BACK FOR SECONDS"),
    tune="gulper",
    stats=STATS,
    scene="flood",
    still="idle",
    rest=(35, 60),
    deck=(SLAP, LASH_OUT, SPIT),
)
RAVENOUS = Phase(
    N_("OLD GULPER, ALL YOU CAN EAT"),
    tune="gulper",
    stats=STATS,
    scene="flood",
    still="idle",
    rest=(30, 50),
    deck=(BREACH, BREACH, LASH_OUT, SLAP, SPIT),
)
HABITS = {
    HUNGRY: Habits(
        GULP,
        pull=0.1,
        lair=14 * TILE,
        drops=34,
        pads=0,
        chins=(4 * TILE, 6 * TILE),
        sway=0,
        how_to_gag=N_("When he gulps, fire into his mouth"),
        how_to_dive=N_("Dive in, and pop up under his chin"),
    ),
    GREEDY: Habits(
        GULP,
        pull=0.11,
        lair=14 * TILE,
        drops=0,
        pads=2,
        chins=(8 * TILE, 9 * TILE + TILE // 2),
        sway=0,
        how_to_gag=N_("He likes soap now! Let him gulp the pad, and jump"),
        how_to_dive=N_("Dive from high up, to pop as high as his chin"),
    ),
    RAVENOUS: Habits(
        TRAWL,
        pull=0.05,
        lair=22 * TILE,
        drops=44,
        pads=0,
        chins=(5 * TILE, 8 * TILE),
        sway=3 * TILE,
        how_to_gag=N_("Fire into his mouth to keep ahead of it"),
        how_to_dive=N_("Steer under water, to meet his chin"),
    ),
}
