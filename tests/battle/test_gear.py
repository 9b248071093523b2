"""The Merchant's weapons and supplies, and the Wardens' patterns, with the numbers worked out."""

import pytest

from soapknights.battle import items, tuning
from soapknights.battle.being import whole
from soapknights.battle.enemies import Vampire
from soapknights.battle.garrison import EarthWarden, FireWarden, WaterWarden, WindWarden
from soapknights.battle.heroes import Knight, Wizard
from tests.battle.fights import do, fight, taken


def armed(weapon):
    hero, foe = Knight(), Vampire().scaled(20, 1)
    hero.weapon, hero.armor = weapon, None
    return hero, foe, fight(hero, foe)


def test_the_pegs_hit_twice_with_light():
    hero, foe, battle = armed(items.Daggers())
    each = whole(hero.power * 1.5 * tuning.DAGGER_HIT)
    assert taken(foe, do(battle, "light")) == [each, each]
    assert len(taken(foe, do(battle, "heavy"))) == 1


def test_the_wand_gives_mana_for_a_strike_and_adds_no_cost():
    hero, _, battle = armed(items.Wand())
    hero.mana = 0
    do(battle, "strike")
    assert (hero.mana, hero.cost_of("light")) == (tuning.WAND_MANA + 2, 1)  # A turn brings 2.


def test_the_pole_strikes_harder_and_through_a_guard():
    hero, foe, battle = armed(items.Spear())
    foe.guard = 0.75
    assert taken(foe, do(battle, "strike")) == [whole(hero.power * tuning.SPEAR_STRIKE)]


def test_the_dolly_halves_one_attack():
    hero, _, battle = armed(items.Hammer())
    assert taken(hero, do(battle, "heavy", "strike")) == [8, 15]


def test_the_brush_heals_its_bearer():
    hero, foe, battle = armed(items.Brush())
    hero.health = 50
    (dealt,) = taken(foe, do(battle, "heavy"))
    assert hero.health - (50 - 15) == pytest.approx(dealt * tuning.BRUSH_HEALING, abs=1)


def test_a_bomb_hits_every_enemy_and_is_used_up():
    foes = Vampire().scaled(9, 1), Vampire().scaled(9, 1)
    battle = fight(Knight(), *foes)
    battle.party.items = [items.BathBomb()]
    events = do(battle, "bath_bomb")
    assert [taken(foe, events) for foe in foes] == [[tuning.BOMB_DAMAGE]] * 2
    assert battle.party.items == []


def test_salts_wake_only_the_fallen():
    awake, fallen = Knight(), Wizard()
    fallen.health = 0
    battle = fight(awake, fallen, Vampire())
    battle.party.items = [items.Salts()]
    refused, allowed = (each for each in battle.choices() if each.verb == "item")
    assert "awake" in refused.refusal
    battle.take(allowed)
    assert (fallen.health, battle.hero) == (75, fallen)


def against(warden):
    hero = Wizard()
    hero.armor = None
    return hero, warden, fight(hero, warden)


def blow(warden, power):
    return whole(warden.power * power)


def test_the_fire_warden_stokes_for_a_turn_and_then_bursts():
    hero, warden, battle = against(FireWarden())
    turns = [taken(hero, do(battle, "skip")) for _ in range(3)]
    assert turns == [[blow(warden, tuning.CINDER)], [], [blow(warden, tuning.BLOWOUT)]]


def test_the_earth_warden_guards_and_then_crushes_armour():
    hero, warden, battle = against(EarthWarden())
    assert taken(warden, do(battle, "strike", "strike")) == [
        10,
        whole(10 * (1 - tuning.BRACE)),
    ]
    hero.armor = items.PorcelainPlate()
    do(battle, "skip", "skip")
    assert hero.armor.wear == 1 + tuning.LANDSLIDE_WEAR


def test_the_wind_warden_hits_twice_and_then_blows_mana_away():
    hero, warden, battle = against(WindWarden())
    assert taken(hero, do(battle, "skip")) == [blow(warden, tuning.TALONS)] * 2
    do(battle, "skip", "skip")
    assert hero.mana == 10 - whole(10 * tuning.GALE_SAP) + 2


def test_the_water_warden_heals_as_it_ebbs():
    _, warden, battle = against(WaterWarden())
    warden.health = 10
    do(battle, "skip", "skip", "skip")
    assert warden.health == 10 + whole(warden.max_health * tuning.EBB_HEALING)
