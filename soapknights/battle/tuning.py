"""Every number of the turn-based fights that a designer would tune."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Stats:
    health: int
    mana: int
    damage: int


@dataclass(frozen=True)
class Skill:
    """A class action. `power` multiplies damage; for Defend and Heal it is a share."""

    cost: int
    power: float


@dataclass(frozen=True)
class Skills:
    light: Skill
    heavy: Skill
    defend: Skill
    heal: Skill
    special: Skill


@dataclass(frozen=True)
class WeaponStats:
    damage: int
    mana_cost: int


@dataclass(frozen=True)
class ArmorStats:
    defence: int
    durability: int


# Every fight

SPREAD = 0.1  # a blow does its damage give or take this share
CRITICAL = 2.0
MANA_A_TURN = 0.2  # shares of full mana
MANA_FOR_SKIPPING = 0.5
STEADY_TURNS = 2  # after a stun, an enemy acts this often before it can be stunned again
WINDED = 2.0  # multiplies the damage that an enemy takes while it is wide open
HEAVY_OVER_LIGHT = 1.15  # the least that Heavy deals, however Light is bettered
WELL_TIMED = 1.15  # multiplies a blow
WELL_TIMED_MANA = 1  # given back for a block, which is then whole

# The heroes, and what they start with

KNIGHT = Stats(health=100, mana=10, damage=10)
WIZARD = Stats(health=150, mana=10, damage=4)
ASSASSIN = Stats(health=80, mana=20, damage=5)
KNIGHT_SKILLS = Skills(
    light=Skill(1, 1.5),
    heavy=Skill(3, 2.1),
    defend=Skill(3, 1.0),
    heal=Skill(5, 0.5),
    special=Skill(8, 2.3),
)
WIZARD_SKILLS = Skills(
    light=Skill(1, 2.0),
    heavy=Skill(3, 2.7),
    defend=Skill(3, 0.9),
    heal=Skill(5, 0.25),
    special=Skill(7, 3.1),
)
ASSASSIN_SKILLS = Skills(
    light=Skill(2, 1.7),
    heavy=Skill(6, 2.3),
    defend=Skill(4, 0.9),
    heal=Skill(8, 0.55),
    special=Skill(10, 0),
)
SPELL_HEALING = 0.4  # of the damage that the Wizard's spell deals
SWORD = WeaponStats(damage=6, mana_cost=1)
KNIGHT_ARMOR = ArmorStats(defence=6, durability=6)
FLASK_HEALING = 0.45  # of full health

# The monsters. A move's power multiplies the monster's damage.

GOBLIN = Stats(health=30, mana=50, damage=14)
SKELETON = Stats(health=50, mana=50, damage=10)
VAMPIRE = Stats(health=50, mana=50, damage=15)
DRAGON = Stats(health=500, mana=200, damage=2)
DRAGON_BREATH = WeaponStats(damage=10, mana_cost=10)
GOBLIN_CRITICAL_CHANCE = 0.4
GOBLIN_GUARD = 0.5  # of the first blow
VAMPIRE_DRAIN = 0.5  # of the damage that it deals
STRONG_MOVE_CHANCE = 0.35
STRONG_MOVE_COST = 25
PITCHFORK_POWER = 2.2
DEEP_BITE_POWER = 1.8
CRUSH_POWER, ELEMENTAL_CRUSH_POWER = 2.3, 4.3  # the second in the Quest
BREATH_POWER = 2.6
BREATH_EVERY = 3  # turns
BRACE = 0.8  # the share of each blow that it stops
DIG_IN_EVERY = 3  # turns
MENDS_BELOW, MENDING = 0.7, 0.5  # shares of the patient's full health
POISE = 0.3  # the share of a healer's full health that spoils its healing

# The Gauntlet

GAUNTLET_FLASKS = 2
SHARPENING = 2  # damage
PLATE = ArmorStats(defence=1, durability=2)  # what a repair adds

# Only the Quest uses what follows.

KINS = {"elf": (0.8, 1.2), "human": (1.0, 1.0), "dwarf": (1.25, 0.85)}  # on health, on damage
COUNTERING, COUNTERED = 1.5, 0.6  # an element's damage to the one it beats, and the reverse
SWAP_COST = 0.2  # in a battle, as a share of the class's own mana
ESCAPE_CHANCE = 0.75
RANK_BONUS = 0.2  # for each upgrade of a class action
BOMB_DAMAGE = 45
SALTS_HEALING = 0.5  # of full health

DAGGERS = WeaponStats(damage=9, mana_cost=1)
DAGGER_HIT = 0.6  # each of the two, as a share of Light's damage
WAND = WeaponStats(damage=14, mana_cost=0)
WAND_MANA = 3
SPEAR = WeaponStats(damage=16, mana_cost=1)
SPEAR_STRIKE = 1.5
HAMMER = WeaponStats(damage=26, mana_cost=2)
BRUSH = WeaponStats(damage=22, mana_cost=1)
BRUSH_HEALING = 0.1  # of the damage dealt
ENAMEL_MAIL = ArmorStats(defence=8, durability=24)
PORCELAIN_PLATE = ArmorStats(defence=12, durability=36)

GUARD = Stats(health=60, mana=0, damage=11)
WARDEN = Stats(health=150, mana=60, damage=13)
CHARGE, CHARGE_EVERY = 4.5, 3  # a guard's: its power, and turns
WARDEN_MOVE_COST = 20
# The powers of the Wardens' moves.
CINDER, BLOWOUT = 1.0, 4.6
PUNCH, LANDSLIDE = 1.2, 5.0
TALONS, WHIRLWIND, GALE = 0.7, 4.5, 0.8
BITE, WAVE = 1.3, 4.8
LANDSLIDE_WEAR = 5
GALE_SAP = 0.3  # of each hero's full mana
EBB_HEALING, EBB_POISE = 0.3, 0.16  # of its own full health
