"""From Play to the final credits, by keys and the mouse, through the real scenes."""

import pytest

from soapknights.packs import shipped
from soapknights.storage.replays import load_replay
from soapknights.world.tuning import TICKS_PER_SECOND
from tests.player import solved

TALK = ("TalkScene", "StoryScene")


def tap_unseen(player, key):
    """No tick passes, so the next level is still at its start."""
    player.key(key)
    player.key(key, down=False)
    player.wait(0)


def skip_talk(player):
    while player.sees in TALK:
        if getattr(player.scene, "wary", False):
            player.app.advance(45)
        tap_unseen(player, "escape")


def win(player, stage):
    skip_talk(player)
    assert (player.world.level.name, player.world.tick) == (stage.id, 0)
    for controls in solved(stage.id)[1].controls:
        if player.sees in TALK:
            player.let_go()
            skip_talk(player)
        while player.play.view.reactions.hit_stop:
            player.app.advance(1)
        player.hold(controls)
        player.app.advance(1)
        if player.world.tick % 600 == 0:
            player.app.draw()
    player.let_go()
    assert player.world.status == "won", stage.id
    while player.sees == "PlayScene":
        player.app.advance(10)
    skip_talk(player)
    player.wait(45)


@pytest.mark.slow
def test_from_play_to_the_final_credits(player):
    player.click("Play")
    for stage in shipped().road:
        win(player, stage)
        if stage.id == shipped().run[-1]:
            player.click("Downriver")
        if not stage.ending:
            tap_unseen(player, "return")
    seen = []
    while player.sees not in ("TotalsScene", "CompleteScene"):
        seen += [player.sees] * (player.sees not in seen)
        player.wait(120)
    assert (seen, player.sees) == (["FilmScene", "CreditsScene"], "TotalsScene")
    assert set(player.game.progress.wins(shipped())) == {stage.id for stage in shipped().road}


def test_a_flawless_run_of_every_level_takes_three_quarters_of_an_hour():
    ticks = [len(load_replay(stage.route).controls) for stage in shipped().stages]
    assert len(ticks) == 29
    assert sum(ticks) >= 45 * 60 * TICKS_PER_SECOND
