"""Exchanges, the washed Queen's say, and the credits."""

from dataclasses import replace

import pygame
import pytest

from soapknights import Controls, World
from soapknights.devices import images
from soapknights.devices.audio import sound_files
from soapknights.packs import shipped
from soapknights.packs.exchanges import PORTRAITS, TALKING, Moment, speakers
from soapknights.scenes.run import Run
from soapknights.scenes.story import ENDING, StoryScene
from tests.text_maps import CORRIDOR, write_map

LAIR = "\n".join(["." * 30] * 9 + ["E.KC..........Q...............", "#" * 30])


def level_with(home, picture, *moments):
    folder = home / "levels" / "mine"
    path = write_map(folder / "one.tmx", picture)
    text = 'id = "mine"\ntitle = "Mine"\n[[levels]]\nid = "one"\ntitle = "One"\nkind = "boss"\n'
    for moment in moments:
        first = f'{{speaker = "duck", words = "{moment}: 100%s {{jump}} {{"}}'
        text += f'{moment} = [{first}, {{speaker = "knight", words = "Oh."}}]\n'
    (folder / "pack.toml").write_text(text)
    return path


def said(player):
    return player.scene.speech.words


def await_talk(player):
    for _ in range(400):
        player.app.advance(1)
        if player.sees == "TalkScene":
            return
    raise AssertionError("nobody spoke")


def test_lines_before_a_level_wait_for_the_player_and_cost_no_time(player, home):
    run = Run()
    player.game.routes.play(level_with(home, CORRIDOR, "before"), run)
    player.wait(0)
    player.app.advance(600)
    assert said(player) == "before: 100%s {jump} {"
    player.tap("space")
    assert (said(player), player.scene.speech.finished) == ("Oh.", False)
    player.button((9, 9))
    player.button((9, 9), down=False)
    player.wait(0)
    assert player.scene.speech.finished
    assert (player.world.tick, run.ticks) == (0, 0)
    player.key("space")
    player.wait(5)
    assert player.sees == "PlayScene"
    assert player.world.knight.on_ground


def test_one_press_skips_and_restart_does_not_repeat(player, home):
    player.start(level_with(home, CORRIDOR, "before", "after"))
    player.tap("escape")
    assert player.sees == "PlayScene"
    player.key("d")
    player.key("e")
    await_talk(player)
    player.tap("space", "space")
    assert said(player).startswith("after")
    player.app.advance(300)
    assert player.sees == "CompleteScene"
    player.app.advance(45)
    player.click("Restart")
    player.key("e", down=False)
    player.key("e")
    player.app.advance(250)
    assert player.sees == "CompleteScene"


def test_a_gamepad_turns_and_skips_the_lines(player, home):
    def press(button):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            player.post(kind, instance_id=0, button=button)
        player.wait(1)

    player.start(level_with(home, CORRIDOR, "before"))
    press(pygame.CONTROLLER_BUTTON_A)
    press(pygame.CONTROLLER_BUTTON_A)
    assert said(player) == "Oh."
    press(pygame.CONTROLLER_BUTTON_B)
    assert player.sees == "PlayScene"


def test_a_boss_speaks_on_entering_and_when_washed_and_the_run_is_unaltered(player, home):
    player.start(level_with(home, LAIR, "entrance", "washed"))
    await_talk(player)
    assert said(player).startswith("entrance")
    player.app.advance(100)
    player.tap("escape")
    world, unwatched = player.world, World(player.world.level)
    for controls in [Controls()] * world.tick:
        unwatched.step(controls)
    assert world.snapshot() == unwatched.snapshot()
    for _ in player.play.view.boss.phases:
        player.play.view.boss.health = 0
        player.play.view.boss.die(world)
    await_talk(player)
    assert said(player).startswith("washed")


def test_continue_does_not_repeat_an_entrance(player, home):
    player.start(level_with(home, LAIR, "before", "entrance"))
    player.tap("escape")
    player.perform([Controls(right=True)] * 15)
    await_talk(player)
    player.tap("escape", "escape")
    player.click("Main Menu")
    player.click("Continue")
    player.app.advance(170)
    assert player.sees == "PlayScene"
    assert player.play.view.boss


@pytest.mark.parametrize(("keys", "heard"), [(["escape"], 0), (["return"] * 13, 5)])
def test_the_queen_has_her_say_after_the_pages_unless_they_are_skipped(player, keys, heard):
    say = shipped().stage("boss").exchanges[Moment.AFTER]
    game, lines = player.game, set()
    game.scenes.push(StoryScene(game, replace(ENDING, epilogue=say), game.scenes.pop))
    player.wait(0)
    for key in keys:
        player.tap(key)
        lines |= {said(player)} if player.sees == "TalkScene" else set()
    assert (player.sees, len(lines)) == ("TitleScene", heard)


def test_the_river_opens_at_the_level_that_is_asked_for(player):
    player.game.routes.levels(afresh=True, at="level3")
    player.wait(0)
    assert player.scene.entries[player.scene.index].name == "level3"


def test_the_credits_roll_to_their_end_and_give_back_the_tune(player):
    player.choose("Options")
    player.choose("Credits")
    player.tap("return")
    for _ in range(6):
        assert player.sees == "CreditsScene"
        player.app.advance(100)
        player.app.draw()
    assert player.scene.over
    player.tap("return")
    assert (player.sees, player.game.audio.tune) == ("OptionsScene", "title")
    player.tap("return", "escape")
    assert player.sees == "OptionsScene"


@pytest.mark.parametrize("speaker", speakers())
def test_a_speaker_has_a_voice_and_moves_in_every_mood(speaker):
    assert f"voice_{speaker}" in sound_files()
    sheet = images.sheet(f"{PORTRAITS}/{speaker}")
    for mood in speakers()[speaker]:
        rest, talk = (sheet[clip].frame().image for clip in (mood, mood + TALKING))
        assert rest.size == talk.size == (80, 80)
        assert pygame.image.tobytes(rest, "RGB") != pygame.image.tobytes(talk, "RGB")
