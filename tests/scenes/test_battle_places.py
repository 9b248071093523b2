"""A Quest's battle is fought in the place where it was met, and the win washes that place."""

import pygame
import pytest

from soapknights.battle.choices import Choice
from soapknights.devices import images
from soapknights.loading.rooms import load_ground
from soapknights.quest import castle, wilds
from soapknights.view.battle.backdrops import GROUND_ROW, SHOWN, SPOTS
from soapknights.view.scenery import Mood
from soapknights.view.world_view import scenery_of
from tests.quest import shortcuts
from tests.scenes.test_quest import resume

WILDS = [place for maps in wilds.LOCATIONS.values() for place in maps]
ROOMS = [r.id for r in castle.ROOMS.values() if r.challenge and r.challenge.kind != "riddle"]
ABOVE_THE_FLOOR = pygame.Rect(0, 0, 640, GROUND_ROW - 6)


def in_battle(player, place):
    """Against enemies who fall to one blow."""
    quest = shortcuts.in_room(place) if place in ROOMS else shortcuts.new(place=place)
    if place in WILDS:
        quest.state.monsters = ["vampire"]
    for foe in shortcuts.fight(quest).enemies:
        foe.health = 0
    foe.health = 1
    resume(player, quest)
    player.await_orders()
    return player.scene


def picture(draw, area=ABOVE_THE_FLOOR):
    canvas = images.opaque((640, 360))
    draw(canvas)
    return pygame.image.tobytes(canvas.subsurface(area), "RGB")


def test_every_fight_has_a_spot():
    assert set(SPOTS) == {*WILDS, *ROOMS}


@pytest.mark.parametrize(
    "place",
    [
        pytest.param(place, marks=[] if place == "overworld_ruins" else [pytest.mark.slow])
        for place in WILDS + ROOMS
    ],
)
def test_the_backdrop_is_the_place_in_its_grime_until_the_win_washes_it(player, place):
    battle, ground = in_battle(player, place), load_ground(place)
    backdrop, scenery, terrain = (
        battle.stage.backdrop,
        scenery_of(ground.level),
        ground.level.terrain,
    )
    camera, (x, y) = backdrop.view.topleft, SPOTS[place]
    assert terrain.solid_at(x, y) and not terrain.solid_at(x, y - 1)
    assert backdrop.view.collidepoint(ground.marks["monster" if place in WILDS else "challenge"])

    def shown(area=ABOVE_THE_FLOOR):
        return picture(lambda canvas: backdrop.draw(canvas, 0), area)

    grimy, clean = (
        picture(lambda canvas, mood=mood: scenery.draw_back(canvas, camera, mood, 0))
        for mood in (Mood.GRIMY, Mood.CLEAN)
    )
    floor = SHOWN.move(0, GROUND_ROW).clip(SHOWN)
    muddy = shown(floor)
    assert shown() == grimy != clean
    player.order(Choice("strike", target=0, target_name=battle.battle.foes[0].name))
    while not backdrop.spray():
        assert player.scene is battle
        player.app.advance(15)
    assert shown() not in (grimy, clean)
    player.await_orders()
    assert (shown(), shown(floor) != muddy) == (clean, True)
    assert player.play.view.washing.spotless or place == "throne"


@pytest.mark.slow
def test_running_away_washes_nothing(player):
    battle = in_battle(player, "overworld_meadow")
    battle.battle.dice.chance = lambda _odds: True
    player.click("Run")
    player.await_orders()
    assert (player.sees, battle.stage.backdrop.grimy) == ("FieldScene", True)
    assert not player.play.view.washing.spotless
