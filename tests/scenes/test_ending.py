"""The true ending, through the real scenes."""

import pygame
import pytest

from soapknights import load_level
from soapknights.devices.input import Command, Press
from soapknights.packs import shipped
from soapknights.packs.exchanges import Moment, speakers
from soapknights.packs.trials import Trial
from soapknights.scenes.complete import celebrate
from soapknights.scenes.results import Result
from soapknights.scenes.run import Run
from soapknights.storage.records import Record, Way
from soapknights.view.bath.flock import flock_of
from soapknights.view.speech import Speech
from soapknights.view.voyage import script
from soapknights.view.voyage.feats import Feats
from soapknights.view.voyage.shore import WATERLINE, Shore
from soapknights.view.voyage.surfacing import Surfacing
from soapknights.view.voyage.voyage import SEA, Voyage
from soapknights.world.classes import PLACEABLE
from tests.player import solved

LAST = "level1"  # with `early_ending`, it stands in for the last boss
GUESTS = [
    guest
    for reach in script.RIVER
    for guest in (*(each.guest for each in reach.meetings if each.guest), *reach.creatures)
]


@pytest.fixture
def early_ending(monkeypatch):
    for stage in shipped().stages:
        monkeypatch.setitem(vars(stage), "ending", stage.id == LAST)


def win(player, *levels):
    for level in levels:
        player.game.progress.add(level, Way.PLAIN, Record(3000, "silver"))


def find_ducks(player, but=None):
    """Wins every level, with all its ducks but the first of one."""
    progress = player.game.progress
    flock = list(flock_of(shipped(), progress))
    for stage in shipped().stages:
        mine = (duck for duck in flock if duck.stage is stage)
        ids = [900 + n if duck.id is None else duck.id for n, duck in enumerate(mine)]
        progress.add(
            stage.id, Way.PLAIN, Record(6000, "gold", tuple(ids[stage.id == but :]), shine=90)
        )
    return next((duck.id or 900 for duck in flock if duck.stage.id == but), None)


def finish(player, level, *ducks, run=None):
    """As if a level had just been won with these ducks."""
    progress, record = player.game.progress, Record(5000, "", ducks)
    player.start(level)
    before, stage = progress.record(level, Way.PLAIN), shipped().stage(level)
    progress.add(level, Way.PLAIN, record)
    result = Result(record, before, 3, Way.PLAIN, stage, None, False, False, run, {}, ())
    celebrate(player.game, player.play, result, player.play.attempt.prompter)
    player.wait(0)


def to_the_sea(player):
    player.game.routes.levels(afresh=True)
    player.wait(0)
    player.scene.go_to(len(player.scene.entries) - 1)
    return player.scene


def loaded(reel):
    while not reel.ready_for(0):
        reel.load_ahead(-1)
    return reel


def voyage_of(player):
    return loaded(Voyage(Feats(shipped(), player.game.progress)))


def skip(player):
    player.app.advance(45)
    player.tap("escape")
    return player.sees


@pytest.mark.slow
def test_the_last_win_leads_to_the_voyage_the_credits_the_totals_and_a_menu(player):
    (last,) = (stage.id for stage in shipped().stages if stage.ending)
    player.start(last)
    player.play.attempt.prompter.cut(*Moment)
    player.perform(solved(last)[1].controls, draw_every=10**6)
    player.wait_for("FilmScene")
    player.tap("escape")
    assert isinstance(player.scene.reel, Voyage)  # A stray press does not skip it.
    assert skip(player) == "CreditsScene"
    assert "THE KEEPER" in [credit.heading for credit in player.scene.roll]
    assert skip(player) == "TotalsScene"
    assert skip(player) == "CompleteScene"
    assert player.scene.heading == "THE RIVER IS CLEAN!"
    player.wait(45)
    player.click("To the River")
    assert player.scene.entries[-1].title == "The Sea"


