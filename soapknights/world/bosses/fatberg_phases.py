"""The Fatberg's three phases, and what the line at the top says in each."""

from soapknights.language import N_
from soapknights.world.bosses import fatberg_attacks as attacks
from soapknights.world.bosses.boss import Phase
from soapknights.world.enemies.grime import Stats
from soapknights.world.knight.tuning import SWORD_DAMAGE
from soapknights.world.terrain import TILE

# Its box is only what is struck: its nose, a frozen fist, or its heart.
STATS = Stats(size=(56, 48), health=3 * SWORD_DAMAGE, damage=1, sight=24 * TILE)

TIP = Phase(
    N_("THE FATBERG"),
    tune="fatberg",
    stats=STATS,
    scene="enter",
    still="idle",
    rest=(14, 30),
    deck=(attacks.SWEEP, attacks.SPIT, attacks.GOB),
)
BODY = Phase(
    N_("THE REST OF THE FATBERG"),
    tune="fatberg",
    stats=STATS,
    scene="rear",
    still="idle",
    rest=(50, 80),
    deck=(attacks.SWAT, attacks.SPIT, attacks.SHUDDER),
)
HEART = Phase(
    N_("THE HEART OF THE FATBERG"),
    tune="fatberg",
    stats=STATS,
    scene="gape",
    still="idle",
    rest=(65, 100),
    deck=(attacks.PROD, attacks.HEARTBURN, attacks.SQUIRT),
)

HOW_TO_LURE = N_("Dodge its fist, and it will freeze to the ice")
HOW_TO_SMASH = N_("Take a long slide, right through its fist")
HOW_TO_SPRING = N_("Soak the sponge, slash it from on top, and slash its nose")
HOW_TO_CLIMB = (
    N_("Jump and fire down in the frost, and slash its nose"),
    N_("Spray the stoves, ride the steam, and slash its nose"),
    N_("Jump as it blows, and slash its nose"),
)
HOW_TO_THAW = N_("Wash the lamps, to thaw its heart")
HOW_TO_FLOOD = N_("Slash the valve, and let the sea in")
HOW_TO_DIVE = N_("Dive from high up, and pop into its heart")
ASIDES = {"rear": N_("That was only the tip of it"), "gape": N_("Down the hatch")}
