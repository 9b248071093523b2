"""Every number of the Quest that a designer would tune."""

from dataclasses import dataclass

# Each enemy's share of health and of damage, by the size of its group.
GROUP_SHARES = {1: (1.0, 1.0), 2: (0.52, 0.65), 3: (0.35, 0.5)}


@dataclass(frozen=True)
class Growth:
    """Multipliers on an enemy's own health and damage, and what each step adds to them."""

    health: float
    might: float
    more_health: float
    more_might: float

    def after(self, steps: int, group: int = 1) -> tuple[float, float]:
        health_share, might_share = GROUP_SHARES[group]
        return (
            (self.health + self.more_health * steps) * health_share,
            (self.might + self.more_might * steps) * might_share,
        )


@dataclass(frozen=True)
class PartyScale:
    """Multipliers on enemies' health and damage, and a further one on blows at a single hero."""

    health: float
    might: float
    crowd: float


MONSTERS = Growth(1.25, 0.8, 0.08, 0.04)  # a step for each victory in the wilds
# On health too, so that a fight with any species takes about as long.
SPECIES_HEALTH = {"goblin": 1.4, "skeleton": 0.55, "vampire": 0.85}
GUARDS = Growth(3.6, 1.9, 1.0, 0.38)  # a step for each element that the party has
WARDENS = Growth(5.0, 2.3, 1.2, 0.4)
DRAGON = (7.0, 5.2)  # multipliers on health and on damage
PARTIES = {1: PartyScale(1, 1, 1), 2: PartyScale(2.1, 1.25, 1.35), 3: PartyScale(3.2, 1.5, 1.45)}

WILD_GROWTH_STOPS = 16  # victories
PAIRS_FROM, TRIOS_FROM = 5, 10
GROUP_CHANCE = 0.35  # of each extra monster
KEY_CHANCE = 0.2
KEY_CERTAIN_BY = 6  # defeated monsters of one species
CASTLE_LEVEL = 6  # advised, and not required

STARTING_FLASKS, STARTING_COINS = 2, 20  # for each hero

COINS_A_STRENGTH = 1.1  # strength is the square root of health times damage
EXPERIENCE_A_STRENGTH = 1.0
FIRST_LEVEL_UP, LEVEL_UP_GROWTH = 50, 30
LEVEL_HEALTH = 6  # for a Human
LEVEL_MANA = 0.03  # shares of the class's own
LEVEL_DAMAGE = 0.06
BREATHER_MANA = 0.3  # shares regained after a battle
WAKING_HEALTH = 0.25
TOWEL_HEALTH = 0.6  # the share of full health that the Merchant gives for nothing

PRICES = {
    "flask": 20,
    "mana_flask": 15,
    "bath_salts": 40,
    "bath_bomb": 35,
    "twin_pegs": 70,
    "bubble_wand": 120,
    "laundry_pole": 190,
    "royal_brush": 340,
    "great_dolly": 340,
    "enamel_mail": 110,
    "porcelain_plate": 280,
}
UPGRADE_PRICES = (60, 120, 200)  # for each rank of a class action
MOST_CHEAPENINGS = 2  # ranks of an action whose upgrade lowers its cost
PURSE = 50  # a find of coins, for each hero
REPAIR_PRICE = 1  # for each point of wear
TONIC_HEALTH, TONIC_MANA = 18, 2
TONIC_PRICE, TONIC_PRICE_GROWTH = 50, 25
WHETSTONE_DAMAGE = 1

HINT_AFTER = 3  # misses
