"""An enemy's `speed`, and a maker's own `sheet` for it."""

import pygame
import pytest

from soapknights import World, load_level
from soapknights.autopilot import solve
from soapknights.devices.images import Tint
from soapknights.loading import source_files
from soapknights.view import costumes
from soapknights.view.cast import Cast
from soapknights.view.easing import Easing
from soapknights.world.classes import PLACEABLE
from soapknights.world.enemies.enemy import SHEET, SPEED
from soapknights.world.recording import fingerprint
from tests.levels.runs import sampled
from tests.scenes_in_text import LETTERS, find, hold, level, rows, until
from tests.text_maps import write_map
from tests.view.test_toys import VIEW

PACED = [name for name, kind in PLACEABLE.items() if SPEED in kind.properties]
DRESSED = [name for name, kind in PLACEABLE.items() if SHEET in kind.properties]
ROWS = ("red", "yellow", "blue", "green")
NOSE = pygame.Color("black")


def arena(kind):
    letter = next(letter for letter, name in LETTERS.items() if name == kind)
    return rows(("." * 24, 9), (f"....K...{letter}.............E.", 1), ("#" * 24, 1))


def draw_sheet(path, colours=ROWS):
    """Two frames a row, and an empty third. Each has a nose on its right."""
    sheet = pygame.Surface((96, 32 * len(colours)), pygame.SRCALPHA)
    for row, colour in enumerate(colours):
        for x in (0, 32):
            sheet.fill(colour, (x + 4, row * 32 + 8, 24, 24))
            sheet.fill(NOSE, (x + 28, row * 32 + 12, 4, 4))
    path.parent.mkdir(exist_ok=True)
    pygame.image.save(sheet, path)
    return path


def with_properties(folder, kind="BasicSlime", **properties):
    path = write_map(folder / "mine.tmx", arena(kind))
    listed = "".join(f'<property name="{k}" value="{v}"/>' for k, v in properties.items())
    before, rest = path.read_text().split(f'type="{kind}"')
    rest = rest.replace("/>", f"><properties>{listed}</properties></object>", 1)
    path.write_text(f'{before}type="{kind}"{rest}')
    return load_level(path)


def pictures(world, enemy, tint=None):
    cast = Cast(world)
    cast.tints = {enemy.number: (tint, world.tick + 1)} if tint else {}
    cast.blits(world, VIEW, world.tick)
    return next(blits for actor, blits in cast.shown if actor is enemy)