@pytest.mark.slow
def test_a_timed_run_stops_for_it_only_the_first_time(player, early_ending):
    raced = next(trial for trial in Trial if Run(trial=trial).raced)
    for scene in ("FilmScene", "CompleteScene"):
        finish(player, LAST, run=Run(trial=raced))
        assert player.sees == scene


def test_nothing_of_it_shows_before_it_is_earned(player, early_ending):
    win(player, "level2")
    assert to_the_sea(player).entry.stage is not None
    player.game.routes.credits()
    player.wait(0)
    assert "THE KEEPER" not in [credit.heading for credit in player.scene.roll]


def test_only_those_he_washed_come_and_the_others_say_so(player):
    win(player, "level1", "gulper")
    voyage = voyage_of(player)
    kinds = {each.guest.kind for each in voyage.flotilla.passengers}
    assert {"BasicSlime", "Gulper"} <= kinds
    assert not kinds & {"Queen", "Mangle", "Boiler", "Magpie", "Stoker"}
    heard = {cue.line.speaker for cue in voyage.cues}
    assert {"queen_of_mud", "mangle", "gleaming_gulper", "boiler"} <= heard
    assert not heard & {"washed_queen", "fresh_linen", "old_gulper", "bright_boiler"}


@pytest.mark.slow
def test_everybody_comes_once_everything_is_won(player):
    find_ducks(player)
    aboard = [each.guest for each in voyage_of(player).flotilla.passengers]
    maps = [stage.map.read_text("utf-8") for stage in shipped().stages]
    for guest in GUESTS:
        assert not guest.kind or guest.kind in PLACEABLE
        assert (guest in aboard) == any(f'type="{guest.kind}' in text for text in maps)


def test_skimming_a_map_finds_the_classes_that_loading_it_does(player):
    win(player, "level1")
    feats = Feats(shipped(), player.game.progress)
    list(feats.read_maps())
    assert feats.washed >= {each.kind for each in load_level("level1").placements} > {"Dirt"}


@pytest.mark.slow
def test_an_unwon_levels_landmark_stays_grimy_behind_the_wave(player):
    pictures = []
    for won in ({"temple"}, set()):
        shore, canvas = Shore("marsh", won), pygame.Surface((640, 360))
        list(shore.load())
        shore.draw(canvas, True, 400, 0)
        pictures.append(canvas)
    frog, sky = (200, WATERLINE - 130), (400, 2)
    assert pictures[0].get_at(frog) != pictures[1].get_at(frog)
    assert pictures[0].get_at(sky) == pictures[1].get_at(sky)


@pytest.mark.slow
@pytest.mark.parametrize("everything", [False, True])
def test_every_line_has_a_face_and_time_to_be_read(player, everything):
    if everything:
        find_ducks(player)
    for reel in (voyage_of(player), Surfacing(Feats(shipped(), player.game.progress))):
        for cue in reel.cues:
            assert cue.line.mood in speakers()[cue.line.speaker]
            assert len(cue.ticks) >= 80 + 3.2 * len(cue.line.words), cue.line
            assert Speech(cue.line, len(reel.speech_span)).least_height < 60


@pytest.mark.slow
def test_one_who_lacks_a_duck_has_a_hint_and_meets_her_when_he_finds_it(player, early_ending):
    last_duck = find_ducks(player, but="sheets")
    assert "1 more duck would wake her" in voyage_of(player).cues[-1].line.words
    to_the_sea(player)
    assert [item.label for item in player.menu.items[1:5] if not item.action] == ["Great Duck"]
    finish(player, "sheets")
    assert player.sees == "CompleteScene"
    finish(player, "sheets", last_duck)
    assert isinstance(player.scene.reel, Surfacing)
    assert skip(player) == "CompleteScene"
    finish(player, "sheets", last_duck)
    assert player.sees == "CompleteScene"


@pytest.mark.slow
def test_the_last_duck_before_the_ending_keeps_her_for_it(player, monkeypatch):
    for stage in shipped().stages:
        monkeypatch.setitem(vars(stage), "ending", False)
    finish(player, "sheets", find_ducks(player, but="sheets"))
    assert player.sees == "CompleteScene"


