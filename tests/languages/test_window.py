"""Every screen outside the Arena and the Quest can be read, in every language."""

import sys
from dataclasses import replace

import pytest

from soapknights.language import _, codes, name_of
from soapknights.packs import shipped
from soapknights.packs.trials import Trial
from soapknights.scenes.catching_up import CatchingUpScene
from soapknights.scenes.complete import CompleteScene
from soapknights.scenes.credits import CreditsScene
from soapknights.scenes.ending.order import show_totals
from soapknights.scenes.fame import TITLES
from soapknights.scenes.game_over import GameOverScene
from soapknights.scenes.levels.bath import BathScene
from soapknights.scenes.results import Result
from soapknights.scenes.run import Run
from soapknights.scenes.story import ENDING, OPENING, StoryScene
from soapknights.scenes.thinking import ThinkingScene
from soapknights.scenes.trials import SplitsScene
from soapknights.storage.records import Record, Way
from soapknights.storage.replays import pack_inputs
from soapknights.storage.unfinished import Unfinished
from soapknights.ui.rows import Choice
from soapknights.view.bath.flock import flock_of
from soapknights.world.controls import Controls
from tests.languages.proofreader import Flaw
from tests.text_maps import write_map

proofreads = pytest.mark.proofreads


def take(player, label):
    player.menu.items[player.choices.index(_(label))].action()
    player.game.scenes.apply_changes()


def each_item(menu, some=None):
    """Chosen in turn."""
    for index in range(len(menu.items))[some or slice(None)]:
        menu.index = index
        yield menu.chosen


def win_everything(player, ducks=True):
    """In two ways, and with every mark, which makes the fullest rows."""
    progress, pack = player.game.progress, shipped()
    flock = list(flock_of(pack, progress))
    progress._document.save = lambda: None
    for stage in pack.stages:
        mine = (duck for duck in flock if duck.stage is stage)
        ids = tuple(duck.id or 900 + n for n, duck in enumerate(mine) if ducks)
        for way in (Way.PLAIN, Way.PAIR_ASSISTED):
            progress.add(stage.id, way, Record(40_000, "gold", ids, True, 100))
            progress.add_run(way, 99_000)
    progress.add_washed([stage.id for stage in pack.stages])


@proofreads("TitleScene", "OptionsScene", "PageScene", "LanguageScene", "RebindingScene")
def test_the_title_and_the_options(player, read):
    names = [name_of(code) for code in codes()]
    read()
    take(player, "Options")
    for page in each_item(player.menu, slice(-2)):
        read()
        page.action()
        player.app.advance(0)
        read(own=names)
        for item in each_item(player.menu):
            if isinstance(item, Choice):
                for value in item.values if len(item.values) < 4 else item.values[:1]:
                    item.read = lambda value=value: value
                    read()
        player.scene.back()
        player.app.advance(0)


@proofreads("RebindingScene", "Message")
def test_rebinding(player, read):
    take(player, "Options")
    take(player, "Controls")
    for slot, key in ((0, "lshift"), (2, "q"), (3, "q"), (1, "rctrl")):
        player.menu.items[slot].action()
        read()
        player.key(key)
        player.key(key, down=False)
        read()
    take(player, "Second Knight")
    read()
    take(player, "Reset All")
    read()


@proofreads("StoryScene", "TrialsScene", "SplitsScene", "TotalsScene")
def test_the_story_and_the_tables(player, read):
    game = player.game
    for story in (OPENING, ENDING):
        for page in range(len(story.pages)):
            read(StoryScene(game, story, print, page), ticks=200)
    take(player, "Time Trials")
    for _trial in each_item(player.menu, slice(2)):
        read()
    win_everything(player)
    splits = {stage.id: 9000 * n for n, stage in enumerate(shipped().road, 1)}
    run = Run(max(splits.values()), True, Trial.RIVER, True, splits)
    read(SplitsScene(game, run, dict.fromkeys(splits, 99_000)))
    show_totals(game)
    read(ticks=120)