def colour_of(world, enemy, tint=None):
    ((image, _),) = pictures(world, enemy, tint)
    return image.get_at((image.width // 2, image.height - 2))


@pytest.mark.parametrize("kind", sorted({*PACED} - {"Gull", "SootBat"}))
def test_speed_is_a_scale_on_an_enemys_own_time(kind):
    def after(ticks, speed):
        world = World(level(arena(kind), **{kind: {"speed": speed}}))
        world.knight.invulnerable = 1000
        enemy = find(world, kind)
        hold(world, ticks)
        return enemy.feet, enemy.clip, enemy.frame

    assert after(30, 3) == after(90, 1) == after(360, 0.25) != after(30, 1)


@pytest.mark.parametrize("delay", range(4))
def test_a_slow_bat_hears_a_single_shot(delay):
    world = World(level(arena("SootBat"), SootBat={"speed": 0.25}))
    hold(world, delay)
    hold(world, 1, shoot=True)
    hold(world, 6)
    assert find(world, "SootBat").clip in ("flit", "windup")


def test_a_slow_enemy_is_drawn_moving_between_its_steps():
    world, easing = World(level(arena("Walrus"), Walrus={"speed": 0.25})), Easing()
    walrus, shown = find(world, "Walrus"), []
    until(world, lambda: walrus.clip == "charge" and abs(walrus.vx) > 3)
    for _ in range(8):
        world.step()
        easing.update(world, VIEW)
        shown.append(walrus.feet[0] + easing.lag(walrus)[0])
    assert shown == sorted(shown, reverse=True)
    assert len({*shown}) >= 6


@pytest.mark.parametrize("case", sampled([(kind, each) for kind in PACED for each in (0.5, 2)]))
def test_the_autopilot_beats_each_at_another_speed(case):
    kind, speed = case
    assert solve(level(arena(kind), **{kind: {"speed": speed}})).won


@pytest.mark.parametrize(
    "note",
    [
        {"speed": "fast"},
        {"speed": 60},
        {"frame": "first"},
        {"sheet": "see page 3"},
        {"sheet": "mine.tmx"},
        {"sheet": "own.png"},
        {"sheet": "own.png", "frame": 20},
        {"sheet": "own.png", "frame": 1},
        {"sheet": "huge.png"},
    ],
)
def test_a_value_that_cannot_be_used_is_a_warning_and_changes_nothing(tmp_path, note):
    draw_sheet(tmp_path / "own.png")
    pygame.image.save(pygame.Surface((20_000, 1)), tmp_path / "huge.png")
    noted = with_properties(tmp_path, **note)
    (warning,) = noted.warnings
    assert "ignored" in warning
    assert noted.placements == with_properties(tmp_path).placements


def test_a_sheet_is_a_source_file_and_no_part_of_the_fingerprint(tmp_path):
    sheet = draw_sheet(tmp_path / "art" / "own.png")
    dressed = with_properties(tmp_path, sheet="art/own.png", frame=32, speed=1)
    assert (dressed.warnings, sheet in source_files(dressed)) == ((), True)
    assert fingerprint(dressed) == fingerprint(with_properties(tmp_path))
    assert fingerprint(dressed) != fingerprint(with_properties(tmp_path, speed=2))


def test_a_sheet_outside_its_pack_is_not_read(tmp_path):
    draw_sheet(tmp_path / "own.png", ["red"])
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "pack.toml").touch()
    assert "outside the pack" in with_properties(tmp_path / "pack", sheet="../own.png").warnings[0]


def test_a_templates_sheet_is_found_from_the_template(tmp_path):
    sheet = draw_sheet(tmp_path / "art" / "own.png", ["red"])
    sheet.with_suffix(".tx").write_text(
        '<template><object><properties><property name="sheet" type="file" value="own.png"/>'
        "</properties></object></template>"
    )
    path = write_map(tmp_path / "mine.tmx", arena("Crust"))
    path.write_text(path.read_text().replace('type="Crust"', 'type="Crust" template="art/own.tx"'))
    assert sheet in source_files(load_level(path))


def test_each_row_shows_at_its_moment_and_mirrors_and_flashes(tmp_path):
    draw_sheet(tmp_path / "own.png")
    world = World(with_properties(tmp_path, sheet="own.png", frame=32))
    slime = find(world, "BasicSlime")
    ((image, at),) = pictures(world, slime)
    assert (image.get_rect(topleft=at).midbottom, image.get_at((1, 13))) == (slime.feet, NOSE)
    assert costumes.clips_of(slime.placement.costume)[0].ticks == 2 * costumes.FRAME_TICKS
    seen = [colour_of(world, slime, Tint.WHITE), colour_of(world, slime)]
    until(world, lambda: slime.clip == "crouch")
    seen.append(colour_of(world, slime))
    slime.toss(world, 1)
    seen.append(colour_of(world, slime))
    slime.run_over(world)
    seen.append(colour_of(world, slime))
    assert seen == [pygame.Color(each) for each in ("white", *ROWS)]


@pytest.mark.parametrize("kind", sampled(DRESSED))
def test_any_enemy_can_wear_one_row_through_a_whole_fight(tmp_path, kind):
    draw_sheet(tmp_path / "own.png", ["red"])
    scene = with_properties(tmp_path, kind, sheet="own.png")
    world = World(scene)
    enemy = find(world, kind)
    assert len(pictures(world, enemy)) == (3 if kind == "Gull" else 1)
    for controls in solve(scene).controls:
        world.step(controls)
        assert not enemy.health or pictures(world, enemy)
    assert not enemy.health


def test_the_clips_that_choose_a_row_are_those_of_enemies():
    clips = {clip for kind in DRESSED for clip in PLACEABLE[kind].clips}
    assert {*costumes.WINDING_UP, *costumes.HELPLESS} <= clips
