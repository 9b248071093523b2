"""The pictures and sounds of the Boilerworks' toys keep to their rules."""

from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from soapknights import Controls, load_level
from soapknights.devices import images
from soapknights.storage.settings import Settings
from soapknights.view.painters import Easel, paint
from soapknights.view.painters.hotplate import paint_steam
from soapknights.view.painters.piston import paint_mounts
from soapknights.view.painters.wand import paint_wafts
from soapknights.view.world_view import WorldView, scenery_of
from soapknights.world.events import Crushed, Scorched, Weapon
from soapknights.world.terrain import TILE
from soapknights.world.tuning import BEAT
from tests.scenes_in_text import find, happened, hold, rows, scene, until
from tests.view.test_toys import VIEW, covered

WHITE, ORANGE = (255, 255, 255), (245, 102, 44)
PLATE = rows(("." * 14, 13), (".K..........E.", 1), ("#####HHH######", 1))
YARD = PLATE.replace("H", "#")
HALL = rows(("#" * 90, 1), ("." * 90, 5), (".K" + "." * 86 + "E.", 1), ("#" * 90, 1))


class Ear:
    """Stands in for the speakers."""

    def __init__(self, world):
        self.world, self.heard = world, []

    def play(self, name, _pan, _gain):
        self.heard.append((self.world.tick, name))

    def ticks_of(self, name):
        return [tick for tick, each in self.heard if each == name]


@pytest.fixture(scope="module")
def scenery():
    return scenery_of(load_level("level1"))


def easel(world, view=VIEW, **options):
    return Easel(world, view, world.tick, 0, {}, **options)


def spray(world, kind):
    toy = find(world, kind)
    toy.take_hit(world, 1, Weapon.WATER, toy.box.center, 1)
    return toy


def pixels(blits):
    canvas = images.opaque(VIEW.size)
    canvas.fblits(blits)
    return canvas


def count(canvas, colour):
    return pygame.mask.from_threshold(canvas, colour, (1, 1, 1)).count()


def bounds(blits):
    first, *others = covered(blits).get_bounding_rects()
    return first.unionall(others)


def watch(world, scenery, ticks, flashes=True, **pressed):
    """Gives the view, all that happened, and every picture that a particle showed."""
    view, events, shown = WorldView(world, scenery, Ear(world)), [], set()
    view.obey(replace(Settings(), flashes=flashes))
    for _ in range(ticks):
        events += (new := world.step(Controls(**pressed)))
        view.update(new)
        shown |= {image for image, _at in view.particles.blits((0, 0))}
    return view, events, shown


def pictures_of(sheet, *clips):
    clips = [images.sheet(f"sprites/{sheet}")[name] for name in clips]
    return {
        clip.frame(tick, mirrored).image
        for clip in clips
        for tick in range(clip.ticks)
        for mirrored in (False, True)
    }


def hall(*columns, delay=lambda _number: 0.0):
    return scene(
        HALL,
        areas=[
            ("I", (column, 1, 3, 2), {"dy": 4.0, "delay": delay(number)})
            for number, column in enumerate(columns)
        ],
    )


@pytest.mark.parametrize("lift", [3.0, 7.5, 12.0])
def test_steam_and_its_hint_end_where_it_throws_him_and_it_thins_before_it_stops(lift):
    world = scene(PLATE, Hotplate={"lift": lift})
    top = find(world, "Hotplate").box.top - lift * TILE
    assert bounds(paint_steam(easel(world))).top == top
    plate, amounts = spray(world, "Hotplate"), []
    while plate.clip == "steam":
        if plate.frame % 10 == 2 and plate.frame > 6:
            assert abs(bounds(paint_steam(easel(world))).top - top) <= 2
            amounts.append(covered(paint_steam(easel(world))).count())
        world.step()
    assert amounts[-1] < amounts[0] / 2
    hold(world, 12)
    assert not [*paint_steam(easel(world))]


def test_steam_passes_behind_a_ledge_and_shows_when_its_plate_is_out_of_view():
    world = scene(
        rows(("." * 14, 9), (".......###....", 1)) + "\n" + PLATE.split("\n", 10)[-1],
    )
    plate = spray(world, "Hotplate")
    hold(world, 10)
    drawn = covered(paint_steam(easel(world, VIEW.move_to(bottom=plate.column.top + TILE))))
    assert drawn.get_at((6 * TILE, 9 * TILE + 8))
    assert not drawn.overlap(pygame.Mask((3 * TILE, TILE), fill=True), (7 * TILE, 9 * TILE))


def test_steam_from_under_water_starts_at_the_surface():
    world = scene(
        rows(("." * 9, 8), (".K.....E.", 1), ("###PPP###", 2), ("###HHH###", 1)),
    )
    hold(world, 20)
    [water] = world.course.waters.values()
    assert bounds(paint_steam(easel(world))).bottom == water.top


