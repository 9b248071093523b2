"""The Quest through the real scenes, by window events."""

import itertools
from functools import cache

import pygame
import pytest

from soapknights.battle.choices import Choice
from soapknights.battle.events import Acted
from soapknights.battle.heroes import Assassin, Knight, Wizard
from soapknights.quest import castle, challenges, wilds
from soapknights.quest.quest import Quest
from soapknights.scenes.quest import field as field_scene
from soapknights.storage import codec
from soapknights.storage.quests import QuestFile
from tests.balance.quest_policies import Sensible
from tests.traveller import Traveller

SEED = 3


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: SEED)


def saved(home):
    return QuestFile(home, print).load()


def resume(player, quest):
    QuestFile(player.game.folder, print).save(quest, refuge=True)
    player.click("Quest")
    player.click("Continue")
    return Traveller(player)


def party_in(place="", heroes=None, **state):
    quest = Quest.begin(heroes or [Knight()], SEED)
    if place:
        state = {
            "place": place,
            "monsters": [],
            "keys": list(wilds.SPECIES),
            "visited": [place],
            **state,
        }
    vars(quest.state).update(state)
    return quest


def as_offered(quest, wanted):
    key = wanted.verb, wanted.subject, wanted.target
    return next(each for each in quest.choices() if (each.verb, each.subject, each.target) == key)


@pytest.mark.parametrize("players", [1, pytest.param(3, marks=pytest.mark.slow)])
def test_a_whole_quest(player, home, players, monkeypatch):
    # It comes back to most places, and reading their maps again would take most of its time.
    monkeypatch.setattr(field_scene, "load_ground", cache(field_scene.load_ground))
    player.click("Quest")
    player.click("New Quest")
    player.tap(*["right"] * (players - 1))
    for _ in range(players - 1):
        player.click("Next Player")
    player.click("Begin")
    player.tap("return", "return", "escape")
    player.game.hurrying = True
    traveller, policy = Traveller(player), Sensible()
    quest = traveller.quest
    for _ in range(3000):
        if quest.outcome != "undecided":
            break
        traveller.do(as_offered(quest, policy(quest)))
    assert (quest.outcome, len(quest.state.party.heroes)) == ("won", players)
    assert set(quest.state.visited) == set(castle.ROOMS)
    player.wait_for("BattleVerdict")
    assert player.scene.heading == "THE QUEST IS WON!"
    player.click("Main Menu")
    assert saved(home).outcome == "won"


@pytest.mark.parametrize("strikes", [True, False])
def test_striking_a_monster_first_gives_an_opening_hit(player, strikes):
    resume(player, party_in())
    field = player.play.field
    field.world.knight.box.midbottom = field.foe.left - 26, field.foe.bottom
    field.world.knight.facing = 1
    player.key("x" if strikes else "d")
    player.wait_for("BattleScene")
    enemy = player.scene.battle.enemies[0]
    assert (enemy.health < enemy.max_health) is strikes
    assert any(isinstance(event, Acted) for event in player.scene.billing.opening) is strikes


def test_the_others_follow_the_leader_and_keep_their_distance(player):
    traveller = resume(player, party_in(heroes=[Knight(), Wizard(), Assassin()], monsters=[]))
    traveller.walk_to("road")
    player.wait(60)
    field = player.play.field
    xs = [field.world.knight.feet[0], *(follower.pose.x for follower in field.followers)]
    assert all(12 <= abs(one - other) <= 40 for one, other in itertools.pairwise(xs))


def test_the_road_to_the_castle_says_why_it_is_shut(player):
    traveller = resume(player, party_in(monsters=[]))
    traveller.use("road")
    player.click("Take the road to the Castle")
    assert (player.sees, traveller.quest.room) == ("ChoosingScene", None)


def test_it_saves_on_each_change_of_room_and_on_quitting_in_mid_battle(player, home):
    traveller = resume(player, party_in("gatehouse", came_by="west", met=["gatehouse"]))
    traveller.use("east")
    assert saved(home).state.place == "great_hall"
    traveller.do(Choice("fight"))
    traveller.do(as_offered(traveller.quest, Choice("strike", target=0)))
    before = codec.encode(traveller.quest.state)
    player.tap("escape")
    player.click("Main Menu")
    player.click("Quest")
    player.click("Continue")
    player.await_orders()
    assert (player.sees, codec.encode(traveller.quest.state)) == ("BattleScene", before)


