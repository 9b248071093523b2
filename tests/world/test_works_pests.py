"""The soot bat, the ember and the stoker."""

from itertools import groupby, product

import pytest

from soapknights.rating.screens import view_of
from soapknights.world.coal import Coal, Lob
from soapknights.world.controls import IDLE, Controls
from soapknights.world.enemies import ember, stoker
from soapknights.world.events import Acted, Batted, Bottled, Bounced, Hit, KnightHurt, Rang, Weapon
from soapknights.world.terrain import TILE
from soapknights.world.world import World
from tests.levels.runs import sampled
from tests.scenes_in_text import LETTERS, find, happened, hold, level, open_air, rows, scene, until
from tests.world.test_pests import STURDY, cut_down, drop_on, room, spray


def meet(letter, knights=1, areas=(), **shape):
    world = World(level(room(letter, **shape), areas=areas), knights=knights)
    return world, find(world, LETTERS[letter])


def terraces(rise, gap, roof=14):
    """A stoker on a ledge so many tiles above the knight's, or below it."""
    low = 16
    tops = low - max(-rise, 0), low - max(rise, 0)
    cells = [["." for _ in range(gap + 8)] for _ in range(low + 1)]
    for top, column, letter in zip(tops, (3, 3 + gap), "Kk", strict=True):
        cells[top][column - 1 : column + 2] = "###"
        cells[top - 1][column] = letter
    if (row := min(tops) - roof - 1) >= 0:
        cells[row] = ["#"] * (gap + 8)
    return scene("\n".join(map("".join, cells)))


def wake(world):
    hold(world, 1, shoot=True)


def begun(events, clip):
    return [event for event in happened(events, Acted) if event.clip == clip]


def slashes_that(world, works, ticks):
    """The longest run of ticks on which one slash, and nothing else, has that result."""
    results = []
    for _ in range(ticks):
        twin = world.copy()
        events = hold(twin, 1, slash=True) + hold(twin, 11)
        if happened(events, Batted):
            events += hold(twin, 60)
        results.append(works(events) and twin.knight.health == twin.knight.full_health)
        world.step()
    return max((len(list(run)) for good, run in groupby(results) if good), default=0)


# All three


@pytest.mark.parametrize("letter", "tek")
@pytest.mark.parametrize("place", sampled([(8, 15), *product((2, 3, 5, 9), (3, 5, 8))]))
@pytest.mark.parametrize("button", ["shoot", "slash"])
def test_one_button_on_the_spot_never_beats_it(letter, place, button):
    gap, height = place
    height += 2 * (letter == "t")  # A sleeper within reach is his for one slash.
    world, foe = meet(letter, gap=gap, height=height)
    for _ in range(700):
        world.step(Controls(**{button: True}, aim=foe.box.center, assists=STURDY))
    assert foe.health


@pytest.mark.parametrize("letter", "tek")
def test_it_hurts_a_knight_who_stands_there_but_winds_up_first(letter):
    world, foe = meet(letter, gap=4)
    wake(world)
    clips = []
    while not happened(world.step(), KnightHurt) and world.tick < 400:
        clips.append(foe.clip)
    assert world.knight.health == 5
    assert clips.count("windup") >= 30


@pytest.mark.parametrize("letter", "tek")
def test_it_goes_for_the_second_knight(letter):
    world, _ = meet(letter, knights=2, gap=4, width=60)
    world.knight.box.x = TILE
    world.step(IDLE, Controls(shoot=True))
    hold(world, 200)
    assert world.knights[1].health < world.knights[0].health == 6


@pytest.mark.parametrize("letter", "tk")
@pytest.mark.parametrize(
    "place", sampled([(4, 17), *product((1, 9, 13, 22), (-12, -5, 9, 14, 25))])
)
def test_it_never_winds_up_off_the_screen(letter, place):
    across, up = place
    areas = [("K", (30, 39, 1, 1), {}), (letter, (30 - across, 39 - up, 1, 1), {})]
    cells = [["."] * 60 for _ in range(70)]
    cells[40][29:32] = "---"
    cells[40 - up][29 - across : 32 - across] = "---" if letter == "k" else "..."
    world = World(level("\n".join(map("".join, cells)), areas=areas))
    foe, wound_up = find(world, LETTERS[letter]), False
    for _ in range(150):
        if begun(world.step(Controls(shoot=True)), "windup"):
            wound_up = True
            assert view_of(world).contains(foe.box)
    assert wound_up or (letter, place) not in (("t", (4, 17)), ("k", (9, 9)))


@pytest.mark.parametrize(("letter", "taken"), [("t", True), ("e", True), ("k", False)])
def test_a_bubble_carries_off_the_small_ones(letter, taken):
    row = 3 if letter == "t" else 4
    areas = [(letter, (9, row, 1, 1), {})]
    world = World(open_air(".K..Y.........\n##############", areas=areas))
    events = hold(world, 6, shoot=True, assists=STURDY) + hold(world, 150, assists=STURDY)
    assert bool(happened(events, Bottled)) == taken == world.all_clean