@pytest.mark.slow
def test_with_every_duck_she_follows_the_voyage_and_stays_at_the_bath(player, early_ending):
    find_ducks(player)
    river = to_the_sea(player)
    player.tap("return")
    assert skip(player) == "FilmScene"
    assert isinstance(player.scene.reel, Surfacing)
    assert [skip(player) for _ in range(3)] == ["CreditsScene", "TotalsScene", "RiverScene"]
    assert (player.scene, player.game.audio.tune) == (river, "river")
    player.click("Duck Bath")
    player.click("The Great Duck")
    assert player.scene.caption[0] == "The Great Duck"
    assert player.scene.said == "Indoor voice, please!"


@pytest.mark.slow
@pytest.mark.parametrize("command", [Command.CONFIRM, Command.CLICK])
def test_confirm_or_a_click_finishes_a_line_and_then_hurries_to_the_next(
    player, early_ending, command
):
    win(player, LAST)
    to_the_sea(player)
    player.tap("return")
    film, press = player.scene, Press("pad:a", command, (9, 9))
    player.app.advance(325)
    first = film.speech
    film.handle(press)
    assert first.finished
    film.handle(press)
    player.app.advance(45)
    assert film.speech.line == film.reel.cues[1].line
    player.button(film.skip.box.center)
    player.wait(1)
    assert player.sees == "CreditsScene"


@pytest.mark.slow
def test_it_waits_while_the_window_is_left(player, early_ending):
    win(player, LAST)
    to_the_sea(player)
    player.tap("return")
    player.app.advance(300)
    player.post(pygame.WINDOWFOCUSLOST)
    player.wait(1)
    left_at = player.scene.tick
    player.wait(20)
    assert (player.scene.tick, player.game.audio.tune) == (left_at, None)
    player.tap("return")
    assert (player.scene.tick, player.game.audio.tune) == (left_at + 1, "voyage")


def test_the_totals_take_the_best_of_each_level(player, early_ending):
    progress = player.game.progress
    progress.add("level1", Way.PLAIN, Record(3600, "silver", (1,), shine=50))
    progress.add("level1", Way.ASSISTED, Record(1800, "gold", (1, 2), shine=80))
    progress.add("level2", Way.PLAIN, Record(7200, "bronze", shine=100))
    to_the_sea(player)
    player.click("Totals")
    player.wait(120)
    kingdom, laundry, *_, whole = (cells for _, cells in player.scene.rows)
    assert kingdom == ("2/5", "2/12", "90%", "1", "0", "1", "2:30.00")
    assert laundry == ("0/6", "0/15", "-", "0", "0", "0", "-")
    assert whole[2:] == kingdom[2:]


@pytest.mark.slow
@pytest.mark.parametrize("hurried", [False, True])
def test_it_plays_to_the_end_loading_a_little_a_tick(player, early_ending, monkeypatch, hurried):
    find_ducks(player)
    to_the_sea(player)
    player.tap("return")
    film, files, load = player.scene, [], pygame.image.load
    monkeypatch.setattr(pygame.image, "load", lambda file: files.append(file) or load(file))
    heard, ticks = [], 0
    while player.sees in ("FilmScene", "CreditsScene"):
        files.clear()
        if hurried and player.sees == "FilmScene":
            player.scene.handle(Press("key:return", Command.CONFIRM, (0, 0)))
        player.app.advance(1)
        if (ticks := ticks + 1) % 23 == 0:
            player.app.draw()
        if player.scene is film and film.tick >= 0:
            assert len(files) <= 1, files
            assert len(film.reel.shores) <= 2
            heard += [film.speech.line] if film.speech and film.speech.line not in heard else []
    assert heard == [cue.line for cue in film.reel.cues]
    assert player.sees == "TotalsScene"
    assert hurried or ticks > SEA + script.SEA_TICKS + Surfacing.length