def test_a_plate_has_a_pale_edge_only_while_it_can_be_stood_on_and_counts_up_to_hot():
    world = scene(PLATE)
    plate, glow = spray(world, "Hotplate"), []
    while True:
        canvas = pixels(paint(plate, easel(world, flashes=False)))
        edge = canvas.get_at(plate.box.midtop)[:3]
        assert edge == (ORANGE if world.course.burners else WHITE)
        if plate.clip == "hot":
            break
        if plate.clip == "warming":
            glow.append(count(canvas, ORANGE))
        hold(world, 8)
    assert glow == sorted(glow) and len(set(glow)) == 3


@pytest.mark.parametrize("flashes", [True, False])
def test_steam_glow_and_sparks_obey_the_flashes_option(flashes, scenery):
    world = scene(PLATE)
    plate, glows = find(world, "Hotplate"), set()
    for _ in range(8):
        hold(world, 5)
        glows |= {image for image, _at in paint(plate, easel(world, flashes=flashes))}
    assert (len(glows) > 1) == flashes
    spray(world, "Hotplate")
    hold(world, 10)
    assert (count(pixels(paint_steam(easel(world, flashes=flashes))), WHITE) > 0) == flashes
    for world, clips in ((hall(8), ("sparks", "jet")), (scene(PLATE), ("spark",))):
        *_, shown = watch(world, scenery, 5 * BEAT, flashes, right=not world.course.stamps)
        for clip in clips:
            assert bool(shown & pictures_of("steam", clip)) == flashes


@pytest.mark.parametrize(("columns", "height"), [(1, 1), (3, 2), (7, 3)])
@pytest.mark.parametrize(
    ("picture", "dy"), [(HALL, 2.0), (YARD, 2.0), (YARD, -2.0)], ids=["hung", "stood", "sprung"]
)
def test_a_piston_is_drawn_on_its_box_and_never_floats(columns, height, picture, dy):
    world = scene(picture, areas=[("I", (3, 2, columns, height), {"dy": dy})])
    hold(world, BEAT)
    piston = find(world, "Piston")
    head = [*paint(piston, easel(world))]
    assert bounds(head) == piston.box
    whole = covered([*paint_mounts(easel(world)), *head]).connected_component(piston.box.center)
    [box] = whole.get_bounding_rects()
    assert box.top == TILE if picture is HALL else box.bottom == 14 * TILE


def test_a_bubble_shows_far_from_its_wand_squashes_and_warns_before_it_bursts():
    world = scene(HALL.replace(".K..", ".K.Y"), Wand={"dx": 8.0, "life": 8.0})
    wand = spray(world, "Wand")
    until(world, lambda: wand.waft.box(world.tick).x > VIEW.width)

    def film(**options):
        view = VIEW.move_to(center=wand.waft.box(world.tick).center)
        assert not view.colliderect(wand.box)
        [(image, _at)] = paint_wafts(easel(world, view, **options))
        return image

    assert film() in pictures_of("wand", "drift")
    assert film(bounces={wand.number: world.tick}).height < film().height - 6
    until(world, lambda: wand.waft.bursts - world.tick == 2 * BEAT)
    assert film() in pictures_of("wand", "drift_frail")


@pytest.mark.parametrize(("blow", "sound"), [(Scorched, "scorch"), (Crushed, "crush")])
def test_heat_and_iron_throw_no_mud(blow, sound, scenery):
    world = scene(PLATE) if blow is Scorched else hall(0, delay=lambda _number: 1.0)
    view, events, shown = watch(world, scenery, 2 * BEAT, right=blow is Scorched)
    assert happened(events, blow) and view.audio.ticks_of(sound)
    assert not shown & pictures_of("effects", "clod", "clod_small", "mud_splash")
    assert not view.audio.ticks_of("hurt") + view.audio.ticks_of("mud_splash")


def test_ten_pistons_are_one_drummer_and_those_out_of_view_are_silent(scenery):
    view, *_ = watch(hall(*range(5, 35, 3), delay=lambda n: float(n % 4)), scenery, 8 * BEAT)
    for name in ("piston_warn", "piston_stamp"):
        assert view.audio.ticks_of(name) == [*range(BEAT, 8 * BEAT + 1, BEAT)]
    ragged, *_ = watch(hall(*range(5, 35, 3), delay=lambda n: n / 10), scenery, 8 * BEAT)
    assert min(b - a for a, b in pairwise(ragged.audio.ticks_of("piston_stamp"))) >= 12
    far, _events, shown = watch(hall(45), scenery, 4 * BEAT + 1)
    assert not any(name.startswith("piston") for _tick, name in far.audio.heard)
    assert not shown & pictures_of("steam", "sparks", "jet")
