from collections import Counter
from itertools import product

import pygame
import pytest

from soapknights import Controls, World, load_level
from soapknights.devices import images
from soapknights.devices.audio import sound_files, tunes
from soapknights.view.film import DEFAULT_KEYS
from soapknights.view.outfits import Outfit
from soapknights.view.painters import Easel, paint, paint_in_front
from soapknights.view.painters.marsh import WITH_THE_WATER
from soapknights.view.sounds import sound_of
from soapknights.view.world_view import WorldView, scenery_of
from soapknights.world import events
from soapknights.world.classes import PLACEABLE
from soapknights.world.knight.poses import CLIPS, GUN_CLIPS, LOW_CLIPS
from soapknights.world.knight.tuning import LONGEST_CHAIN
from soapknights.world.level import Placement
from soapknights.world.projectiles import Shot
from tests.levels.runs import EACH_LEVEL
from tests.player import solved
from tests.scenes_in_text import scene

ACTORS = [
    *(kind for shot in Shot.__subclasses__() for kind in shot.__subclasses__() or [shot]),
    *(kind for kind in PLACEABLE.values() if kind.seen),
]


def view_of(level):
    return WorldView(World(level), scenery_of(level))


def picture(view):
    canvas = images.opaque((640, 360))
    view.draw(canvas, DEFAULT_KEYS)
    return canvas


def colourfulness(canvas):
    pixels = [canvas.get_at((x, y)) for x in range(0, 640, 16) for y in range(48, 360, 16)]
    return sum(max(pixel[:3]) - min(pixel[:3]) for pixel in pixels) / len(pixels)


@pytest.mark.parametrize("kind", ACTORS, ids=lambda kind: kind.__name__)
def test_every_animation_and_sound_that_the_rules_can_ask_for_exists(kind):
    if kind not in paint.registry:  # A painter of its own draws it in pieces.
        assert set(kind.clips) <= set(images.sprites(kind.__name__).clips)
    assert set(kind.voiced) <= set(kind.clips)
    for clip in kind.voiced:
        assert sound_of(events.Acted((0, 0), kind.__name__, clip)) in sound_files()


@pytest.mark.parametrize(
    "kind", [k for k in paint.registry if k not in (object, *WITH_THE_WATER)], ids=str
)
def test_a_painter_can_draw_its_thing_in_every_clip(kind):
    thing = kind(Placement(kind.__name__, (100, 200)), 0)
    world = scene("K.E\n###")
    for thing.clip, thing.frame in product(kind.clips, (0, 9, 20, 400)):
        easel = Easel(world, pygame.Rect(0, 0, 640, 360), thing.frame, thing.frame, {})
        cleared = (thing.kind, thing.clip) == ("MudPool", "clearing") and thing.frame > 9
        smashed = (thing.kind, thing.clip) == ("IceWall", "smash")  # with no floor for its stumps
        assert [*paint(thing, easel), *paint_in_front(thing, easel)] or cleared or smashed


def test_each_hero_has_every_clip_that_he_can_be_in():
    assert set(CLIPS) <= set(images.sprites("Knight").clips)
    for hero in ("knight", "wizard", "assassin"):
        assert {*LOW_CLIPS, "get_up"} - set(GUN_CLIPS) <= set(Outfit(hero).on_foot)


def test_every_event_has_a_sound():
    details = {
        events.Landed: [(1.0,), (1.0, True)],
        events.Stepped: [(), (True,)],
        events.Glided: [(), (True,)],
        events.Bounced: [(False,), (True,)],
        events.Hit: [(0, "Dirt", weapon) for weapon in events.Weapon],
        events.Acted: [("Dirt", "death")],
        events.Dived: [(1, chain) for chain in range(LONGEST_CHAIN + 1)],
        events.Signalled: [((0, 0), 0, True)],
        events.Wiped: [(1,)],
        events.Thawed: [((),)],
        events.Plunged: [(48,)],
        events.Popped: [(height,) for height in range(0, 300, 32)],
        events.Cleaned: [(0, "Dirt")],
    }
    kinds = {*events.Event.__subclasses__(), *events.Helped.__subclasses__()} - {events.Helped}
    for kind in kinds:
        for rest in details.get(kind, [()]):
            assert sound_of(kind((0, 0), *rest)) in sound_files()


@pytest.mark.parametrize(("clip", "least"), [("idle", 4), ("run", 8), ("slash", 4), ("shoot", 3)])
def test_the_knight_has_real_animation(clip, least):
    frames = images.sprites("Knight")[clip].by_tick
    assert len({(pygame.image.tobytes(f.image, "RGB"), f.anchor_y) for f in frames}) >= least