def read_the_river(player, read, step):
    take(player, "Levels")
    river = player.scene
    for index in range(len(river.entries))[::-step]:
        river.go_to(index)
        # The stops' tags scroll with the map, off the screen and under the panels.
        read(but=[Flaw.OFF_SCREEN, Flaw.COVERED])


@proofreads("RiverScene", "BathScene")
@pytest.mark.parametrize("won", [False, True])
@pytest.mark.parametrize("step", [14, pytest.param(1, marks=pytest.mark.slow)])
def test_the_river_and_the_bath(player, read, won, step):
    if won:
        win_everything(player)
    read_the_river(player, read, step)
    player.game.scenes.push(bath := BathScene(player.game))
    for _duck in each_item(bath.menu, slice(0, None, step)):
        read()


@proofreads("RiverScene")
@pytest.mark.slow
def test_the_sea_while_ducks_are_lacking(player, read):
    win_everything(player, ducks=False)
    read_the_river(player, read, 99)


@proofreads("ShelfScene", "Message", "_Refusal")
def test_his_own_levels_and_files(player, read, home):
    game = player.game
    take(player, "Levels")
    take(player, "Your Levels")
    read(own=[home / "levels"])
    for number in range(5):
        write_map(home / "levels" / f"{number}.tmx")
    game.routes.levels(afresh=True, own=True)
    read(own=["levels"])
    for route in (game.routes.play, game.routes.watch, game.routes.take_pack):
        route(home / "nothing")
        player.app.advance(0)
        read(own=[player.scene.message.partition(":")[2], home / "nothing"])


@proofreads("PlayScene", "PauseScene", "JoinScene", "GameOverScene", "CompleteScene")
@proofreads("CatchingUpScene", "ThinkingScene")
def test_a_level_and_its_menus(player, read, tmp_path, monkeypatch):
    game = player.game
    game.set(timer=True, extra_health=6)
    player.start(write_map(tmp_path / "1.tmx"))
    play, level = player.play, player.world.level
    game.debugging = True
    read(ticks=20)
    game.debugging = False
    read(GameOverScene(game, play))
    stage, run = shipped().stages[1], Run(99_000, trial=Trial.RIVER)
    record = Record(stage.medal_ticks["silver"], "silver", (1,), True, 100)
    result = Result(record, record, 3, Way.PLAIN, stage, stage, False, False, run, {}, ())
    for way in Way:
        for before in (record, replace(record, best_ticks=99_000)):
            read(CompleteScene(game, play, replace(result, way=way, before=before)))
    claims = list(TITLES)
    for fame in zip(claims[::2], claims[1::2], strict=True):
        read(CompleteScene(game, play, replace(result, fame=fame, part_of=None)))
    for how in ("finale", "ends_a_pack"):
        read(CompleteScene(game, play, replace(result, to_beat={stage.id: 9}, **{how: True})))
    legs = (pack_inputs([Controls()] * 9),)
    read(CatchingUpScene(game, level, Unfinished(level.name, legs=legs)))
    monkeypatch.setattr(sys, "setswitchinterval", lambda seconds: None)
    read(ThinkingScene(game, level))
    play.interrupt()
    read()
    take(player, "Second Knight")
    read()


@proofreads("DemoScene", "ViewerScene")
@pytest.mark.slow
def test_watching(player, read):
    player.game.routes.demo("level1")
    read(ticks=41)
    player.game.routes.autopilot("level1")
    read()
    player.scene.interrupt()
    read()


@proofreads("CreditsScene")
def test_the_credits(player, read):
    win_everything(player)
    player.game.scenes.push(credits := CreditsScene(player.game))
    player.app.advance(len(credits.roll))
    cards = credits._cards
    for card in cards[1:]:
        credits._cards, credits._tops = [card], [100]
        read()


def test_the_crash_box(player, read, home, capsys):
    player.app._recover(ValueError())
    (report,) = map(str, (home / "crashes").iterdir())
    # The path is broken wherever a line ends.
    read(own=[f"{report[:at]} {report[at:]}" for at in range(len(report))])
    assert "A report is in" in capsys.readouterr().err
