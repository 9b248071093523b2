"""The map of the river and the ducks' bath, as a player meets them."""

import tomllib
from dataclasses import replace

import pygame
import pytest

from soapknights import paths
from soapknights.devices import images
from soapknights.devices.input import Command, Press
from soapknights.packs import Kind, shipped
from soapknights.scenes.levels.bath import BathScene
from soapknights.scenes.results import result_of
from soapknights.storage.progress import Progress
from soapknights.storage.records import Record
from soapknights.ui import text
from soapknights.view.bath.flock import Duck, flock_of
from soapknights.view.bath.tub import Tub
from soapknights.view.river import chart
from soapknights.view.river.painting import HEIGHT
from soapknights.world.recording import Recorder

KINGDOM = shipped().lands[0]
SECRET = replace(KINGDOM.road[0], id="folly", title="The Folly", kind=Kind.SECRET)
PACK = replace(shipped(), lands=(replace(KINGDOM, stages=(*KINGDOM.road, SECRET)),))


@pytest.fixture(autouse=True)
def one_land(monkeypatch):
    for scene in ("river", "bath"):
        monkeypatch.setattr(f"soapknights.scenes.levels.{scene}.shipped", lambda: PACK)


def win(player, level, *ducks, assisted=False):
    player.game.progress.add(level, assisted, Record(3000, "silver", ducks))
    player.game.last_played = level


def visit(player):
    player.game.routes.levels(afresh=True)
    player.wait(0)
    return player.scene


def click_at(player, point):
    player.button(point)
    player.button(point, down=False)
    player.wait(1)


def shows_clean(player, x):
    """Whether the far wood at a column of the kingdom is drawn in its clean colour."""
    view, canvas = player.scene.view, pygame.Surface((640, 360))
    view.draw_painting(canvas)
    return canvas.get_at((x - view.camera, 76)) == images.picture("ui/river/campaign").get_at(
        (x, 76)
    )


def test_every_shipped_level_has_a_stop_and_the_stretches_make_one_river():
    river = chart.chart_of(shipped())
    assert {stop.stage.id for stop in river.stops} == {stage.id for stage in shipped().stages}
    assert [x for stop in river.stops for x in stop.washes] == list(range(river.width))
    sizes = [images.picture(stretch.picture).size for stretch in river.stretches]
    assert (sum(width for width, _ in sizes), {height for _, height in sizes}) == (
        river.width,
        {HEIGHT},
    )
    for way in (stop.way for stop in river.stops):
        assert (
            max(
                abs(a - b)
                for n in range(1, len(way))
                for a, b in zip(way[n], way[n - 1], strict=True)
            )
            == 1
        )


def test_a_second_land_lies_between_the_first_and_the_sea(monkeypatch):
    plan = chart._plan
    downs = {"width": 300, "road": [[0, 168], [300, 168]], "stops": {"mill": {"at": [99, 168]}}}
    monkeypatch.setattr(chart, "_plan", lambda name: downs if name == "downs" else plan(name))
    mill = replace(KINGDOM.road[0], id="mill", land="downs")
    lands = (*PACK.lands, replace(KINGDOM, id="downs", stages=(mill,)))
    river = chart.chart_of(replace(PACK, lands=lands))
    assert [stretch.left for stretch in river.stretches] == [0, 700, 1000]
    assert (river.stops[-1].at, river.stops[-1].washes) == ((799, 168), range(700, 1220))


@pytest.mark.parametrize("twin", ["", ".grimy"])
@pytest.mark.parametrize(
    "join",
    ["campaign laundry", "laundry marsh", "marsh sea", "boilerworks harbour", "harbour sea"],
)
def test_sky_road_and_river_run_on_across_a_join(player, join, twin):
    left, right = (images.picture(f"ui/river/{name}{twin}") for name in join.split())
    for row in (3, 20, 40, 169, 190, 202, 208):
        assert left.get_at((left.width - 1, row)) == right.get_at((0, row)), row