@pytest.mark.parametrize("name", EACH_LEVEL)
@pytest.mark.parametrize("every", [37, pytest.param(1, marks=pytest.mark.slow)])
def test_drawing_never_changes_a_run_and_the_camera_keeps_him_in_view(name, every):
    level, outcome = solved(name)
    view, undrawn, canvas = view_of(level), World(level), images.opaque((640, 360))
    whole = pygame.Rect(0, 0, level.terrain.width, level.terrain.height)
    for controls in outcome.controls:
        view.update(view.world.step(controls))
        undrawn.step(controls)
        assert whole.contains(view.camera.view)
        assert view.camera.view.contains(view.world.knight.box.clamp(whole))
        assert view.tune is None or view.tune in tunes()
        if view.tick % every == 0:
            view.draw(canvas, DEFAULT_KEYS)
    assert view.world.snapshot() == undrawn.snapshot()


def test_the_camera_looks_the_way_he_runs():
    level, outcome = solved("level1")
    view = view_of(level)
    for controls in outcome.controls[:300]:
        view.update(view.world.step(controls))
    assert view.camera.view.centerx > view.world.knight.feet[0] + 40
    for _ in range(70):
        view.update(view.world.step(Controls(left=True)))
    assert view.camera.view.centerx < view.world.knight.feet[0] - 20


@pytest.mark.parametrize("name", EACH_LEVEL)
def test_the_camera_never_lurches_up_or_down(name):
    level, outcome = solved(name)
    view = view_of(level)
    view.camera.shaking = False
    top, speed = view.camera.view.top, 0
    for controls in outcome.controls:
        view.update(view.world.step(controls))
        moved = view.camera.view.top - top
        assert abs(moved - speed) <= 3
        top, speed = top + moved, moved


def test_backing_off_while_firing_leaves_him_on_the_same_side_of_the_pointer():
    level, outcome = solved("level1")
    view = view_of(level)
    for controls in outcome.controls[:280]:
        view.update(view.world.step(controls))
    camera, knight = view.camera.view, view.world.knight
    for _ in range(70):
        pointer = camera.move(-20, 0).center
        view.update(view.world.step(Controls(left=True, shoot=True, aim=pointer)))
        assert knight.facing == 1


def test_a_sign_can_be_read_at_a_run():
    level, outcome = solved("level1")
    view, read = view_of(level), Counter()
    for controls in outcome.controls[:600]:
        view.update(view.world.step(controls))
        read[view.hud.sign] += 1
    assert max(ticks for sign, ticks in read.items() if sign) > 100


def test_each_cleaning_washes_its_own_part_and_the_last_washes_all_within_a_second():
    level, outcome = solved("level1")
    view = view_of(level)
    homes = [target.feet for target in view.world.grime]
    assert not any(view.washing.is_clean(home) for home in homes)
    grimy = colourfulness(picture(view))
    run = iter(outcome.controls)

    def clean_until(left, then):
        while len(view.world.grime) > left:
            view.update(view.world.step(next(run)))
        for _ in range(then):
            view.update([])

    clean_until(2, then=150)
    assert sorted(view.washing.is_clean(home) for home in homes) == [False, False, True]
    assert view.washing.is_clean(level.entrance.feet)
    assert colourfulness(picture(view)) > 2 * grimy
    clean_until(0, then=60)
    assert view.washing.spotless


def test_the_cistern_waits_for_the_lever():
    level, outcome = solved("boss")
    view = view_of(level)
    for controls in outcome.controls:
        view.update(view.world.step(controls))
    assert not view.washing.patches
    for _ in range(240):
        view.update([])
    assert view.washing.spotless


def test_a_players_own_tiles_get_both_moods():
    view = view_of(load_level("tests/data/tiled/same/encoding_csv.tmx"))
    floor = (100, 13 * 16 + 8 - view.camera.view.y)
    grimy = picture(view).get_at(floor)
    view.washing.spotless = True
    assert picture(view).get_at(floor) != grimy
    assert 0 <= grimy.g - grimy.b < 40 or max(grimy[:3]) < 64


def test_he_looks_different_while_invulnerable_with_flashes_on_or_off():
    for flashes in (True, False):
        view = view_of(solved("level1")[0])
        view.cast.flashes = flashes
        plain = pygame.image.tobytes(picture(view), "RGB")
        view.world.knight.invulnerable = 30
        assert pygame.image.tobytes(picture(view), "RGB") != plain
