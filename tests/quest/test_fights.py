"""How a battle is set up for the party, and what follows it."""

import pytest

from soapknights.battle import tuning as battle_tuning
from soapknights.battle.choices import Outcome
from soapknights.battle.heroes import Assassin, Kin, Knight, Wizard
from soapknights.battle.items import Spear
from soapknights.quest import spoils, tuning
from soapknights.quest.state import Doing
from tests.quest.shortcuts import do, fight, in_room, lose, new, refusal, told, win


def test_an_elf_hits_hardest_and_a_dwarf_lasts_longest():
    elf, human, dwarf = (Knight(kin=kin) for kin in (Kin.ELF, Kin.HUMAN, Kin.DWARF))
    assert elf.power > human.power > dwarf.power
    assert elf.max_health < human.max_health == 100 < dwarf.max_health


def test_a_hero_has_ten_actions():
    quest = new()
    fight(quest)
    assert {choice.verb for choice in quest.choices()} == {
        *("light", "heavy", "defend", "heal", "special"),
        *("strike", "skip", "item", "swap", "run"),
    }


def test_each_hero_chooses_in_turn():
    quest = new(Knight("A"), Wizard("B"), Assassin("C"))
    battle, order = fight(quest), ""
    for _ in range(4):
        order += battle.hero.name
        do(quest, "skip")
    assert order == "ABCA"


def test_enemies_scale_with_the_party():
    foes = [
        fight(new(*(Knight() for _ in range(size)), monsters=["vampire"])).foes[0]
        for size in (1, 2, 3)
    ]
    assert foes[0].max_health < foes[1].max_health < foes[2].max_health
    assert foes[0].intent.damage < foes[1].intent.damage < foes[2].intent.damage


def test_nothing_but_fighting_can_be_done_in_a_battle():
    quest = new()
    fight(quest)
    for verb in ("merchant", "leave", "fight", "pack"):
        assert refusal(quest, verb)


def test_a_weapon_can_be_swapped_in_mid_battle():
    quest = new()
    quest.state.party.weapons.append(Spear())
    battle = fight(quest)
    do(quest, "swap", Spear.id, 0)
    assert battle.hero.weapon == Spear()
    assert [weapon.name for weapon in battle.party.weapons] == ["Sword"]


def test_running_away_gains_nothing_and_leaves_the_monster(monkeypatch):
    monkeypatch.setattr(battle_tuning, "ESCAPE_CHANCE", 1)
    quest = new(monsters=["goblin"], coins=0)
    fight(quest)
    do(quest, "run")
    state = quest.state
    assert (state.doing, state.monsters) == (Doing.EXPLORING, ["goblin"])
    assert (state.coins, state.experience, state.defeated) == (0, 0, {})


def test_running_from_guards_leaves_the_way_barred(monkeypatch):
    monkeypatch.setattr(battle_tuning, "ESCAPE_CHANCE", 1)
    quest = in_room("gatehouse")
    fight(quest)
    do(quest, "run")
    assert "Barred" in refusal(quest, "go", "east")


@pytest.mark.parametrize("room", ["aviary", "conservatory", "baths", "furnace", "throne"])
def test_there_is_no_running_from_a_boss(room):
    quest = in_room(room)
    fight(quest)
    assert "boss" in refusal(quest, "run")


def test_it_is_game_over_when_all_heroes_have_fallen():
    quest = new(Knight(), Wizard())
    lose(quest)
    assert quest.outcome is Outcome.LOST
    assert not any(hero.health for hero in quest.state.party.heroes)
    assert quest.choices() == []


def test_after_a_battle_the_fallen_wake_and_some_mana_returns():
    quest = new(Knight(), Knight(), monsters=["vampire"], level=20)
    fight(quest)
    fallen = quest.state.party.heroes[1]
    fallen.health = fallen.mana = 0
    win(quest)
    assert (fallen.health, fallen.mana) == (25, 3)


def spoils_of(size, health, damage):
    quest = new(*(Knight() for _ in range(size)), monsters=["vampire"], coins=0, level=20)
    (foe,) = fight(quest).foes
    foe.max_health = round(health * tuning.PARTIES[size].health)
    foe.base_damage, foe.might = damage, tuning.PARTIES[size].might
    win(quest)
    return quest.state.coins, quest.state.experience


def test_coins_and_experience_grow_with_the_enemys_strength():
    assert spoils_of(1, health=90, damage=10) == (33, 30)
    assert spoils_of(1, health=360, damage=10) == spoils_of(1, health=90, damage=40) == (66, 60)


def test_a_party_gets_coins_for_each_hero_and_levels_up_like_one():
    assert spoils_of(3, health=90, damage=10) == (99, 30)


def test_a_new_level_restores_everyone_and_raises_their_stats_a_little():
    quest = new(Knight(), Knight(kin=Kin.DWARF), experience=spoils.experience_needed(1) - 1)
    human, dwarf = quest.state.party.heroes
    human.health = dwarf.mana = 1
    assert "Level 2!" in told(win(quest))
    assert human.health == human.max_health == 100 + tuning.LEVEL_HEALTH
    assert dwarf.max_health > Knight(kin=Kin.DWARF).max_health + tuning.LEVEL_HEALTH
    assert dwarf.mana == dwarf.max_mana
    assert human.base_damage == 11


def test_one_victory_may_bring_several_levels_and_small_gains_add_up():
    quest = new(Wizard(), experience=sum(map(spoils.experience_needed, range(1, 10))))
    win(quest)
    assert quest.state.level == 10
    (wizard,) = quest.state.party.heroes
    assert (wizard.base_damage, wizard.max_mana) == (4 + 2, 10 + 3)
