from pathlib import Path

import pygame
import pytest
from pygame import Rect

from soapknights import World
from soapknights.devices import images
from soapknights.storage.replays import load_replay
from soapknights.view.borders import puffs_of
from soapknights.view.scenery import Mood, Scenery
from soapknights.view.stage import Stage
from soapknights.view.washing import Washing
from soapknights.world import events
from tests.levels.runs import level

RUNS = Path(__file__).parents[1] / "data" / "released" / "runs"
BY_THE_WATERFALL = Rect(464, 1041, 640, 360)


def washed(name, count):
    """The level's washing, with its first few dirt piles and slimes cleaned, and its wholes."""
    world, wholes = World(level(name)), Scenery(level(name).map).wholes
    washing = Washing(world, wholes)
    for target in list(world.grime)[:count]:
        washing.wash(target.number, target.feet)
    washing.settle()
    return washing, wholes


def picture(stage, view):
    canvas = images.opaque(view.size)
    stage.draw(canvas, view, 0, lambda surface: None)
    return pygame.image.tobytes(canvas, "RGB")


@pytest.mark.parametrize(("name", "count"), [("level1", 2), ("level2", 3), ("level3", 5)])
def test_whatever_a_resting_border_crosses_has_one_mood(name, count):
    washing, wholes = washed(name, count)
    crossed = 0
    for whole in wholes:
        box = whole.box
        moods = {washing.props.pinned.get(prop) for prop in whole.props}
        if len({washing.is_clean(at) for at in (box.topleft, box.topright, box.midbottom)}) > 1:
            crossed += 1
            assert None not in moods
        assert len(moods) == 1
    assert crossed


def test_a_spout_and_its_stream_are_one_thing_and_a_canal_is_ground():
    def props(name, picture_name):
        layers = level(name).map.layers
        return [
            tuple(map(round, prop.bounds))
            for layer in layers
            for prop in getattr(layer, "objects", ())
            if prop.tile and prop.tile.picture.image.path.stem.startswith(picture_name)
        ]

    wholes = Scenery(level("level3").map).wholes
    for spout in props("level3", "spout"):
        (whole,) = (whole for whole in wholes if spout in whole.props)
        assert set(whole.props) & set(props("level3", "stream"))
    in_the_village = {prop for whole in Scenery(level("level2").map).wholes for prop in whole.props}
    water = [box for box in props("level2", "water") if box[2] == 256]
    assert water
    assert in_the_village.isdisjoint(water)


def test_a_pinned_prop_is_drawn_in_its_own_mood():
    scenery, canvas = Scenery(level("level3").map), images.opaque((640, 360))
    in_the_fall = (690 - BY_THE_WATERFALL.x, 1296 - BY_THE_WATERFALL.y)
    (fall,) = (w for w in scenery.wholes if w.box.contains(688, 1100, 4, 200) and w.box.w < 100)

    def colour(mood):
        scenery.draw_back(canvas, BY_THE_WATERFALL.topleft, mood, 0)
        return canvas.get_at(in_the_fall)

    water, mud = colour(Mood.CLEAN), colour(Mood.GRIMY)
    assert water != mud
    scenery.pin(dict.fromkeys(fall.props, Mood.CLEAN))
    assert colour(Mood.GRIMY) == water
    scenery.pin({})
    assert colour(Mood.GRIMY) == mud


def test_a_view_that_begins_in_the_middle_of_a_run_shows_what_play_left():
    aqueduct = level("level3")
    world, scenery = World(aqueduct), Scenery(aqueduct.map)
    played = Washing(world, scenery.wholes)
    for controls in load_replay(RUNS / "level3-won.replay").controls[:2400]:
        for event in world.step(controls):
            if isinstance(event, events.Cleaned):
                played.wash(event.target, event.at)
        played.update()
    pictures = [
        picture(Stage(scenery, washing, aqueduct.terrain), BY_THE_WATERFALL)
        for washing in (played, Washing(World(aqueduct)), Washing(world, scenery.wholes))
    ]
    assert pictures[0] == pictures[2] != pictures[1]


def test_a_border_keeps_its_billows_while_the_wave_runs_along_it():
    world = World(level("level2"))
    washing, target = Washing(world), next(iter(world.grime))
    everywhere = Rect(0, 0, world.terrain.width, world.terrain.height)
    washing.wash(target.number, target.feet)
    seen, (wave,) = set(), washing.patches
    while not wave.settled:
        washing.update()
        seen |= {puff for puff in puffs_of(wave, [wave], everywhere) if not puff.moving}
    strays = seen ^ set(puffs_of(wave, [wave], everywhere))
    assert seen
    assert not [puff for puff in strays if everywhere.collidepoint(puff.rim)]


class Stripes:
    """Scenery of one colour in each mood, with a half-clear band in front of the actors."""

    BAND = Rect(0, 100, 640, 60)

    def pin(self, moods, at_once=True):
        pass

    def warm(self, camera, mood):
        pass

    def draw_back(self, surface, camera, mood, tick):
        surface.fill("blue" if mood is Mood.CLEAN else "red")

    def front_box(self, camera, tick):
        return self.BAND

    def draw_front(self, surface, camera, mood, tick):
        light = (0, 40, 0) if mood is Mood.CLEAN else (0, 100, 0)
        surface.fill(light, self.BAND, pygame.BLEND_RGB_ADD)


def test_across_a_border_the_actors_are_drawn_once_between_the_layers_of_each_mood():
    world = World(level("level1"))
    washing, view, drawn = Washing(world), Rect(0, 0, 640, 360), []
    washing.dab((200, 130), 80, 100)
    for _ in range(20):
        washing.update()

    def actors(surface):
        drawn.append(surface.fill((1, 1, 1), (0, 150, 640, 20)))

    canvas = images.opaque(view.size)
    Stage(Stripes(), washing, world.terrain).draw(canvas, view, 0, actors)
    clean, grimy = ([canvas.get_at((x, y))[:3] for y in (80, 120, 155, 165)] for x in (200, 500))
    assert len(drawn) == 1
    assert clean == [(0, 0, 255), (0, 40, 255), (1, 41, 1), (1, 1, 1)]
    assert grimy == [(255, 0, 0), (255, 100, 0), (1, 101, 1), (1, 1, 1)]
    assert canvas.get_at((126, 78))[:3] == (255, 0, 0)  # beside the dab, and within its box


def test_a_border_that_has_been_watched_moving_ends_as_one_that_was_cut_at_rest():
    world = World(level("level2"))
    washing, (first, second, *_) = Washing(world), world.grime
    view = Rect(0, 0, 640, 360).move_to(center=first.feet)
    stage = Stage(Stripes(), washing, world.terrain)
    pictures = set()
    for target in (first, second):
        washing.wash(target.number, target.feet)
        for _ in range(20):
            for _ in range(10):
                washing.update()
            pictures.add(hash(picture(stage, view)))
    assert len(pictures) > 5
    assert picture(stage, view) == picture(Stage(Stripes(), washing, world.terrain), view)
