from pathlib import Path

import pytest

from soapknights.autopilot import solve
from soapknights.loading.misplaced import warn_of_misplaced
from soapknights.rating import rate
from soapknights.tiled import Report
from soapknights.view.camera import Camera
from soapknights.world.controls import IDLE, Controls
from soapknights.world.events import KnightFell, KnightHurt
from soapknights.world.terrain import TILE
from soapknights.world.toys.pursuer import Stage
from soapknights.world.tuning import BEAT
from soapknights.world.world import World
from tests.scenes_in_text import find, happened, hold, level, until
from tests.world.test_chase import changed


def line(things="", floor="", above=(), length=120, mirrored=False, **properties):
    """It sleeps at column 4, behind him. Its line ends twelve columns short of the wall."""
    rows = [*[""] * (8 - len(above)), *("." * 9 + row for row in above)]
    rows = [row.ljust(length, ".") for row in rows]
    rows.append(f"....Z...K{things}".ljust(length - 1, ".") + "E")
    rows.append(f"#########{floor}".ljust(length, "#"))
    scene = level("\n".join(row[::-1] if mirrored else row for row in rows), **properties)
    path = (0, 0), ((length - 16) * TILE * (-1 if mirrored else 1), 0)
    return changed(scene, "SootWall", path=path)


def chase(*args, knights=1, **options):
    world = World(line(*args, **options), knights=knights)
    return world, find(world, "SootWall")


def in_full_flight(*args, **options):
    world, wall = chase(*args, **options)
    hold(world, 200, right=True)
    assert wall.stage is Stage.RUN
    return world, wall


@pytest.mark.parametrize("way", ["right", "left"])
def test_a_run_keeps_ahead_with_its_face_in_the_picture_until_the_fan_has_it(way):
    world, wall = chase(mirrored=way == "left")
    camera = Camera(world)
    while wall.stage is not Stage.CRASH:
        assert not happened(world.step(Controls(**{way: True})), KnightHurt)
        camera.follow(world, None)
        assert camera.view.left < wall.box.centerx < camera.view.right
    assert wall.number in world.done
    until(world, lambda: wall.clip == "gone")


@pytest.mark.parametrize(("beats", "caught"), [(2, False), (4, True)])
def test_he_has_time_to_sit_out_one_stamp_of_a_piston_but_not_two(beats, caught):
    world, _ = in_full_flight()
    stood = hold(world, beats * BEAT)
    assert bool(happened([*stood, *hold(world, 90, right=True)], KnightHurt)) == caught


@pytest.mark.parametrize("rows_up", [-60, 60])
def test_there_is_no_way_over_or_under_it(rows_up):
    scene = line()
    path = (0, -rows_up * TILE // 2), (100 * TILE, -rows_up * TILE // 2)
    world = World(changed(scene, "SootWall", path=path))
    hold(world, 100, right=True)
    assert happened(hold(world, 100, left=True, slide=True), KnightHurt)
    assert find(world, "SootWall").lead > 0


def test_it_waits_over_a_pit():
    world, wall = chase(floor="#" * 30 + "." * 60)
    until(world, lambda: happened(world.events, KnightFell), right=True)
    assert not happened(hold(world, 120), KnightHurt)
    assert wall.stage is Stage.WAIT


def test_it_gives_way_to_a_knight_who_turns_back_and_goes_to_sleep_again():
    world, wall = in_full_flight(floor="%" * 50 + "." * 30)
    until(world, lambda: happened(world.events, KnightFell), right=True)
    hold(world, 60)
    while wall.headway > wall.road.start:
        assert wall.lead > 0
        world.step(Controls(left=True, shoot=True, slide=True))
    until(world, lambda: wall.stage is Stage.IDLE, left=True)
    assert world.knight.health == 5


@pytest.mark.parametrize("delay", [0, 1, 2, 3])
def test_being_tossed_into_a_piston_costs_no_more_than_being_caught(delay):
    above = ["." * 20 + "III"] * 3 + [""] * 3
    world, wall = chase(above=above, Piston={"delay": delay, "beats": 4})
    piston = find(world, "Piston")
    until(world, lambda: world.knight.box.right > piston.box.left - TILE, right=True)
    until(world, lambda: wall.stage is Stage.GLOAT)
    until(world, lambda: not world.knight.invulnerable)
    assert world.knight.health == 5


def test_it_never_crushes_him_against_a_wall():
    world, wall = chase("." * 20 + "#", above=["." * 20 + "#"] * 8)
    assert len(happened(hold(world, 600, right=True), KnightHurt)) == 1
    assert wall.stage is Stage.WAIT


def test_it_takes_what_he_leaves_and_its_end_opens_a_gate():
    above = ["." * 20 + "!", *[""] * 6]
    world, wall = chase("." * 20 + "d" + "." * 26 + "G", above=above, length=60, links="Z0>G0")
    until(world, lambda: world.all_clean, right=True)
    assert find(world, "Gate").shut
    until(world, lambda: wall.stage is Stage.CRASH, right=True)
    assert not find(world, "Gate").shut


def test_with_two_knights_it_catches_only_the_one_who_lags():
    world, _ = chase(knights=2)
    while world.knights[1].health == 6:
        world.step(Controls(right=True), Controls(right=True) if world.tick < 90 else IDLE)
    assert world.knight.health == 6


def test_one_drawn_upward_is_warned_of_and_goes_to_the_right():
    scene, report = (
        changed(line(), "SootWall", path=((0, 0), (TILE, -9 * TILE))),
        Report(Path("map.tmx")),
    )
    warn_of_misplaced(line(), report)
    assert not report.warnings
    warn_of_misplaced(scene, report)
    assert "cannot go up or down" in str(report.warnings)
    assert find(World(scene), "SootWall").road.way == (1, 0)


def test_one_whose_fan_would_be_in_a_wall_is_warned_of():
    report = Report(Path("map.tmx"))
    warn_of_misplaced(line(above=["." * 104 + "###"] * 8), report)
    assert "no room for its fan" in str(report.warnings)


def production_line(mirrored=False):
    """Three stamps under a low roof, each on its own beat, and two hot plates."""
    stamps = [("I", (column, 4, 3, 2), {"dy": 3.0, "delay": delay}) for column, delay in STAMPS]
    if mirrored:
        stamps = [(k, (87 - x, *rest), own) for k, (x, *rest), own in stamps]
    roof = "".join("#" if any(0 <= x - at < 3 for at, _ in STAMPS) else "." for x in range(9, 90))
    floor = "#" * 24 + "HHH" + "#" * 19 + "HHHH"
    above = [roof] * 4 + [""] * 4
    return line("." * 30 + "d", floor, above, 90, mirrored, areas=stamps)


STAMPS = ((24, 1.0), (45, 3.0), (66, 0.0))


@pytest.mark.slow
@pytest.mark.parametrize("mirrored", [False, True])
def test_the_autopilot_gets_through_a_production_line_unhurt(mirrored):
    scene = production_line(mirrored)
    outcome, world = solve(scene), World(scene)
    assert outcome.won
    assert not [e for each in outcome.controls for e in happened(world.step(each), KnightHurt)]


@pytest.mark.slow
def test_so_does_the_model_player_with_a_knock_at_most():
    scene = production_line()
    for log in rate(scene, solve(scene).controls, tries=2).tries:
        assert log.won
        assert len(log.harms) <= 1
