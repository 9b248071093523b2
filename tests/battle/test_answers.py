"""What each kind of move asks for, and what the answer does."""

from dataclasses import replace
from itertools import product

import pytest

from soapknights.battle import items, tuning
from soapknights.battle.answers import answers
from soapknights.battle.choices import plainly
from soapknights.battle.elements import Element
from soapknights.battle.enemies import Dragon, Goblin, Skeleton, Vampire
from soapknights.battle.events import BraceBroke, Healed, Overreached, Spoilt
from soapknights.battle.garrison import WindWarden
from soapknights.battle.heroes import CLASSES, Assassin, Knight, Wizard
from soapknights.battle.party import Party
from soapknights.quest import merchant
from tests.battle.fights import do, fight, taken

CHARGES = 0.1  # a roll on which every monster makes its strong move


def asked(enemy):
    return [words for words, _ in answers(enemy)]


def kinds(events):
    return {type(event) for event in events}


def offer(battle, verb):
    return next(choice for choice in battle.choices() if choice.verb == verb)


@pytest.mark.parametrize(("kind", "verb"), [(Knight, "defend"), (Assassin, "special")])
def test_a_charged_blow_that_is_blocked_or_dodged_leaves_the_enemy_wide_open(kind, verb):
    hero, vampire = kind(), Vampire()
    battle = fight(hero, vampire, roll=CHARGES)
    assert asked(vampire) == ["Defend or stun!"]
    assert Overreached in kinds(do(battle, verb))
    assert (hero.health, vampire.frailty) == (hero.max_health, 2)


def test_the_bubble_spell_halves_a_charged_blow():
    wizard = Wizard()
    battle = fight(wizard, Vampire(), roll=CHARGES)
    whole_blow = battle.foes[0].blow().damage
    assert taken(wizard, do(battle, "special")) == [round(whole_blow / 2) - wizard.armor.defence]


def test_a_plain_blow_that_is_blocked_does_not():
    assert Overreached not in kinds(do(fight(Knight(), Vampire()), "defend"))


def test_a_stun_spoils_a_charged_blow_and_only_delays_a_plain_one():
    for roll, spoilt in ((CHARGES, True), (0.5, False)):
        goblin = Goblin().scaled(10, 1)
        battle = fight(Knight(), goblin, roll=roll)
        shown = goblin.intent
        assert (Spoilt in kinds(do(battle, "special"))) is spoilt
        assert (goblin.intent is not shown) is spoilt


def test_a_brace_holds_against_all_but_heavy():
    knight, skeleton = Knight(), Skeleton().scaled(10, 0.1)
    battle = fight(knight, skeleton)
    assert taken(skeleton, do(battle, "light", "light", "strike")) == [24, 5, 3]
    assert "Braced: use Heavy" in asked(skeleton)
    events = do(battle, "heavy")
    assert taken(skeleton, events) == [34]
    assert BraceBroke in kinds(events)


def tea_break():
    goblin, vampire = Goblin().scaled(2, 0.1), Vampire().scaled(2, 0.1)
    battle = fight(Knight(), vampire, goblin)
    goblin.health = 10
    do(battle, "skip")
    assert asked(vampire) == ["Deal 30 to stop it"]
    return battle, goblin


def test_a_healer_mends_the_worst_hurt_of_its_side():
    battle, goblin = tea_break()
    do(battle, "light")
    assert goblin.health == 40


def test_a_healer_who_is_rushed_heals_nobody():
    battle, _ = tea_break()
    battle.hero.weapon = items.Hammer()
    assert "spoils the healing" in plainly(offer(battle, "light").about)
    events = kinds(do(battle, "light"))
    assert Spoilt in events
    assert Healed not in events


@pytest.mark.parametrize("element", Element)
def test_the_wind_warden_veers_to_what_counters_the_hero(element):
    warden = WindWarden().scaled(1, 0.1)
    battle = fight(Wizard(element=element), warden)
    do(battle, "skip", "skip")
    assert "Changes element" in asked(warden)
    do(battle, "skip")
    assert warden.element.counters is element


@pytest.mark.parametrize(("kind", "cost"), [(Knight, 2), (Assassin, 4)])
def test_a_swap_costs_mana_and_no_turn(kind, cost):
    hero = kind()
    battle = fight(hero, Goblin())
    battle.questing, battle.party.elements = True, [Element.FIRE]
    do(battle, "swap")
    assert (hero.max_mana - hero.mana, battle.round) == (cost, 1)
    hero.mana, battle.swapped = cost - 1, False
    assert f"costs {cost} MP" in offer(battle, "swap").refusal


@pytest.mark.parametrize(("roll", "turns"), [(0.5, 0), (CHARGES, 0), (0.5, 2)])
def test_defend_stops_none_of_the_dragons_blows_and_says_so(roll, turns):
    losses = []
    for verb in ("defend", "skip"):
        knight = Knight()
        battle = fight(knight, Dragon(), roll=roll)
        do(battle, *["skip"] * turns)
        assert plainly(offer(battle, "defend").about) == "Stops none of the Dragon's blows."
        losses.append(taken(knight, do(battle, verb)))
    assert losses[0] == losses[1] > [0]


def test_a_well_timed_press_adds_a_little_to_a_blow_or_a_block():
    wizard, vampire = Wizard(), Vampire().scaled(4, 1)
    battle = fight(wizard, vampire)
    assert taken(vampire, battle.take(replace(offer(battle, "light"), timed=True))) == [23]
    wizard.mana = 5
    assert taken(wizard, battle.take(replace(offer(battle, "defend"), timed=True))) == [0]
    assert wizard.mana == 5 - 3 + tuning.WELL_TIMED_MANA + 2


@pytest.mark.parametrize("kind", CLASSES.values())
def test_heavy_hits_harder_than_light_whatever_is_bought_and_each_rank_adds_to_it(kind):
    target = Dragon()
    for weapon, light in product((items.Sword, *merchant.WEAPONS), range(4)):
        hero = kind()
        hero.weapon, dealt = weapon(), []
        for heavy in range(4):
            hero.ranks = {"light": light, "heavy": heavy}
            dealt.append(hero.forecast("heavy", target)[0])
        assert hero.forecast("light", target)[0] < dealt[0] < dealt[1] < dealt[2] < dealt[3]


def test_a_weapons_mana_reads_as_a_cost():
    assert items.Sword().about.startswith("Damage +6, costs 1 MP.")
    assert items.Wand().about.startswith("Damage +14. ")


@pytest.mark.parametrize(
    ("given", "told"),
    [
        (["Ann", "ann", "Ann"], ["Ann", "ann 2", "Ann 3"]),
        (["Ann", "Ann 2", "Ann"], ["Ann", "Ann 2", "Ann 3"]),
        (["W" * 12] * 2, ["W" * 12, "W" * 10 + " 2"]),
    ],
)
def test_heroes_with_one_name_are_told_apart(given, told):
    party = Party([Knight(name) for name in given])
    party.tell_namesakes_apart()
    assert [hero.name for hero in party.heroes] == told
