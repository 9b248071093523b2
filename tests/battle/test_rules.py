"""Each rule with its numbers worked out. The dice show a half: no spread, and no strong moves."""

import subprocess
import sys

import pytest

from soapknights.battle.choices import Choice, Outcome, Refused, plainly
from soapknights.battle.elements import Element
from soapknights.battle.enemies import Dragon, Goblin, Skeleton, Vampire
from soapknights.battle.enemy import Enemy
from soapknights.battle.events import TurnLost
from soapknights.battle.gauntlet import Gauntlet
from soapknights.battle.heroes import Assassin, Knight, Player, Wizard
from soapknights.battle.items import Armor, Consumable, Weapon
from tests.battle.fights import do, fight, taken


@pytest.mark.parametrize("base", [Player, Enemy, Weapon, Armor, Consumable])
def test_the_bases_are_abstract(base):
    with pytest.raises(TypeError):
        base()


@pytest.mark.parametrize(
    ("kind", "figures"), [(Knight, (100, 10, 10)), (Wizard, (150, 10, 4)), (Assassin, (80, 20, 5))]
)
def test_a_class_has_its_figures_and_its_costs_in_order(kind, figures):
    hero = kind()
    assert (hero.health, hero.mana, hero.base_damage) == figures
    light, heavy, defend, heal, special = map(
        hero.cost_of, ("light", "heavy", "defend", "heal", "special")
    )
    assert light < defend <= heavy < heal < special <= hero.max_mana


@pytest.mark.parametrize(
    ("kind", "verb", "damage", "cost"),
    [
        (Knight, "strike", 16, 0),  # 10, and 6 for the Sword
        (Knight, "light", 24, 2),  # The Sword adds 1 to this cost and the next.
        (Knight, "heavy", 34, 4),
        (Knight, "special", 37, 8),
        (Wizard, "light", 20, 2),
        (Wizard, "heavy", 27, 4),
        (Wizard, "special", 31, 7),
        (Assassin, "light", 19, 3),
        (Assassin, "heavy", 25, 7),
    ],
)
def test_attacks(kind, verb, damage, cost):
    dragon = Dragon()
    events = do(fight(kind(), dragon), verb)
    assert (taken(dragon, events), events[0].cost) == ([damage], cost)


@pytest.mark.parametrize(("kind", "left"), [(Knight, 0), (Wizard, 1), (Assassin, 1)])
def test_defend_blocks_one_blow(kind, left):
    hero = kind()
    assert taken(hero, do(fight(hero, Vampire()), "defend", "skip")) == [left, 15 - 6]


@pytest.mark.parametrize(("verb", "healed"), [("heal", 50), ("item", 45)])
def test_healing(verb, healed):
    knight = Knight()
    knight.health = 20
    do(fight(knight, Skeleton()), verb)
    assert knight.health == 20 + healed - (10 - 6)


def test_an_action_not_paid_for_says_why_and_costs_no_turn():
    knight = Knight()
    knight.mana = 1
    battle = fight(knight, Vampire())
    (event,) = do(battle, "heavy")
    assert isinstance(event, Refused)
    assert plainly(event.words()) == "Heavy costs 4 MP, and Knight has 1."
    assert isinstance(battle.take(Choice("run"))[0], Refused)
    assert (battle.round, knight.health, knight.mana) == (1, 100, 1)
    do(battle, "skip")
    assert knight.mana == 1 + 5 + 2


def test_no_stun_is_chained():
    knight = Knight()
    battle, lost = fight(knight, Dragon()), []
    for _ in range(7):
        knight.mana = 10
        lost.append(any(isinstance(event, TurnLost) for event in do(battle, "special")))
    assert lost == [True, False, False, True, False, False, True]


def test_the_spell_heals_the_wizard():
    wizard = Wizard()
    wizard.health = 100
    do(fight(wizard, Skeleton()), "special")
    assert wizard.health == 100 + 12 - 4


def test_vanish_dodges_the_breath_and_the_next_hit_is_critical_on_a_winded_dragon():
    assassin, dragon = Assassin(), Dragon()
    events = do(fight(assassin, dragon), "skip", "skip", "special", "strike", "strike")
    assert taken(assassin, events) == [6, 6, 6, 6]
    assert taken(dragon, events) == [11 * 2 * 2, 11]


def test_the_breath_is_announced_ignores_defend_and_armour_and_hits_everyone():
    knight, wizard, dragon = Knight(), Wizard(), Dragon()
    battle = fight(knight, wizard, dragon)
    do(battle, *["skip"] * 4)
    assert (dragon.intent.move.name, battle.threat(dragon)) == ("Dragon Breath", 31)
    events = do(battle, "defend", "defend")
    assert taken(knight, events) == taken(wizard, events) == [31]


def test_the_goblin_starts_on_guard_and_lands_critical_hits():
    knight, goblin = Knight(), Goblin()
    events = do(fight(knight, goblin, roll=0.25), "strike")
    assert taken(goblin, events) == [8]  # half of 16 x 0.95
    assert taken(knight, events) == [21]  # 14 x 0.95 x 2 - 6


def test_the_skeleton_rises_once():
    skeleton = Skeleton()
    battle = fight(Knight(), skeleton)
    do(battle, "heavy", "heavy")
    assert skeleton.health == 25
    do(battle, "heavy")
    assert battle.outcome is Outcome.WON


def test_the_vampire_heals_by_half_of_what_it_deals():
    vampire = Vampire()
    do(fight(Knight(), vampire), "strike")
    assert vampire.health == 50 - 16 + 5


def test_the_swords_heavy_sweeps():
    first, second = Skeleton(), Skeleton()
    do(fight(Knight(), first, second), "heavy")
    assert (first.health, second.health, second.name) == (16, 16, "Skeleton B")


def test_armour_wears_breaks_and_is_repaired():
    knight = Knight()
    battle = fight(knight, Skeleton())
    assert taken(knight, do(battle, *["skip"] * 7)) == [4] * 6 + [10]
    knight.armor.repair()
    assert taken(knight, do(battle, "skip")) == [4]


@pytest.mark.parametrize(("element", "damage"), [(Element.WATER, 24), (Element.EARTH, 10)])
def test_elements(element, damage):
    foe = Skeleton(element=Element.FIRE)
    assert taken(foe, do(fight(Knight(element=element), foe), "strike")) == [damage]


@pytest.mark.parametrize(
    ("boon", "figures"), [("flask", (3, 2, 6)), ("repair", (2, 8, 6)), ("sharpen", (2, 2, 8))]
)
def test_a_boon_and_full_mana_come_between_fights(boon, figures):
    knight = Knight()
    gauntlet = Gauntlet(knight)
    knight.armor.wear, gauntlet.battle.enemies[0].health = 4, 1
    do(gauntlet, "heavy", boon)
    assert (len(gauntlet.party.items), knight.armor.durability, knight.weapon.damage) == figures
    assert (knight.mana, gauntlet.location.id) == (10, "village")


def test_death_ends_the_gauntlet():
    gauntlet = Gauntlet(Knight())
    gauntlet.hero.health = 1
    do(gauntlet, "skip")
    assert (gauntlet.outcome, gauntlet.choices()) == (Outcome.LOST, [])


def test_the_rules_need_no_pygame():
    check = "import sys, soapknights.battle.gauntlet; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