def test_closing_the_window_saves(player, home):
    traveller = resume(player, party_in("bedchamber", came_by="east"))
    traveller.use("drawer")
    player.post(pygame.QUIT)
    player.app.frame()
    player.game.scenes.clear()
    assert saved(home).state.searched == ["bedchamber/drawer"]


def test_game_over_offers_the_last_save(player):
    quest = party_in("gatehouse", came_by="west")
    quest.state.party.heroes[0].health = 1
    traveller = resume(player, quest)
    traveller.do(Choice("fight"))
    traveller.do(Choice("skip"))
    assert player.scene.heading == "GAME OVER"
    player.click("Last Save")
    state = traveller.quest.state
    assert (player.sees, state.place, state.party.heroes[0].health) == (
        "FieldScene",
        "gatehouse",
        1,
    )


def test_a_new_quest_asks_before_replacing_a_saved_one(player, home):
    QuestFile(home, print).save(party_in(heroes=[Wizard("Old")]), refuge=True)
    player.click("Quest")
    player.click("New Quest")
    player.tap("return")
    assert (player.sees, saved(home).state.party.heroes[0].name) == ("QuestMenuScene", "Old")
    player.click("New Quest")
    player.click("Replace It")
    player.click("Begin")
    assert saved(home).state.party.heroes[0].name == "Sudsy"


def test_too_few_coins_gets_a_message_and_changes_nothing(player):
    traveller = resume(player, party_in(coins=3))
    traveller.use("merchant")
    before = codec.encode(traveller.quest.state)
    player.click("Flask")
    assert "you have 3" in "".join(run for run, _ in player.scene.said)
    assert codec.encode(traveller.quest.state) == before


def test_the_pack_shows_the_keys(player):
    resume(player, party_in("bedchamber", came_by="east", iron_keys=2))
    player.tap("i", "left")
    assert {"Goblin Key", "Skeleton Key", "Vampire Key", "Iron Key \u00d72"} < set(player.choices)
    player.tap("return", "i")
    assert (player.sees, player.play.quest.state.iron_keys) == ("FieldScene", 2)


def test_one_key_changes_whom_the_merchant_sells_to(player):
    traveller = resume(player, party_in(heroes=[Knight(), Wizard()], coins=999, monsters=[]))
    traveller.use("merchant")
    player.tap("right", "tab", "return")
    weapons = [hero.weapon.name for hero in traveller.quest.state.party.heroes]
    assert weapons == ["Sword", "Twin Pegs"]


def test_the_key_that_opens_a_riddle_is_not_typed_into_it(player):
    traveller = resume(player, party_in("gallery", came_by="south"))
    traveller.walk_to("challenge")
    player.wait(20)
    player.key("e")
    player.wait(2)
    player.type("e")
    player.key("e", down=False)
    player.type("soap")
    assert player.menu.chosen.value == "soap"


def test_a_gamepad_reaches_the_pack_and_the_map(player):
    def press(*names):
        for name in names:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                player.post(kind, instance_id=0, button=button)
            player.wait(1)
        return player.sees

    resume(player, party_in("bedchamber", came_by="east"))
    assert press("BACK") == "PackScene"
    assert press("B", "START", "DPAD_DOWN", "A") == "PackScene"
    assert press("B", "START", "DPAD_DOWN", "DPAD_DOWN", "A") == "MapScene"
    assert press("B") == "FieldScene"


def test_a_gamepad_gets_choices_for_a_riddle(player):
    traveller = resume(player, party_in("gallery", came_by="south"))
    traveller.walk_to("challenge")
    player.wait(20)
    player.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_Y)
    player.wait(2)
    riddle = challenges.riddle_of(traveller.quest.state)
    assert set(player.choices) == {riddle.answers[0], *riddle.decoys, "Leave"}
    player.menu.index = player.choices.index(riddle.answers[0])
    player.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_A)
    player.wait(1)
    assert (player.sees, traveller.quest.state.met) == ("FieldScene", ["gallery"])


def test_the_map_fills_in(player):
    def map_picture():
        player.tap("m")
        player.wait(40)
        player.app.draw()
        picture = pygame.image.tobytes(
            player.game.window.canvas.subsurface(270, 180, 100, 44), "RGB"
        )
        player.tap("m")
        return picture

    traveller = resume(player, party_in("gatehouse", came_by="west", met=["gatehouse"]))
    unknown = map_picture()
    traveller.use("east")
    assert map_picture() != unknown
