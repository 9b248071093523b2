"""Maps as a maker might draw them, with no thought for the autopilot. Each can be won."""

from dataclasses import replace

from soapknights.world.terrain import TILE
from tests.scenes_in_text import level, rows


def room(*runs, sky=6, **settings):
    """Rows, each alone or with a count, under some sky. A short row runs on as it ends."""
    runs = [(run, 1) if isinstance(run, str) else run for run in runs]
    width = max(len(row) for row, _ in runs)
    padded = [(row.ljust(width, row[-1]), count) for row, count in ((".", sky), *runs)]
    return level(rows(*padded), **settings)


def along(scene, kind, *points):
    """With the first of that kind drawn as a line through those cells."""
    old = next(each for each in scene.placements if each.kind == kind)
    x, y = points[0]
    path = tuple(((px - x) * TILE, (py - y) * TILE) for px, py in points)
    new = replace(old, feet=(x * TILE, y * TILE), size=(0, 0), path=path)
    return replace(scene, placements=tuple(new if e is old else e for e in scene.placements))


# By the class that each is about.
AWKWARD = {
    "Bubble: under a roof, round a corner": room(
        "..E.",
        ("##########.", 2),
        (".", 2),
        "............O...",
        (".", 4),
        "......O.",
        (".", 3),
        ".K..........O.",
        "#",
    ),
    "MudPool: stepping stones under a low roof": room(
        ("#", 1),
        (".", 3),
        ".K...........................E.",
        "###~~~~#~~~~#~~~~#~~~~#~~~~####",
        "#",
    ),
    "MovingPlatform: two ferries out of step": room(
        ".K" + "." * 62 + "E.",
        "####.=" + "." * 28 + "." * 28 + "####",
        MovingPlatform={"dx": 24.0, "speed": 5.0},
        areas=[("=", (33, 7, 3, 1), {"dx": 25.0, "speed": 4.5})],
    ),
    "MovingPlatform: a ferry that goes under a wall": room(
        "...................###.",
        ".K.................###................E.",
        "####.=" + "." * 30 + "####",
        MovingPlatform={"dx": 29.0, "speed": 4.0},
    ),
    "MovingPlatform: a round": along(
        room("." * 30 + "E.", "." * 27 + "#####", (".", 11), ".K...=.", "####."),
        "MovingPlatform",
        *((6, 20), (20, 20), (24, 8), (10, 10), (6, 20)),
    ),
    "Gate: a hatch whose key is on top of it": room(
        ".K....d.....", "#####GGG####", (".", 4), ".E..........", "#", links="d0>G0"
    ),
    "Gate: its key is seen only through a slit": room(
        "#",
        "......G...#####",
        "......G...#...#",
        ".E....G.K...d.#",
        "#",
        links="d0>G0",
    ),
    "Fountain: from one to the next over a pit": room(
        "." * 38 + "E.",
        "." * 36 + "####",
        "." * 28 + "F.",
        ("." * 18 + "F" + "." * 9 + "F.", 3),
        ("........F.........F.........F.", 3),
        ".K......F.........F.........F.",
        "####.",
    ),
    "Sponge: soak it from below, through a plank": room(
        "..........E.",
        ("........####", 3),
        ("......ss####", 3),
        "..------####",
        "........####",
        ".K......####",
        "#",
    ),
    "Sponge: two, one above the other": room(
        "................E.",
        ("..............####", 5),
        ("............ss####", 3),
        ("........##########", 5),
        ("......ss##########", 2),
        ".K....ss##########",
        "#",
    ),
    "Wheel: behind him, high on a wall": room(
        "#",
        ("...............G.", 2),
        ".*.............G.",
        "##.............G.",
        ("...............G.", 3),
        "......K........G....E.",
        "#",
        links="*0>G0",
    ),
    "Wheel: two gates, two wheels": room(
        "#",
        ("..........G.........G.", 3),
        ".K..*.....G...*.....G....E.",
        "#",
        links="*0>G0 *1>G1",
    ),
    "Scales: down to a cellar": room(
        ".K.TTTTTTTTT.",
        ("###TTTTTTTTT######", 5),
        "###TTTTTTTTT.",
        "###TTTTTTTTT.",
        "###TTTTTTTTT...E..",
        "#",
    ),
    "Clothesline: uphill and to the left": along(
        room(".E.", "#####.", "........_.", ".", "." * 42 + "K.", "." * 39 + "#####"),
        "Clothesline",
        *((40, 7), (22, 6), (5, 3)),
    ),
    "Clothesline: drop off it onto a post": along(
        room(
            "..._.",
            (".", 2),
            ".K.",
            "#####.",
            (".", 6),
            "." * 34 + "E.",
            "." * 33 + "###" + "." * 26,
        ),
        "Clothesline",
        *((3, 6), (60, 8)),
    ),
    "Cart: over steps, to the left": along(
        room(
            "." * 30 + "##.",
            ".E" + "." * 26 + "######" + "." * 20 + "K.......V.....",
            "%",
            "#",
            sky=9,
        ),
        "Cart",
        *((62, 11), (36, 11), (31, 8), (26, 11), (14, 11)),
    ),
    "SootWall: with pits to jump": along(
        room(
            "......Z......K" + "." * 70 + "E.",
            ("#" * 30 + "....." + "#" * 8 + "......" + "#", 2),
            sky=12,
        ),
        "SootWall",
        *((8, 13), (70, 13)),
    ),
    "Pool: under a wall, to come up beyond": room(
        ("..........#.", 6),
        ".K........#.......E.",
        ("#####.....#.....####", 2),
        ("#####...........####", 5),
        "#",
        sky=0,
        areas=[("P", (5, 7, 11, 7), {})],
    ),
    "Valve: fill a shaft to float up it": room(
        ".............E.",
        ("#.........#####", 9),
        "#.K..v....#####",
        "#",
        links="P0>v0",
        areas=[("P", (1, 8, 9, 9), {"level": 0.0, "turned": 1.0})],
    ),
    "Valve: drain a moat to reach the door in it": room(
        ".K.v.",
        ("######........####", 3),
        "######......E.####",
        "#",
        links="P0>v0",
        areas=[("P", (6, 7, 8, 4), {"foul": True})],
    ),
    "LilyPad: leftward, under a low bridge": room(
        (".............########.", 4),
        (".", 2),
        ".E" + "." * 29 + "l....K.",
        ("####" + "P" * 30 + "####", 3),
        "#",
        sky=0,
        Pool={"foul": True},
    ),
    "Current: upstream": room(
        ".K" + "." * 34 + "E.",
        ("####" + "P" * 30 + "####", 3),
        "#",
        areas=[("x", (4, 6, 30, 4), {"dx": -6.0})],
    ),
    "Hotplate: a long hot floor under a low roof": room(
        "#", (".", 3), ".K" + "." * 28 + "E.", "#####" + "H" * 22 + "#####", "#"
    ),
    "Hotplate: up a shaft by two of them": room(
        "..E.",
        "######.",
        (".", 5),
        "........HHH###",
        (".", 4),
        ".K.",
        "####HHH#",
        "#",
    ),
    "Wand: its bubble goes straight up": room(
        "............E.",
        (".........#####", 8),
        ".K....Y..#####",
        "#",
        Wand={"dy": -1.5},
    ),
    "Wand: over a wide pit": room(
        ".K..Y" + "." * 27 + "E.", ("######" + "." * 23 + "#####", 2), sky=9
    ),
    "Piston: a lift to a shelf": room(
        "..........E.",
        "....III#####",
        (".......#####", 6),
        ".K.....#####",
        "#",
        Piston={"dy": 7.0, "beats": 8},
    ),
    "Piston: three in a tunnel": room(
        "#",
        "#####IIIIII#III#####",
        (".", 3),
        ".K................E.",
        "#",
    ),
    "Darkness: a lamp up among the planks": room(
        ".........!.",
        (".", 6),
        "......--.",
        (".", 2),
        "..--.",
        ".",
        ".K.............E.",
        "#",
        areas=[("N", (0, 0, 17, 19), {})],
    ),
    "Frost: dirt that can be reached only from his own ice": room(
        "." * 28 + "d.",
        (".", 14),
        ".E.K.",
        "#" * 34,
        areas=[("z", (18, 4, 14, 18), {})],
    ),
    "Frost: a magpie over the bridge": room(
        "." * 22 + "m.",
        (".", 4),
        ".K" + "." * 40 + "E.",
        ("######" + "." * 32 + "######", 2),
        areas=[("z", (6, 8, 32, 6), {})],
    ),
    "Ice: floes that crack, uphill": room(
        "." * 32 + "E.",
        "." * 30 + "####",
        ".",
        "." * 23 + "ii.",
        ".",
        "." * 16 + "ii.",
        ".",
        ".K.......ii.",
        "####.",
        Ice={"cracks": 0.4},
    ),
    "IceWall: he must back away for a run-up": room(
        "#", ("............X.", 2), "..........K.X....E.", "#iiiiiiiiiii#"
    ),
    "IceWall: an icicle hangs over it": room(
        "#", "..........j.", (".", 1), ".", ".K.", "#########XXX###", (".", 3), ".E.", "#"
    ),
    "Icicle: a step up to a door behind him": room(
        "......j.", (".", 3), ".E.", ("#####.", 4), "#####.........K.", "#"
    ),
    "Gust: up a chimney, and out at the side": room(
        "..........E.",
        ("#ggg########", 9),
        (".ggg.", 1),
        ".ggg....K.",
        "#",
        Gust={"dy": -20.0},
    ),
    "Slush: shove its block to the wall": room(
        "........................E.",
        ("....................######", 4),
        ".K....h.............######",
        "#",
        areas=[("z", (2, 11, 9, 1), {})],
    ),
    "Slush: shove its block through an ice wall": room(
        "#",
        ("..................X.", 3),
        ".K....h...........X....E.",
        "#",
        areas=[("z", (2, 10, 11, 1), {})],
    ),
    "Magpie: below a ledge": room(
        ".E.K.", ("#######.", 2), "#######.....m.", ("#######.", 7), "#" * 26
    ),
    "Magpie: level with a ledge over a deep yard": room(
        ".E.K........m.", ("#######.", 12), "#" * 26
    ),
    "Magpie: too far below a ledge to notice him": room(
        ".E.K.", ("#######.", 3), "#######......m.", ("#######.", 5), "#" * 26
    ),
    "Leaper: on dry land": room("....K...f.........E.", "#"),
    "PatrolSlime: a step to a shelf": room(
        "..............E.", ("...........#####", 4), ".K....p....#####", "#"
    ),
    "BasicSlime: two steps, one slime for each": room(
        "......................E.",
        ("...................#####", 4),
        ".................b.#####",
        ("..........##############", 4),
        ".K......b.##############",
        "#",
    ),
    "Dirt: under a hatch, off to one side": room(
        ".K.", "#######-########", (".", 5), "...........d..E.", "..........######"
    ),
    "Bubble: a chain over a pit, leftward and down": room(
        "." * 62 + "K.",
        "." * 60 + "####",
        ".",
        "." * 45 + "O.",
        ".",
        "." * 31 + "O.",
        ".",
        "." * 17 + "O.",
        ".E.",
        "####.",
    ),
    "MudPool: he must wade through a tunnel of it": room(
        "#", (".", 2), ".K......................E.", "####" + "~" * 17 + "#####", "#"
    ),
    "MovingPlatform: a lift under a plank floor": room(
        ".K.",
        "######---######",
        (".", 3),
        "######.=.######",
        ("######...######", 16),
        "######.........",
        "######.......E.",
        "#",
        MovingPlatform={"dy": 18.0},
    ),
    "MovingPlatform: three lifts, each out of step": room(
        "." * 48 + "E.",
        "." * 45 + "#####",
        (".", 22),
        ".K.",
        "####.=.",
        MovingPlatform={"dy": -9.0},
        areas=[
            ("=", (18, 24, 3, 1), {"dy": -9.0, "speed": 2.0}),
            ("=", (31, 16, 3, 1), {"dy": -9.0, "speed": 4.0}),
        ],
    ),
    "MovingPlatform: dirt to shoot as he passes": room(
        "." * 27 + "d.",
        "." * 26 + "---.",
        (".", 4),
        ".E.K.",
        "#####.=" + "." * 40,
        MovingPlatform={"dx": 36.0, "speed": 8.0},
    ),
    "Gate: its key is a duck down a well": room(
        "#",
        ("....................G.", 2),
        ".K..................G..E.",
        ("########.#", 2),
        "########u#",
        "#",
        links="u0>G0",
    ),
    "Fountain: in a shaft one tile wide": room(
        "........E.", ("#####F####", 12), ".....F.", ".K...F.", "#"
    ),
    "Fountain: it runs only while a far valve is turned": room(
        "..E.", "####.", ("#....F.", 9), "#....F..K" + "." * 50 + "v.", "#", links="F0>v0"
    ),
    "Sponge: a floor to wring, and drop past": room(
        ".K.",
        ("######sss######", 3),
        "######sss......",
        "######sss....E.",
        "#",
        Sponge={"soaked": True},
    ),
    "Wheel: it winds a ferry that he must then catch": room(
        ".K..*" + "." * 38 + "E.",
        "######" + "." * 26 + "=" + "." * 7 + "#####",
        links="*0>=0",
        MovingPlatform={"dx": -22.0, "speed": 8.0},
        Wheel={"hold": 2.0, "sink": 4.0},
    ),
    "Wheel: it holds a hatch open": room(
        ".K..*.", "############GGG###", (".", 3), ".E.", "#", links="*0>G0"
    ),
    "Scales: the low bucket is on the far side": room(
        ".E.",
        "####TTTTTTTTTTTT.",
        ("####TTTTTTTTTTTT.", 8),
        "####TTTTTTTTTTTT..K.",
        "#",
        Scales={"tilt": 1.0},
    ),
    "Clothesline: dirt on the way, over a pit": room(
        "....." + "_" * 50 + ".",
        "." * 30 + "d.",
        (".", 2),
        ".K" + "." * 56 + "E.",
        "#" * 7 + "." * 46 + "#" * 7,
    ),
    "Pool: a door to reach by diving from a tower": room(
        "....................E.",
        ("..................####", 3),
        ".K................####",
        ("####..............####", 7),
        ("####PPPPPPPPPPPPPP####", 6),
        "#",
    ),
    "Pool: dirt on its bed": room(
        ".K.",
        "###.",
        ("###.", 3),
        "###..............E.",
        ("###..........######", 3),
        "###.....d....######",
        "#",
        areas=[("P", (3, 12, 10, 4), {})],
    ),
    "LilyPad: a second pad beyond a weir": room(
        ".K...l" + "." * 27 + "l" + "." * 27 + "E.",
        ("####" + "P" * 26 + "##" + "P" * 27 + "####", 3),
        "#",
        Pool={"foul": True},
    ),
    "Current: it turns a wheel that he cannot see": room(
        "#",
        ("..........#.....G.", 3),
        "....*.....#.Kd..G...E.",
        "#",
        links="*0>G0 d0>x0",
        areas=[("x", (1, 8, 8, 3), {})],
    ),
    "Hotplate: across a pit, by plates alone": room(
        ".K" + "." * 62 + "E.", "####" + ("." * 12 + "HHH") * 3 + "." * 12 + "#####", sky=10
    ),
    "Wand: blown from the far side, toward him": room(
        "...........E.",
        ".........####",
        ".........####",
        (".........####", 5),
        "......Y..####",
        "......#..####",
        ".K....#..####",
        "#",
        Wand={"dx": -1.0},
    ),
    "Piston: thrown from one to the next": room(
        "..............E.",
        ("............####", 7),
        ".......III..####",
        (".", 5),
        ".K.",
        "##III#",
        Piston={"dy": -2.0},
    ),
    "Ice: a slide under a low roof, and a jump": room(
        ("..............########.", 5),
        ".K" + "." * 50 + "E.",
        "###" + "i" * 26 + "." * 20 + "#####",
        sky=3,
    ),
    "Icicle: it must fall on what is behind a wall": room(
        "#", "..........j.", (".", 2), ("........#.", 3), ".E.K....#.d..", "#"
    ),
    "Gust: a headwind in a tunnel of pits": room(
        ".K" + "." * 32 + "E.",
        "####...##...##...##...##...##...####",
        areas=[("g", (4, 0, 28, 8), {"dx": -5.0})],
    ),
    "Frost: down a shaft of mud, to a door in its side": room(
        ".K.",
        ("####" + "." * 26 + "####", 4),
        ("####" + "." * 30, 1),
        "####" + "." * 28 + "E.",
        ("####" + "." * 26 + "####", 3),
        "####" + "~" * 26 + "####",
        "#",
        areas=[("z", (4, 7, 26, 8), {})],
    ),
    "Walrus: a bounce off his back": room(
        "......................E.", ("...................#####", 5), ".K..........A......#####", "#"
    ),
    "Walrus: he must break the wall for him": room(
        "#", ("..X.", 3), "E.X....K..........A.....", "#"
    ),
    "RangedSlime: a stepping stone on a post": room(
        "." * 26 + "E.",
        "." * 22 + "######",
        (".", 3),
        ".K" + "." * 10 + "r.",
        "######" + "." * 6 + "#.",
    ),
    "Stoker: behind a wall that cannot be climbed": room(
        ("..........#.", 3), ".E.K......#....k..", "#", sky=10
    ),
}
