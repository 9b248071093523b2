"""Maps that the autopilot has never seen, each built round one difficulty."""

from dataclasses import replace

import pytest

from soapknights import World
from soapknights.autopilot import Tricks, pilot, solve
from soapknights.autopilot.bench import Bench
from soapknights.autopilot.errands import Errand
from soapknights.autopilot.navigator import Navigator
from soapknights.commands.common import failures, solve_aloud
from soapknights.world.events import KnightHurt
from soapknights.world.level import Placement
from tests.scenes_in_text import find, happened, hold, open_air

WINNABLE = {
    "every slime": open_air("""
        .K....d....b.......p.....#......r....E.
        #######################################
    """),
    "gaps and pillars": open_air("""
        .K.............................d..E.
        ####.....#......#.....##......######
    """),
    "backtracking": open_air("""
        .d.#................#...........#...d.
        ...#................#...........#.....
        ---#................#...........#..---
        ...#.........K.E................#.....
        ......................................
        ......................................
        ######################################
    """),
    "planks up and down": open_air("""
        ....d.....#.......
        ..######..#.......
        ..........#.......
        ..........#.......
        ---.......#.......
        ..........#.......
        ..........#.......
        ....----..#.......
        ..........#.......
        .K........#.......
        ######--###.......
        ..................
        ...............E..
        ##################
    """),
    "an overhang": open_air("""
        .E.........
        #####......
        ...........
        .K.........
        #####......
    """),
    "a low tunnel and a narrow shaft": open_air("""
        ....##########
        ..............
        .K............
        #########.####
        #########.####
        #########.####
        ..............
        .E.d..........
        ##############
    """),
    "bubbles over mud": open_air("""
        ...........................E.
        ..........................###
        ..........................###
        ..........................###
        .K.......O.......O......O.###
        ###~~~~~~~~~~~~~~~~~~~~~~~###
        #############################
    """),
    "a ferry": open_air(
        """
        .K...............................d.E.
        ####..=........................######
        """,
        MovingPlatform={"dx": 21.0},
    ),
    "two ferries": open_air(
        """
        .K.....................................E.
        ####..=.........=.........=...........###
        """,
        MovingPlatform={"dx": 8.0},
    ),
    "a lift": open_air(
        "\n".join(
            ["..........b..E."] + ["........#######"] * 12 + [".K......#######", "#####=..#######"]
        ),
        MovingPlatform={"dy": -12.0},
    ),
    "a gap that needs the hover": open_air("""
        .K..................E.
        #####............#####
    """),
    "a wall that needs the bubble slash": open_air(
        "\n".join(["..........E."] + ["........####"] * 8 + [".K...O..####", "############"])
    ),
    "dirt that only a jumping shot reaches": open_air(
        "\n".join(["..d......"] + ["........."] * 11 + [".K.....E.", "#########"])
    ),
    "a one-way drop with dirt nearer below": open_air(
        "\n".join(
            [".d......................K....", "##########################..#"]
            + ["##########################..#"] * 6
            + ["#" * 20 + "........#", "#" * 20 + ".E.d....#", "#" * 29]
        )
    ),
    "dirt down a well that he could not leave": open_air(
        "\n".join(
            [".K..............E."] + ["#######....#######"] * 5 + ["#######..d.#######", "#" * 18]
        )
    ),
    "a door in the air": open_air("""
        ......E..
        .........
        .........
        .K.......
        #########
    """),
}


def replayed(scene, outcome):
    world = World(scene)
    return world, [event for controls in outcome.controls for event in world.step(controls)]


@pytest.mark.parametrize("name", WINNABLE)
def test_it_wins_unhurt_and_the_win_replays(name):
    outcome = solve(WINNABLE[name])
    world, events = replayed(WINNABLE[name], outcome)
    assert (outcome.won, outcome.unreached, world.status) == (True, (), "won")
    assert not happened(events, KnightHurt)


def test_it_wades_through_mud_when_there_is_no_other_way():
    assert solve(open_air(f".K{'.' * 22}E.\n###{'~' * 20}###\n{'#' * 26}")).won


@pytest.mark.parametrize(
    "name", ["a gap that needs the hover", "a wall that needs the bubble slash"]
)
def test_without_tricks_it_does_not_use_them(name):
    assert not solve(WINNABLE[name], tricks=Tricks.NONE).won


def test_it_names_all_that_it_cannot_reach_and_cleans_the_rest():
    scene = open_air("""
        ..........#####.#####.#####
        ..........#...#.#...#.#...#
        ..........#...#.#...#.#...#
        .K...d....#.d.#.#.b.#.#.E.#
        ###########################
    """)
    outcome = solve(scene)
    assert not outcome.won
    assert [(each.kind, each.feet[0] // 16) for each in outcome.unreached] == [
        ("Dirt", 12),
        ("BasicSlime", 18),
        ("Exit", 24),
    ]
    assert len(replayed(scene, outcome)[0].grime) == 2


def test_it_does_not_wait_for_a_queen_who_will_never_wake():
    rows = ["." * 14 + "Q..", "." * 12 + "#" * 5] + ["." * 17] * 12 + ["LKd" + "." * 14, "#" * 17]
    rows = [row[:4] + "#" + row[5:] for row in rows]
    outcome = solve(open_air("\n".join(rows)))
    assert [each.kind for each in outcome.unreached] == ["Queen"]


def test_a_drop_is_not_blamed_for_what_was_in_reach_before_it():
    scene = WINNABLE["a one-way drop with dirt nearer below"]
    pile = Placement("Dirt", (40, -400), id=99)
    assert solve(replace(scene, placements=(*scene.placements, pile))).unreached == (pile,)


def test_it_puts_off_each_of_several_drops():
    rows = []
    for storey in range(4):
        hall = ".d" + "." * 24 + ("K..." if storey == 0 else "E..." if storey == 3 else "....")
        floor = "#" * 30 if storey == 3 else "#" * 28 + ".."
        rows += ["." * 30] * 2 + [hall] + [floor] * 4
    assert solve(open_air("\n".join(rows))).won


def test_out_of_patience_it_says_that_it_gave_up(monkeypatch):
    monkeypatch.setattr(pilot, "_PATIENCE", 10)
    (line,) = failures("mine.tmx", solve(WINNABLE["a ferry"]))
    assert line.startswith("mine.tmx: the autopilot gave up before it had tried every way; Dirt")


@pytest.mark.parametrize("in_prose", [True, False])
def test_with_no_terminal_progress_goes_beside_prose_but_not_data(capsys, in_prose):
    solve_aloud(WINNABLE["a door in the air"], in_prose=in_prose)
    out, err = capsys.readouterr()
    assert ("cleaned" in out, "cleaned" in err) == (in_prose, not in_prose)


def test_it_reports_progress():
    reports = []
    solve(WINNABLE["every slime"], report=reports.append)
    assert (reports[0].cleaned, reports[-1].cleaned, reports[-1].total) == (0, 4, 4)


@pytest.mark.parametrize("strides", range(6, 12))
def test_a_search_can_begin_in_mid_stride_the_wrong_way(strides):
    world = World(open_air(".E..........K..........\n#######################"))
    hold(world, strides, right=True)
    errand = Errand([], prizes=[find(world, "Exit").box])
    assert Navigator(world, Tricks.NONE).find(Bench.of(world), errand)
