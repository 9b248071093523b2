"""The three wild places, their monsters, and the keys that those carry."""

from typing import NamedTuple

from soapknights.battle.dice import Dice
from soapknights.battle.enemies import Goblin, Skeleton, Vampire
from soapknights.battle.enemy import Enemy
from soapknights.language import N_, _
from soapknights.quest import tuning

# Each location's maps, by id.
LOCATIONS = {
    "overworld": ("overworld_meadow", "overworld_ruins"),
    "village": ("village_market", "village_wharf"),
    "nether": ("nether_boilers", "nether_chasm"),
}
START = "overworld"  # The Castle's road leads back here too.
SPECIES: dict[str, type[Enemy]] = {kind.id: kind for kind in (Goblin, Skeleton, Vampire)}


class LocationWords(NamedTuple):
    title: str
    further: str
    onward: str


class MonsterWords(NamedTuple):
    fight: str
    key: str
    key_found: str


LOCATION_WORDS = {
    "overworld": LocationWords(
        N_("The Overworld"), N_("Go further into the Overworld"), N_("Move on to the Overworld")
    ),
    "village": LocationWords(
        N_("The Village"), N_("Go further into the Village"), N_("Move on to the Village")
    ),
    "nether": LocationWords(
        N_("The Nether"), N_("Go further into the Nether"), N_("Move on to the Nether")
    ),
}
MONSTER_WORDS = {
    "goblin": MonsterWords(N_("Fight the Goblin"), N_("Goblin Key"), N_("Found the Goblin Key!")),
    "skeleton": MonsterWords(
        N_("Fight the Skeleton"), N_("Skeleton Key"), N_("Found the Skeleton Key!")
    ),
    "vampire": MonsterWords(
        N_("Fight the Vampire"), N_("Vampire Key"), N_("Found the Vampire Key!")
    ),
}


def location_of(place: str) -> str | None:
    return next((each for each, maps in LOCATIONS.items() if place in maps), None)


def titles(species: list[str]) -> list[str]:
    return [_(SPECIES[each].title) for each in species]


def key_name(species: str) -> str:
    return _(MONSTER_WORDS[species].key)


def spawn(seed: int, trip: int, victories: int) -> list[str]:
    """The species met on entering a location. It depends on nothing that a reload can change."""
    dice = Dice(f"spawn/{seed}/{trip}")
    most = 1 + (victories >= tuning.PAIRS_FROM) + (victories >= tuning.TRIOS_FROM)
    size = 1 + sum(dice.chance(tuning.GROUP_CHANCE) for _ in range(most - 1))
    return [dice.pick(list(SPECIES)) for _ in range(size)]


def muster(species: list[str], victories: int) -> list[Enemy]:
    steps = min(victories, tuning.WILD_GROWTH_STOPS)
    health, might = tuning.MONSTERS.after(steps, group=len(species))
    return [SPECIES[each]().scaled(health * tuning.SPECIES_HEALTH[each], might) for each in species]


def drops_key(seed: int, species: str, defeated: int) -> bool:
    """Whether the nth of a species to be defeated carries its key: settled by the seed alone."""
    # By the class's name, which the seeds of saved Quests rely on.
    lucky = Dice(f"key/{seed}/{SPECIES[species].__name__}/{defeated}").chance(tuning.KEY_CHANCE)
    return lucky or defeated >= tuning.KEY_CERTAIN_BY