# The soot bat


def test_a_bat_sleeps_through_all_but_the_gun():
    world, bat = meet("t", gap=2, height=8)
    for pressed in ({"slash": True}, {"jump": True}, {"right": True}, {"left": True}):
        assert not begun(hold(world, 40, **pressed), "windup")
    assert bat.clip == "idle"
    wake(world)
    assert bat.clip == "windup"


def test_it_hovers_where_it_has_no_roof():
    assert meet("t")[1].clip == "hover"


def test_a_wall_keeps_the_noise_from_it():
    world = scene(rows(("...#....", 3), (".K.#.t..", 1), ("########", 1)))
    assert not begun(hold(world, 60, shoot=True), "windup")


def test_it_swoops_at_where_he_fired_and_goes_back_to_bed():
    world, bat = meet("t", height=8)
    roost, fired_from = bat.box.center, world.knight.box.copy()
    wake(world)
    hold(world, 24, left=True)
    until(world, lambda: bat.clip == "puzzled")
    assert fired_from.collidepoint(bat.box.center)
    until(world, lambda: bat.clip == "idle")
    assert (bat.box.center, world.knight.health) == (roost, 6)


@pytest.mark.parametrize("place", sampled([(0, 17), *product((0, 1, 2, 5, 9), (3, 6, 11, 17))]))
def test_it_comes_down_to_the_sword_with_time_to_spare(place):
    across, up = place
    picture = rows(("." * 30, 19), ("." * 10 + "K" + "." * 19, 1), ("#" * 30, 1))
    world = World(level(picture, areas=[("t", (10 + across, 19 - up, 1, 1), {})]))
    wake(world)
    until(world, lambda: find(world, "SootBat").clip == "swoop")
    assert slashes_that(world, lambda events: happened(events, Hit), 75) >= 12


def test_a_down_slash_washes_it_and_bounces_him():
    world, bat = meet("t")
    assert happened(drop_on(world, bat), Bounced)
    assert not bat.health


def test_water_makes_it_sneeze_once_on_its_way_home():
    world, bat = meet("t")
    wake(world)
    hold(world, 24, left=True)
    until(world, lambda: bat.clip == "puzzled")
    events = []
    while bat.clip != "windup":
        events += world.step(Controls(shoot=True, aim=bat.box.center))
    assert len(begun(events, "sneeze")) == 1
    assert bat.health == bat.full_health


def test_a_colony_takes_turns():
    world = scene(
        rows(
            ("#" * 16, 1),
            ("..t..t.....t....", 1),
            ("." * 16, 6),
            (".......K" + "." * 8, 1),
            ("#" * 16, 1),
        )
    )
    wake(world)
    starts = [world.tick for _ in range(130) if begun(world.step(), "swoop")]
    assert len(starts) == 3
    assert min(starts[1] - starts[0], starts[2] - starts[1]) >= 30


def test_a_flood_moves_its_roost_up():
    areas = [("P", (12, 3, 6, 5), {}), ("t", (15, 5, 1, 1), {})]
    world = World(level(rows(("." * 18, 7), (".K" + "." * 16, 1), ("#" * 18, 1)), areas=areas))
    hold(world, 120)
    assert find(world, "SootBat").box.centery < 3 * TILE


# The ember


def test_alight_it_turns_the_sword_and_burns_a_slide():
    world, foe = meet("e", gap=2)
    assert happened(hold(world.copy(), 12, slash=True), Rang)
    assert happened(hold(world, 12, slide=True, right=True), KnightHurt)
    assert foe.health == foe.full_health


def test_doused_it_runs_but_can_be_caught():
    world, foe = meet("e")
    spray(world, foe, lambda: foe.doused)
    start = foe.box.x
    hold(world, 45)
    assert foe.box.x > start + 2 * TILE
    cut_down(world, foe)
    assert not foe.health


def test_a_slide_washes_a_doused_one():
    world, foe = meet("e", gap=3)
    spray(world, foe, lambda: foe.doused)
    hold(world, 20, slide=True, right=True)
    assert (foe.health, world.knight.health) == (0, 6)


def test_it_relights_after_a_warning_however_much_he_sprays():
    world, foe = meet("e")
    spray(world, foe, lambda: foe.doused)
    clips = []
    while foe.doused:
        world.step(Controls(shoot=True, aim=foe.box.center))
        clips.append(foe.clip)
    assert len(clips) == ember.DOUSED_TICKS
    assert clips[-31:] == ["kindle"] * 30 + ["flare"]


@pytest.mark.parametrize(("floor", "runs"), [("####HH######", True), ("####HH.#####", False)])
def test_it_runs_for_a_hotplate_even_toward_him_but_not_over_a_pit(floor, runs):
    world = World(open_air(f"..K.......e.......\n{floor}######", Ember={"damage": 0}))
    foe = find(world, "Ember")
    spray(world, foe, lambda: foe.doused)
    start = foe.box.x
    assert bool(begun(hold(world, 90), "flare")) == runs == (foe.box.x < start)