def test_a_first_win_is_washed_once_before_the_players_eyes_and_leads_on(player, home):
    win(player, "level1")
    scene = visit(player)
    assert scene.entry.name == "level2"
    assert not shows_clean(player, 20)
    player.app.advance(70)
    assert (shows_clean(player, 20), shows_clean(player, 170)) == (True, False)
    assert scene.view.walker.at == scene.place_of(0)
    player.app.advance(170)
    assert (shows_clean(player, 170), shows_clean(player, 240)) == (True, False)
    assert scene.view.walker.at == scene.place_of(1)
    assert Progress(home, pytest.fail).washed == ["level1"]
    assert visit(player).entry.name == "level1"
    assert shows_clean(player, 170)


def test_after_a_launch_it_opens_at_the_next_level_to_play(player):
    for level in ("level1", "level2", "level3"):
        win(player, level, 0, 1, 2)
    player.game.last_played = None
    assert visit(player).entry.name == "boss"


def test_neither_the_wave_nor_the_walk_holds_up_a_choice(player):
    win(player, "level1")
    scene = visit(player)
    player.tap("right", "right", "right", "right", "left", "left")
    assert scene.view.walker.steps_left > 100
    player.tap("return")
    assert (player.world.level.name, player.game.last_played) == ("level3", "level3")


def test_the_knight_comes_back_up_a_lane_before_going_on(player):
    player.game.set(all_levels=True)
    player.game.last_played = "folly"
    walker = visit(player).view.walker
    player.tap("right")
    trail = []
    while walker.steps_left:
        walker.update()
        trail.append(walker.at)
    assert trail[-1] == (600, 168)
    assert all(y < 176 for x, y in trail if x > 480)


def test_the_secret_stop_says_how_many_ducks_it_wants_until_six_open_it(player):
    win(player, "level1", 0, 1, 2)
    win(player, "level2", 0)
    win(player, "level2", 0, 2, assisted=True)
    scene = visit(player)
    player.tap("right", "return")
    assert player.scene is scene
    assert scene.entry.lock == "Find 1 more duck in this land to open it."
    assert [item.action for item in scene.menu.items[:5]] == [None] * 5
    win(player, "level3", 1)
    scene = visit(player)
    player.tap("left")
    assert (scene.entry.name, scene.entry.lock) == ("folly", "")


def test_a_level_that_needs_others_names_those_left_and_no_win_leads_past_them(player, monkeypatch):
    first, second, third, boss = KINGDOM.road
    stages = first, second, third, replace(boss, needs=("level1", "level2"))
    pack = replace(PACK, lands=(replace(KINGDOM, stages=stages),), run=())
    monkeypatch.setattr("soapknights.scenes.levels.river.shipped", lambda: pack)
    monkeypatch.setattr("soapknights.scenes.results.stage_of", lambda _: (pack, third))
    player.start("level3")
    recorder = Recorder(player.world)
    locks = (
        "Win The Courtyard, The Canal Village and The Aqueduct to open it.",
        "Win The Canal Village and The Aqueduct to open it.",
    )
    for lock, level in zip(locks, ("level1", "level2"), strict=True):
        assert visit(player).entries[-1].lock == lock
        assert result_of(player.game, recorder, None).following is None
        win(player, level)
    assert result_of(player.game, recorder, None).following == stages[-1]


def test_one_click_chooses_a_stop_and_a_second_plays_it_though_the_map_has_scrolled(player):
    scene = visit(player)
    cistern = scene.place_of(4)
    player.post(pygame.MOUSEMOTION, pos=player.in_window(cistern))
    player.wait(1)
    assert scene.entry.name == "level1"
    click_at(player, cistern)
    player.app.advance(90)
    assert scene.place_of(0)[0] < 0
    click_at(player, cistern)
    assert player.world.level.name == "boss"


