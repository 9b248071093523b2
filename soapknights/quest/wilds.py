"""The three wild places, their monsters, and the keys that those carry."""

from soapknights.battle.dice import Dice
from soapknights.battle.enemies import Enemy, Goblin, Skeleton, Vampire
from soapknights.quest import tuning

# Each location's maps, by id.
LOCATIONS = {
    "Overworld": ("overworld_meadow", "overworld_ruins"),
    "Village": ("village_market", "village_wharf"),
    "Nether": ("nether_boilers", "nether_chasm"),
}
START = "Overworld"  # The Castle's road leads back here too.
SPECIES: dict[str, type[Enemy]] = {kind.__name__: kind for kind in (Goblin, Skeleton, Vampire)}


def location_of(place: str) -> str | None:
    return next((name for name, maps in LOCATIONS.items() if place in maps), None)


def spawn(seed: int, trip: int, victories: int) -> list[str]:
    """The species met on entering a location. It depends on nothing that a reload can change."""
    dice = Dice(f"spawn/{seed}/{trip}")
    most = 1 + (victories >= tuning.PAIRS_FROM) + (victories >= tuning.TRIOS_FROM)
    size = 1 + sum(dice.chance(tuning.GROUP_CHANCE) for _ in range(most - 1))
    return [dice.pick(list(SPECIES)) for _ in range(size)]


def muster(species: list[str], victories: int) -> list[Enemy]:
    steps = min(victories, tuning.WILD_GROWTH_STOPS)
    health, might = tuning.MONSTERS.after(steps, group=len(species))
    return [SPECIES[name]().scaled(health * tuning.SPECIES_HEALTH[name], might) for name in species]


def drops_key(seed: int, species: str, defeated: int) -> bool:
    """Whether the nth of a species to be defeated carries its key: settled by the seed alone."""
    lucky = Dice(f"key/{seed}/{species}/{defeated}").chance(tuning.KEY_CHANCE)
    return lucky or defeated >= tuning.KEY_CERTAIN_BY
