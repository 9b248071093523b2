"""Maps that the autopilot has never seen, which need the links, the slide or a thing's advice."""

from dataclasses import replace

import pytest

from soapknights import World
from soapknights.autopilot import Tricks, solve
from soapknights.world.advice import Advice
from soapknights.world.classes import PLACEABLE
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.enemies.grime import Stats
from soapknights.world.events import KnightHurt, Weapon
from soapknights.world.geometry import distance
from soapknights.world.thing import OPENS, Strikable
from tests.levels.runs import played
from tests.scenes_in_text import happened, level, open_air, rows

HALLS = """
    ###################################
    ........G.......G.......G..........
    ........G.......G.......G..........
    .d..b...G..K..d.G...p...G...d....E.
    ###################################
"""
LINKED = {
    "a chain that doubles back": level(HALLS, links="d1>G1 p0>G0 b0>G2 d0>G2"),
    "a gate that opens the others": level(HALLS, links="d1>G0 G0>G1 G1>G2"),
    "a duck for a key": level(HALLS.replace("K..d", "K..u"), links="u0>G0 b0>G1 p0>G2"),
    "a lift to start": open_air(
        "\n".join(
            ["..............E"] + ["........#######"] * 12 + [".K.d....#######", "#####=..#######"]
        ),
        links="d0>=0",
        MovingPlatform={"dy": -12.0},
    ),
    "a fountain to run": open_air(
        "\n".join(["..............E"] + ["......F...#####"] * 12 + [".K.d..F...#####", "#" * 15]),
        links="d0>F0",
    ),
    "a hatch to cross before it opens": open_air(
        "\n".join(
            ["K.d" + "." * 44 + "d.", "####" + "G" * 40 + "#####"]
            + ["####" + "." * 40 + "#####"] * 12
            + ["####.E" + "." * 38 + "#####", "#" * 49]
        ),
        links="d0>G0",
    ),
}
SLID = {
    "a long tunnel with dirt in it": level(
        """
        ....######################....
        ....######################....
        .K.................d........E.
        ##############################
    """.replace("....#", "#####", 1).replace("#....", "#####", 1)
    ),
    "a slot in a wall": level("""
        ##############
        ......###.....
        ......###.....
        ..............
        ......###.....
        .K....###...E.
        ##############
    """),
    "a gap beyond the hover": open_air(f".K{'.' * 26}E.\n######{'.' * 17}#######"),
    "a gap that needs a chain on washed floor": open_air(
        f".K{'.' * 72}E.\n{'%' * 44}{'.' * 22}##########"
    ),
}


def wins_unhurt(scene, **how):
    world, events = played(scene, solve(scene, **how).controls)
    return world.status == "won" and not happened(events, KnightHurt)


@pytest.mark.parametrize("name", LINKED)
def test_it_plans_through_links(name):
    assert wins_unhurt(LINKED[name])


def test_it_says_no_when_a_gates_own_key_is_behind_it():
    outcome = solve(level(HALLS, links="d1>G0 d0>G1 d2>G2"))
    assert (outcome.won, outcome.gave_up) == (False, False)
    assert [(each.kind, each.feet[0] // 16) for each in outcome.unreached] == [
        ("Dirt", 28),
        ("Exit", 33),
    ]


@pytest.mark.parametrize("name", SLID)
def test_it_slides_where_nothing_else_will_do(name):
    assert wins_unhurt(SLID[name])
    assert not solve(SLID[name], tricks=Tricks.ALL ^ Tricks.SLIDE).won


def test_it_visits_the_waypoints_in_their_order():
    scene = open_air(f"w{'.' * 9}K.E{'.' * 9}w\n{'#' * 23}")
    first, *rest = scene.placements
    scene = replace(scene, placements=(replace(first, properties={"order": 2}), *rest))
    world = World(scene)
    xs = [(world.step(each), world.knight.feet[0])[1] for each in solve(scene).controls]
    assert (world.status, max(xs) > 340, min(xs) < 24) == ("won", True, True)
    assert xs.index(max(xs)) < xs.index(min(xs))


def test_it_does_not_search_for_a_waypoint_behind_its_gate():
    picture = rows(
        ("." * 60 + "G.....", 9), ("." * 42 + "K..............d..G.w.E.", 1), ("#" * 66, 1)
    )

    def work(links):
        reports = []
        assert solve(level(picture, links), report=reports.append).won
        return len(reports)

    assert work("d0>G0 w0>G0") < work("d0>G0")


class Clam(Enemy):
    """Shut until he is near, and then only the sword will do."""

    stats = Stats(size=(20, 14), health=12, damage=1)
    clips = ("shut", "open", "death")

    @property
    def vulnerable(self):
        return self.health > 0 and self.clip == "open"

    def advice(self):
        return Advice.SLASH if self.clip == "open" else Advice.APPROACH

    def live(self, world):
        self.play("open" if distance(self.feet, world.quarry(self.box).feet) < 48 else "shut")

    def take_hit(self, world, damage, weapon, at, push):
        if weapon is Weapon.SWORD:
            super().take_hit(world, damage, weapon, at, push)


class Sulk(Clam):
    """Says that it will open soon, and never does."""

    def advice(self):
        return Advice.WAIT

    def live(self, world):
        pass


class Bell(Strikable):
    size = (16, 16)
    properties = (OPENS,)

    def advice(self):
        return Advice.SPRAY

    def take_hit(self, world, damage, weapon, at, push):
        if self.number not in world.done:
            world.mark_done(self.number)


def with_dirt_as(kind, scene, monkeypatch):
    monkeypatch.setitem(PLACEABLE, kind.__name__, kind)
    swapped = (replace(p, kind=kind.__name__) if p.kind == "Dirt" else p for p in scene.placements)
    return replace(scene, placements=tuple(swapped))


def test_it_follows_a_new_enemys_own_advice(monkeypatch):
    assert wins_unhurt(with_dirt_as(Clam, open_air(f"KE{'.' * 14}d.\n{'#' * 18}"), monkeypatch))


def test_it_does_not_wait_for_ever(monkeypatch):
    outcome = solve(with_dirt_as(Sulk, open_air("KE...d.\n#######"), monkeypatch))
    assert ([each.kind for each in outcome.unreached], outcome.gave_up) == (["Sulk"], False)
    assert len(outcome.controls) < 6000


def test_it_takes_a_new_switch_for_a_prize(monkeypatch):
    scene = level("#########\nd....G...\n..K..G..E\n#########", links="d0>G0")
    assert wins_unhurt(with_dirt_as(Bell, scene, monkeypatch))
