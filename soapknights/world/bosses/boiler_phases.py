"""How the Boiler fights in each of its phases."""

from dataclasses import dataclass, replace

from soapknights.language import N_
from soapknights.world.bosses.boiler_attacks import BOWL, BREATHE, ERUPT, SPIT, STOMP
from soapknights.world.bosses.boiler_hall import Lift
from soapknights.world.bosses.boss import Phase
from soapknights.world.enemies.grime import Stats
from soapknights.world.knight.tuning import SWORD_DAMAGE
from soapknights.world.terrain import TILE

STATS = Stats(size=(108, 190), health=3 * SWORD_DAMAGE, damage=1, sight=40 * TILE)
STILTS = 3 * TILE

HOW_TO_BAT = N_("Bat its coals down its stack")
HOW_TO_DAZZLE = N_("Wash the lamps. Bright light makes it sneeze")


@dataclass(frozen=True)
class Habits:
    lift: Lift
    hang_ticks: int  # until its clinker drops
    how_to_climb: str
    snuffs: bool = False  # the lamps after each blow, and sneezes only once they are lit


SIMMERING = Phase(
    N_("THE BOILER"),
    tune="boiler",
    stats=STATS,
    scene="enter",
    still="idle",
    rest=(20, 45),
    deck=(SPIT, BOWL, BREATHE),
)
FUMING = Phase(
    N_("THE BOILER, LIGHTS OUT"),
    tune="boiler",
    stats=STATS,
    scene="fume",
    still="idle",
    rest=(15, 40),
    deck=(STOMP, SPIT, BOWL),
)
TOWERING = Phase(
    N_("THE BOILER, TOWERING"),
    tune="boiler",
    stats=replace(STATS, size=(STATS.size[0], STATS.size[1] + STILTS)),
    scene="tower",
    still="idle",
    rest=(20, 45),
    deck=(ERUPT, BREATHE, STOMP, BOWL),
)
HABITS = {
    SIMMERING: Habits(Lift.STEAM, 720, N_("Spray a hotplate, ride the steam, and slash the coal")),
    FUMING: Habits(Lift.PISTON, 720, N_("Let a piston throw you up to the coal"), snuffs=True),
    TOWERING: Habits(Lift.BUBBLE, 1080, N_("Blow a bubble, steam it up, and bounce off it")),
}
