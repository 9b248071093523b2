"""A hero's kin and weapon show on him, in every clip."""

from itertools import product

import pygame
import pytest

from soapknights.battle.battle import Battle
from soapknights.battle.choices import Choice
from soapknights.battle.dice import Dice
from soapknights.battle.enemies import Vampire
from soapknights.battle.heroes import CLASSES, Kin, Wizard
from soapknights.battle.items import Hammer, Sword
from soapknights.battle.party import Party
from soapknights.devices import images
from soapknights.quest.merchant import WEAPONS
from soapknights.view.battle.director import Director
from soapknights.view.battle.log import Log
from soapknights.view.outfits import Outfit
from tests.view.test_battle_art import new_stage

ARMS = [kind.id for kind in (Sword, *WEAPONS)]
SIZES = ["in_battle", "on_foot"]


def pixels(frame):
    return frame.image.size, pygame.image.tobytes(frame.image, "RGBA")


@pytest.mark.parametrize(("look", "size"), list(product(CLASSES, SIZES)))
def test_every_kin_and_weapon_looks_different(look, size):
    outfits = [Outfit(look, kin, weapon) for kin, weapon in product(Kin, ARMS)]
    assert len({pixels(getattr(each, size)["idle"].frame()) for each in outfits}) == len(outfits)


@pytest.mark.parametrize("look", CLASSES)
def test_an_elf_is_tall_and_a_dwarf_short_and_both_stand_on_the_floor(look):
    elf, human, dwarf = (Outfit(look, kin, "laundry_pole").in_battle["idle"].frame() for kin in Kin)
    assert elf.anchor_y > human.anchor_y
    assert dwarf.anchor_y < elf.anchor_y
    soles = [pygame.mask.from_surface(each.image) for each in (elf, human, dwarf)]
    for frame, mask in zip((elf, human, dwarf), soles, strict=True):
        assert any(mask.get_at((x, frame.anchor_y - 1)) for x in range(frame.anchor_x))


@pytest.mark.slow
@pytest.mark.parametrize("look", CLASSES)
def test_the_weapon_is_at_his_hand_in_every_frame(look):
    """It touches his figure, wherever a clip has put that."""
    clips = images.sheet(f"battle/{look}").clips
    for name, weapon in product(("attack", "heavy", "special", "hurt", "cheer", "dash"), ARMS):
        for number in range(len(clips[name].rows)):
            (figure, at), (held, corner) = (
                clips[layer].picture(number).at(0, 0) for layer in (name, f"{name}/weapon/{weapon}")
            )
            body, arm = map(pygame.mask.from_surface, (figure, held))
            touches = body.overlap(arm, (corner[0] - at[0], corner[1] - at[1]))
            assert touches or not (body.count() or arm.count()), (name, weapon, number)


@pytest.mark.slow
@pytest.mark.parametrize(("look", "kin", "size"), list(product(CLASSES, Kin, SIZES)))
def test_every_frame_can_be_put_together(look, kin, size):
    for name, clip in getattr(Outfit(look, kin, "great_dolly"), size).items():
        for number in range(len(clip.rows)):
            assert clip.picture(number).image.get_bounding_rect(), (name, number)


def test_a_weapon_that_is_swapped_in_battle_shows():
    hero = Wizard(kin=Kin.DWARF)
    battle = Battle(Party([hero], weapons=[Hammer()]), [Vampire()], Dice("swap"), questing=True)
    battle.begin()
    director = Director(battle, new_stage(), Log(), fresh=True)
    assert director.puppets[hero].clips is Outfit("wizard", Kin.DWARF, "sword").in_battle
    for _ in director.perform(battle.take(Choice("swap", Hammer.id, 0))):
        director.stage.update()
    assert director.puppets[hero].clips is Outfit("wizard", Kin.DWARF, Hammer.id).in_battle