def test_a_lit_one_relights_its_friend():
    world = World(open_air(".K.....e......e.....\n" + "#" * 20))
    first = find(world, "Ember")
    spray(world, first, lambda: first.doused)
    assert until(world, lambda: not first.doused) < ember.DOUSED_TICKS - ember.KINDLING_TICKS


def test_it_floats_in_clean_water_and_stays_out():
    world, foe = meet("e", gap=12, height=6, areas=[("P", (18, 3, 6, 4), {})])
    hold(world, 2 * ember.DOUSED_TICKS)
    assert foe.doused
    assert foe.box.top < 3 * TILE < foe.box.bottom


def test_it_keeps_to_its_ledge_lit_or_doused():
    world = World(open_air(".....K...e....\n######..####.."))
    foe = find(world, "Ember")
    for shoot in (False, True):
        for _ in range(250):
            world.step(Controls(shoot=shoot))
            assert 8 * TILE <= foe.box.left < foe.box.right <= 12 * TILE


def test_a_coal_that_bursts_beside_it_relights_it():
    world, foe = meet("e", gap=9)
    spray(world, foe, lambda: foe.doused)
    until(world, lambda: foe.clip == "cower")
    world.throw(Coal(Lob((foe.box.centerx, foe.box.top - TILE), foe.feet, 10), 1))
    assert begun(hold(world, 14), "flare")


# The stoker and his coals


def test_his_tub_stops_the_sword_and_the_gun_and_he_ducks():
    world, foe = meet("k", gap=3)
    until(world, lambda: foe.clip == "watch" and world.shots)
    assert happened(hold(world, 10, slash=True), Rang)
    assert not happened(hold(world, 30, shoot=True), Hit)
    assert (foe.clip, foe.health) == ("duck", foe.full_health)


@pytest.mark.parametrize(
    "place",
    sampled([(5, 8, 14), *product((-6, -3, 0, 3, 9), (4, 8, 12), (14,)), (0, 7, 3), (2, 7, 4)]),
)
def test_a_plain_slash_bats_a_coal_back_to_him_with_time_to_spare(place):
    world = terraces(*place)
    until(world, lambda: world.shots)
    [coal] = world.shots
    hold(world, int(coal.lob.ticks) - 26)

    def returned(events):
        return [hit.weapon for hit in happened(events, Hit)] == [Weapon.BATTED]

    assert slashes_that(world, returned, 26) >= 12


def test_a_batted_coal_leaves_him_open_to_the_gun():
    world, foe = meet("k", gap=7)
    until(world, lambda: any(coal.frame > coal.lob.ticks - 12 for coal in world.shots))
    hold(world, 1, slash=True)
    until(world, lambda: foe.clip == "dazed", limit=60)
    assert foe.health == foe.full_health - stoker.COAL_DAMAGE
    hold(world, 70, shoot=True)
    assert not foe.health


def test_a_coal_can_be_given_another_home():
    world, foe = meet("k", gap=14)
    x, y = world.knight.box.center
    world.throw(Coal(Lob((x + 80, y - 60), (x, y), 40), 1, home=foe.box.midtop))
    hold(world, 28)
    hold(world, 1, slash=True)
    assert happened(hold(world, 60), Hit)


def test_his_head_and_his_back_are_bare_until_he_has_vaulted_round():
    world, foe = meet("k", gap=3)
    assert happened(drop_on(world, foe), Hit)
    world.knight.return_to((foe.box.right + TILE, foe.box.bottom), world.course, world.tick)
    world.knight.facing = -1
    hold(world, 20)
    assert happened(hold(world, 10, slash=True), Hit)
    until(world, lambda: foe.facing > 0)
    assert happened(hold(world, 10, slash=True), Rang)


def test_he_lobs_over_a_wall_but_not_through_a_gate():
    for wall, throws in ((("....#.....", 2), True), (("....G.....", 7), False)):
        middle = wall[0][4]
        picture = rows(
            ("#" * 10, 1), ("." * 10, 7 - wall[1]), wall, (f".K..{middle}...k.", 1), ("#" * 10, 1)
        )
        assert bool(happened(hold(scene(picture), 200), KnightHurt)) == throws


def test_under_water_he_throws_nothing():
    world, foe = meet("k", height=6, areas=[("P", (16, 4, 6, 3), {})])
    assert not begun(hold(world, 300), "throw")
    assert foe.clip == "dazed"


def test_a_sponge_throws_him_out_of_cover():
    picture = rows(
        ("." * 10, 9), ("....k.....", 1), ("...sss....", 1), (".K.sss....", 1), ("#" * 10, 1)
    )
    world = scene(picture, Sponge={"soaked": True})
    hold(world, 10, slash=True)
    assert find(world, "Stoker").clip == "dazed"
