"""The Merchant's wares, and the pack."""

import pytest

from soapknights.battle.elements import Element
from soapknights.battle.heroes import Assassin, Knight, Wizard
from soapknights.battle.items import BathBomb, ManaFlask, Spear
from soapknights.quest import merchant, tuning
from soapknights.quest.events import Bought
from soapknights.quest.state import Doing
from tests.quest.shortcuts import do, in_room, new, refusal

RICH = 5000


def shopping(*heroes, coins=RICH):
    quest = new(*heroes, coins=coins)
    do(quest, "merchant")
    return quest


def pay(quest, *ware):
    before = quest.state.coins
    (event,) = do(quest, *ware)
    assert isinstance(event, Bought)
    return before - quest.state.coins


def test_too_few_coins_gets_a_message_and_changes_nothing():
    quest = shopping(Knight(), Wizard())
    wares = [each for each in quest.choices() if each.cost and not each.refusal]
    assert {ware.verb for ware in wares} == set(merchant.SHELVES)
    for ware in wares:
        quest.state.coins = ware.cost - 1
        why = refusal(quest, ware.verb, ware.subject, ware.target)
        assert why == f"That costs {ware.cost} coins, and you have {ware.cost - 1}."


@pytest.mark.parametrize("name", ["flask", "mana_flask", "bath_salts", "bath_bomb"])
def test_the_exact_price_puts_a_supply_in_the_pack(name):
    quest = shopping(Knight(), Wizard(), coins=tuning.PRICES[name])
    pay(quest, "supplies", name)
    assert (quest.state.party.items[-1].id, quest.state.coins) == (name, 0)


def test_a_lone_hero_is_not_sold_salts():
    assert refusal(shopping(), "supplies", "bath_salts")


@pytest.mark.parametrize("kind", merchant.WEAPONS)
def test_a_weapon_adds_damage_for_its_buyer_and_the_old_one_is_kept(kind):
    other, buyer = Knight(), Knight()
    quest = shopping(other, buyer)
    assert pay(quest, "weapons", kind.id, 1) == tuning.PRICES[kind.id]
    assert buyer.power > other.power
    assert [weapon.name for weapon in quest.state.party.weapons] == ["Sword"]
    assert refusal(quest, "weapons", kind.id, 1) == "You have one already."
    assert pay(quest, "weapons", kind.id, 0)


def test_at_least_four_weapons_play_differently():
    assert len({kind().knack for kind in merchant.WEAPONS}) == len(merchant.WEAPONS) >= 4


def test_armour_adds_defence_and_worse_armour_is_not_sold():
    quest = shopping(hero := Knight())
    for name in ("enamel_mail", "porcelain_plate"):
        before = hero.armor.defence
        pay(quest, "armour", name, 0)
        assert hero.armor.defence > before
    assert "no worse" in refusal(quest, "armour", "enamel_mail", 0)


def test_a_repair_is_paid_for_by_the_point_of_wear():
    quest = shopping(hero := Knight())
    assert refusal(quest, "armour", "repair", 0) == "It is as good as new."
    hero.armor.wear = 4
    assert pay(quest, "armour", "repair", 0) == 4 * tuning.REPAIR_PRICE
    assert hero.armor.durability == hero.armor.max_durability


@pytest.mark.parametrize("verb", ["light", "heavy", "heal", "special"])
def test_an_upgrade_strengthens_an_action_three_times_at_rising_prices(verb):
    quest, ware = shopping(hero := Knight()), ("skills", verb, 0)
    assert tuple(pay(quest, *ware) for _ in range(3)) == tuning.UPGRADE_PRICES
    assert hero.power_of(verb) == pytest.approx(Knight().power_of(verb) * 1.6)
    assert "mastered" in refusal(quest, *ware)


@pytest.mark.parametrize(("kind", "verb"), [(Knight, "defend"), (Assassin, "special")])
def test_an_upgrade_with_nothing_to_strengthen_lowers_the_cost_twice(kind, verb):
    quest, ware = shopping(hero := kind()), ("skills", verb, 0)
    for _ in range(2):
        pay(quest, *ware)
    assert hero.cost_of(verb) == kind().cost_of(verb) - 2 > 0
    assert "mastered" in refusal(quest, *ware)


def test_tonics_raise_the_maximums_and_cost_a_hero_more_each_time():
    first, second = Knight(), Knight()
    quest = shopping(first, second)
    assert [pay(quest, "tonics", "health_tonic", place) for place in (0, 0, 1)] == [50, 75, 50]
    assert pay(quest, "tonics", "mana_tonic", 0) == 50
    assert first.health == first.max_health == 100 + 2 * tuning.TONIC_HEALTH
    assert (first.max_mana, second.max_mana) == (10 + tuning.TONIC_MANA, 10)


def test_a_penniless_party_can_always_get_back_on_its_feet():
    hurt, well = Knight(), Knight()
    quest = shopping(hurt, well, coins=0)
    hurt.health = well.mana = 1
    assert pay(quest, "supplies", "towel") == 0
    assert (hurt.health, well.health, well.mana) == (60, 100, 10)
    assert refusal(quest, "supplies", "towel") == "Nobody needs one."


def test_the_merchant_keeps_to_some_rooms_of_the_castle():
    assert refusal(in_room("gatehouse"), "merchant")
    quest = in_room("great_hall")
    do(quest, "merchant")
    assert refusal(quest, "fight")
    do(quest, "leave")
    assert quest.state.doing is Doing.EXPLORING


def test_the_pack_uses_items_on_the_chosen_hero_and_wastes_none():
    quest = new(Knight(), hurt := Knight())
    quest.state.party.items += [ManaFlask(), BathBomb()]
    hurt.health = hurt.mana = 1
    do(quest, "pack")
    assert "not hurt" in refusal(quest, "item", "flask", 0)
    assert "battle" in refusal(quest, "item", "bath_bomb")
    do(quest, "item", "flask", 1)
    do(quest, "item", "mana_flask", 1)
    assert hurt.health > 40 and hurt.mana == 10
    assert [item.id for item in quest.state.party.items] == [*["flask"] * 3, "bath_bomb"]


def test_the_pack_swaps_weapons_and_only_the_elements_that_are_won():
    quest = new(Knight(), hero := Knight())
    quest.state.party.weapons.append(Spear())
    quest.state.party.elements.append(Element.WIND)
    do(quest, "pack")
    do(quest, "swap", Spear.id, 1)
    do(quest, "swap", "wind", 1)
    assert (hero.weapon, hero.element) == (Spear(), Element.WIND)
    assert refusal(quest, "swap", "fire", 1)
