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


KNIGHT = Stats(health=100, mana=10, damage=10)
WIZARD = Stats(health=150, mana=10, damage=4)
ASSASSIN = Stats(health=80, mana=20, damage=5)
KNIGHT_SKILLS = Skills(Skill(1, 1.7), Skill(3, 2.8), Skill(3, 1.0), Skill(5, 0.4), Skill(7, 3.4))
WIZARD_SKILLS = Skills(Skill(1, 2.4), Skill(3, 4.0), Skill(3, 0.75), Skill(5, 0.3), Skill(7, 5.0))
ASSASSIN_SKILLS = Skills(Skill(2, 2.4), Skill(5, 4.0), Skill(4, 0.75), Skill(7, 0.4), Skill(9, 0))
SPELL_HEALING = 0.5  # of the damage that the Wizard's spell deals

# A kin's multipliers on health and on damage.
KINS = {"elf": (0.8, 1.2), "human": (1.0, 1.0), "dwarf": (1.25, 0.85)}

GOBLIN = Stats(health=30, mana=50, damage=9)
SKELETON = Stats(health=50, mana=50, damage=10)
VAMPIRE = Stats(health=50, mana=50, damage=10)
DRAGON = Stats(health=500, mana=200, damage=2)
GOBLIN_CRITICAL_CHANCE = 0.4
VAMPIRE_DRAIN = 0.5
BREATH_EVERY = 3  # turns
BREATH_POWER = 2.4

GUARD = Stats(health=60, mana=0, damage=11)
WARDEN = Stats(health=150, mana=60, damage=13)

SPREAD = 0.12  # a blow does its damage give or take this share
CRITICAL = 2.0
COUNTERING, COUNTERED = 1.5, 0.6  # an element's damage to the one it beats, and the reverse
MANA_A_TURN = 0.1  # shares of full mana
MANA_FOR_SKIPPING = 0.6
STEADY_TURNS = 2  # after a stun, an enemy acts this often before it can be stunned again
ESCAPE_CHANCE = 0.75
RANK_BONUS = 0.2  # for each upgrade of a class action

FLASK_HEALING = 0.45
BOMB_DAMAGE = 45
SALTS_HEALING = 0.5

GAUNTLET_FLASKS = 2
SHARPENING = 3