def test_the_arrow_at_the_edge_leads_to_stops_off_the_screen(player):
    player.game.last_played = "boss"
    scene = visit(player)
    click_at(player, (12, 126))
    assert scene.entry.name == "level2"


def test_the_keys_reach_every_button(player):
    scene, reached = visit(player), set()
    for _row in range(3):
        player.tap("down")
        for _step in range(4):
            reached.add(scene.menu.chosen.label)
            player.tap("right")
    assert reached >= {"Race Ghost", "Watch Best", "Autopilot", "Duck Bath", "Your Levels", "Back"}


def test_a_found_duck_has_a_name_and_squeaks_and_a_missing_one_a_hint(player, monkeypatch):
    win(player, "level2", 160, assisted=True)
    visit(player)
    player.click("Duck Bath")
    bath, heard = player.scene, []
    monkeypatch.setattr(player.game.audio, "play", lambda name, pan=0: heard.append(name))
    assert bath.caption[:2] == ("Sooty", "Found in The Canal Village")
    sooty = bath.menu.chosen.floater
    player.tap("return")
    assert sooty.depth(bath.tick + 5) > 8 > abs(sooty.depth(bath.tick + 300))
    player.click("Sir Quackalot")
    assert bath.caption[:2] == ("Missing duck", "Still hiding in The Courtyard")
    assert "dovecote" in bath.caption[2]
    assert heard == ["bath_squeak", "bath_blub"]
    assert bath.secrets == {"The Kingdom": 5}


def test_every_duck_listed_has_its_own_name_and_look_and_words_that_fit(player):
    cast = tomllib.loads((paths.ASSETS / "ui/bath/ducks.toml").read_text(encoding="utf-8"))
    ducks = [
        Duck(SECRET, True, **duck)
        for land in cast.values()
        for level in land.values()
        for duck in level
    ]
    assert (
        len({duck.name for duck in ducks})
        == len({(d.rubber, d.outfit) for d in ducks})
        == len(ducks)
    )
    assert {look for d in ducks for look in (d.rubber, d.outfit)} <= {
        *images.sheet("ui/bath/ducks").clips,
        "",
    }
    assert max(text.SMALL.width(words) for d in ducks for words in (d.says, d.hint)) <= 376
    assert all(duck.hint for duck in flock_of(shipped(), player.game.progress))


@pytest.mark.parametrize("count", [9, 12, 27, 75])
def test_however_many_ducks_there_are_each_has_room_in_the_water(count):
    homes = [floater.home for floater in Tub([Duck(SECRET, True)] * count).floaters]
    room = images.picture("ui/bath/room")
    assert all(room.get_at(home).b > room.get_at(home).r + 100 for home in homes)
    boxes = [pygame.Rect(home, (24, 12)) for home in homes]
    assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)


def test_the_keys_reach_every_duck_of_a_full_bath_and_the_way_out(player, monkeypatch):
    monkeypatch.setattr(
        "soapknights.scenes.levels.bath.flock_of", lambda *_: [Duck(SECRET, True)] * 75
    )
    bath = BathScene(player.game)
    reached = [0]
    for start in reached:
        for command in (Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN):
            bath.menu.index = start
            bath.handle(Press("", command, (0, 0)))
            if bath.menu.index not in reached:
                reached.append(bath.menu.index)
    assert len(reached) == len(bath.menu.items) == 77


def test_the_panel_says_only_what_has_been_earned(player, monkeypatch):
    player.game.progress.add("level2", True, Record(3000, no_damage=True, shine=87))
    scene, said = visit(player), []
    monkeypatch.setattr(text.Style, "draw", lambda _, __, words, *place: said.append(words) or 0)
    earned = {"Assisted", "0:50.00", "Shine 87%", "No damage"}
    player.wait(1)
    assert (scene.entry.name, earned & set(said)) == ("level1", set())
    assert "Times to beat: Gold 0:46 · Silver 1:05 · Bronze 1:50" in said
    player.tap("right")
    assert earned <= set(said)
    assert "Best" not in said
