from dataclasses import replace

import pygame
import pytest

from soapknights import Controls, World, load_level
from soapknights.devices import images
from soapknights.tiled import Image
from soapknights.view.particles import Particles
from soapknights.view.scenery import Mood, Scenery
from soapknights.view.stain_panes import FADE_TICKS
from soapknights.view.stains import StainsView
from soapknights.view.world_view import WorldView
from soapknights.world import events

pytest.importorskip("numpy")

from assets.source.maps import Draft, stains

VIEW = pygame.Rect(0, 0, 640, 360)
MURAL = pygame.Rect(160, 224, 48, 48)
FLOOR = pygame.Rect(288, 288, 96, 8)
DYE = (0x8E, 0x2D, 0x68)


class Ears:
    def __init__(self):
        self.heard = []

    def play(self, name, *_):
        self.heard.append(name)


@pytest.fixture(scope="module")
def yard(tmp_path_factory):
    path = tmp_path_factory.mktemp("yard") / "yard.tmx"
    draft = Draft.blank(path, "courtyard", 70, 23, "Yard")
    draft.fill(0, 18, 70, 5)
    draft.place("Entrance", 4, 17)
    draft.place("Exit", 66, 17)
    draft.place("Dirt", 8, 17, health=1, opens=draft.area("Gate", 36, 14, 1, 4))
    draft.place("Dirt", 15, 17)
    draft.place("Dirt", 60, 17)
    stains.mural(draft, "no_slimes", 10, 14)
    stains.floor(draft, 18, 18, 6)
    draft.save()
    return load_level(path)


def wipe(world, box):
    patches = world.level.stains.within(box) & ~world.course.state.wiped
    world.wipe(patches, box.center)
    return events.Wiped(box.center, patches)


def drawn(view, tick=0):
    canvas = images.opaque(VIEW.size)
    canvas.fblits(view.blits(VIEW, tick))
    return canvas


def colours(canvas, box):
    rows, columns = range(box.top, box.bottom), range(box.left, box.right)
    return [tuple(canvas.get_at((x, y))[:3]) for y in rows for x in columns]


def stains_of(world):
    return StainsView(world, Scenery(world.level.map), Particles())


def test_a_wiped_mural_shows_in_full_colour_and_no_dye_is_left(yard):
    world, clean = World(yard), images.opaque(VIEW.size)
    Scenery(yard.map).draw_back(clean, (0, 0), Mood.CLEAN, 0)
    view, picture = stains_of(world), MURAL.inflate(-8, -8)
    assert colours(drawn(view), picture).count(DYE) > 0.8 * picture.w * picture.h
    wipe(world, MURAL.inflate(32, 32))
    assert colours(drawn(view), picture) == colours(clean, picture)
    assert DYE not in colours(drawn(view), MURAL.inflate(40, 40))


def test_a_half_wiped_stain_has_a_ragged_edge(yard):
    world = World(yard)
    wipe(world, pygame.Rect(MURAL.left - 16, MURAL.top - 16, 40, 80))
    canvas = drawn(stains_of(world))
    rows = (pygame.Rect(MURAL.left, y, MURAL.w, 1) for y in range(MURAL.top, MURAL.bottom))
    assert len({colours(canvas, row).index(DYE) for row in rows}) >= 3


def test_a_stain_melts_and_then_looks_as_it_does_after_a_seek(yard):
    world = World(yard)
    view = stains_of(world)
    drawn(view)
    view.wipe(wipe(world, MURAL.move(-24, 0)))
    melting = colours(drawn(view), MURAL)
    for tick in range(FADE_TICKS):
        view.update(tick)
    assert melting != colours(drawn(view), MURAL) == colours(drawn(stains_of(world)), MURAL)


def test_floor_gleams_exactly_where_it_is_slick(yard):
    world = World(yard)
    wipe(world, FLOOR.move_to(width=48))
    canvas = drawn(stains_of(world), tick=-1)
    for x in range(FLOOR.left + 4, FLOOR.right, 8):
        slick = world.course.is_slick(pygame.Rect(x, FLOOR.top - 1, 1, 1))
        assert slick == (x < FLOOR.centerx)
        assert (canvas.get_at((x, FLOOR.top)) == pygame.Color("white")) == slick


def test_a_players_own_translucent_tile_is_drawn_as_it_is(yard):
    tile = yard.stain_layer.tiles[0]
    image = Image.of(None, (16, 16), b"\0\xff\0\x80" * 256)
    own = replace(tile, picture=replace(tile.picture, image=image, area=(0, 0, 16, 16)))
    rows = tuple(tuple(each and own for each in row) for row in yard.stain_layer.rows)
    layer = replace(yard.stain_layer, rows=rows, tiles=(own,))
    world = World(replace(yard, stain_layer=layer))
    over_black = drawn(stains_of(world)).get_at(MURAL.center)[:3]
    assert over_black == pytest.approx((0, 128, 0), abs=2)


def test_each_splat_gleams_once_and_the_last_is_a_flourish(yard):
    world, ears = World(yard), Ears()
    view = WorldView(world, Scenery(yard.map), ears)
    for box in (FLOOR.move_to(width=48), FLOOR, MURAL.inflate(32, 32)):
        view.update([wipe(world, box)])
    assert [name for name in ears.heard if name != "wipe"] == ["gleam", "spotless"]


def test_a_comet_washes_the_gate_that_it_opens_and_a_seek_finds_it_so(yard):
    world, scenery = World(yard), Scenery(yard.map)
    view, signals = WorldView(world, scenery), []
    while not signals:
        happened = world.step(Controls(shoot=True))
        view.update(happened)
        signals = [event for event in happened if isinstance(event, events.Signalled)]
    assert not view.washing.is_clean(signals[0].to)
    for _ in range(20):
        view.update([])
    assert view.washing.is_clean(signals[0].to)
    sought = WorldView(world, scenery).washing
    assert sought.is_clean(signals[0].to)
    assert not sought.is_clean((signals[0].to[0] - 150, signals[0].to[1]))
