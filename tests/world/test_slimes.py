import pytest

from soapknights import Controls
from soapknights.world.events import Cleaned, MudSplashed
from tests.scenes_in_text import entities, find, happened, hold, scene, until


def room(floor):
    return "\n".join(["." * len(floor)] * 7 + [floor, "#" * len(floor)])


def watch(world, kind, ticks, what, **pressed):
    thing, seen = find(world, kind), []
    for _ in range(ticks):
        world.step(Controls(**pressed))
        seen.append(what(thing))
    return seen


@pytest.mark.parametrize(("letter", "kind"), [("b", "BasicSlime"), ("p", "PatrolSlime")])
def test_a_slime_idles_notices_flinches_and_dies(letter, kind):
    world = scene(room(f".K............{letter}..."))
    slime = find(world, kind)
    assert slime.clip == "idle"
    until(world, lambda: slime.clip == "near", right=True)
    until(world, lambda: slime.clip == "hurt", shoot=True)
    until(world, lambda: slime.clip == "death", shoot=True, slash=True)
    hold(world, 31)
    assert entities(world, kind) == []


def test_a_basic_slime_hops_at_him_but_never_off_its_ledge():
    world = scene("""
        ............
        ............
        ............
        .K....b.....
        ###.######..
    """)
    hold(world, 6, right=True)
    places = watch(world, "BasicSlime", 600, lambda slime: slime.feet)
    assert min(x for x, _ in places) < 90
    assert max(y for _, y in places) == 64


@pytest.mark.parametrize(
    "picture",
    [
        "K...........\n#.#.......#.\n#.#...p...#.\n############",
        "K...........\n#...........\n#.....p.....\n#..#######..",
    ],
)
def test_a_patroller_turns_at_walls_and_at_ledges(picture):
    boxes = watch(scene(picture), "PatrolSlime", 600, lambda slime: slime.box.copy())
    assert min(box.left for box in boxes) == pytest.approx(48, abs=1)
    assert max(box.right for box in boxes) == pytest.approx(160, abs=1)


@pytest.mark.parametrize(("tiles", "shoots"), [(12, True), (13, False)])
def test_a_ranged_slime_shoots_from_up_to_twelve_tiles(tiles, shoots):
    world = scene(room(".K" + "." * (tiles - 1) + "r."))
    clips = watch(world, "RangedSlime", 50, lambda slime: slime.clip)
    assert (clips.count("windup") >= 30) is shoots
    assert bool(entities(world, "Bullet")) is shoots


def test_a_bullet_goes_to_where_he_is_and_knocks_him_back():
    world = scene("""
        ...........r.
        ...........-.
        .............
        .............
        .....K.......
        #############
    """)
    until(world, lambda: world.knight.health == 5)
    hold(world, 12)
    assert world.knight.feet[0] < 70
    assert entities(world, "Bullet") == []


def test_a_bullet_vanishes_on_the_ground():
    world = scene("""
        ...........r.
        ...........-.
        .............
        .............
        .....K.......
        #############
    """)
    until(world, lambda: world.shots)
    assert happened(hold(world, 66, right=True), MudSplashed)
    assert (entities(world, "Bullet"), world.knight.health) == ([], 6)


def test_a_ranged_slime_does_not_shoot_at_a_wall():
    world = scene("...#...\n...#...\n.K.#.r.\n#######")
    assert set(watch(world, "RangedSlime", 200, lambda slime: slime.clip)) == {"idle"}


def test_water_alone_cannot_keep_a_slime_from_throwing():
    world = scene(room(".K......r."), RangedSlime={"health": 999})
    assert "throw" in watch(world, "RangedSlime", 200, lambda slime: slime.clip, shoot=True)


@pytest.mark.parametrize(("tiles", "moves"), [(79, True), (82, False)])
def test_things_more_than_two_screens_away_sleep(tiles, moves):
    world = scene(room("K" + "." * (tiles - 1) + "p...."))
    assert (len(set(watch(world, "PatrolSlime", 30, lambda slime: slime.feet))) > 1) is moves


def test_an_enemy_that_falls_out_counts_as_defeated():
    world = scene(".K...b.\n###....")
    assert happened(hold(world, 60), Cleaned)
    assert entities(world, "BasicSlime") == []


@pytest.mark.parametrize(("letter", "kind"), [("b", "BasicSlime"), ("p", "PatrolSlime")])
def test_the_sword_shoves_a_slime_but_never_off_its_ledge(letter, kind):
    def shoved(floor):
        world = scene(f"{'.' * 9}\n{'.' * 9}\n.K.{letter}.....\n{floor}", **{kind: {"health": 99}})
        hold(world, 4, slash=True)
        start = find(world, kind).feet
        hold(world, 12)
        return find(world, kind).feet[0] - start[0]

    assert shoved("#########") > 8
    assert shoved("####.....") <= 0


def test_a_patroller_hurries_only_toward_a_knight_who_is_ahead():
    def pace(floor):
        xs = watch(scene(room(floor)), "PatrolSlime", 21, lambda slime: slime.feet[0])
        return (xs[0] - xs[-1]) / 20

    ahead, behind, far = pace("....K...p...."), pace("........p..K."), pace("K.......p....")
    assert (ahead, behind, far) == pytest.approx((1.19, 0.7, 0.7), abs=0.06)
