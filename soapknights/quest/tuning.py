"""Every number of the Quest that a designer would tune."""

LARGEST_PARTY = 3
MOST_RANKS = 3
KEY_CHANCE = 0.2
KEY_CERTAIN_BY = 6  # defeated monsters of one species
STARTING_FLASKS = 2
STARTING_COINS = 20

# The wilds grow wilder with each victory there, up to a point.
WILD_HEALTH, WILD_HEALTH_GROWTH = 1.3, 0.09
WILD_MIGHT, WILD_MIGHT_GROWTH = 0.9, 0.04
WILD_GROWTH_STOPS = 16
PAIRS_FROM, TRIOS_FROM = 5, 10  # victories
GROUP_CHANCE = 0.4
GROUP_SHARE = (1.0, 0.62, 0.48)  # each one's health and might, in a group of one, two or three

# Multipliers on health and on damage.
GUARD_SCALE = (3.6, 1.7)
WARDEN_SCALE = (3.4, 1.9)
WARDEN_GROWTH = 0.12  # for each element that the party has
DRAGON_SCALE = (4.2, 2.4)

# For parties of one, two and three: enemies' health, their blows at one hero, and the spoils.
PARTY_HEALTH = (1.0, 1.9, 2.8)
PARTY_CROWD = (1.0, 1.6, 2.2)
PARTY_COINS = (1.0, 1.9, 2.8)

COINS_A_STRENGTH = 1.1  # strength is the square root of health times damage
EXPERIENCE_A_STRENGTH = 1.0
FIRST_LEVEL_UP, LEVEL_UP_GROWTH = 50, 30
LEVEL_HEALTH = 0.06  # of the class's own
LEVEL_MANA = 0.05
LEVEL_DAMAGE = 0.06
BREATHER_MANA = 0.3  # shares regained after a battle
WAKING_HEALTH = 0.25
TOWEL_HEALTH = 0.6  # the Merchant's free hot towel, so that nobody is ever too poor to go on

PRICES = {
    "Flask": 20,
    "Mana Flask": 15,
    "Bath Salts": 40,
    "Bath Bomb": 35,
    "Twin Pegs": 70,
    "Bubble Wand": 120,
    "Laundry Pole": 190,
    "Royal Brush": 340,
    "Great Dolly": 340,
    "Enamel Mail": 110,
    "Porcelain Plate": 280,
}
UPGRADE_PRICES = (60, 120, 200)  # for each rank of a class action
PURSE = 60  # a find of coins
REPAIR_PRICE = 1  # for each point of wear
TONIC_HEALTH, TONIC_MANA = 15, 2
TONIC_PRICE, TONIC_PRICE_GROWTH = 50, 25
WHETSTONE_DAMAGE = 1

HINT_AFTER = 3  # misses
